import { announce, Failure, once, reportFailure, runPackage, say, transcribe } from '../shell.ts';
import { offersChromiumShell } from '../tools/requirements.ts';
import { adviceOn, install, type Need, provide } from '../tools/system.ts';
import { testInBrowsers } from './browser.ts';
import { buildModule, bundle } from './build.ts';
import { checkCppFormat } from './format.ts';
import { fuzzBriefly } from './fuzz.ts';
import { lintWorkflow, tidy } from './lint.ts';
import { testNatively, testPacks, testSanitized } from './native.ts';

interface Step {
  needs?: Need[];
  /** What the step can do without, by checking less. */
  wants?: Need[];
  /** Without what it needs, the step is skipped and does not fail. */
  isOptional?: boolean;
  after?: () => Promise<void>;
  /** It is one of the C++ steps, which take the time that the other steps leave. */
  isNative?: boolean;
  run(): Promise<void>;
}

const moduleBuilt = once(buildModule);
const siteBuilt = once(() => moduleBuilt().then(bundle));

async function checkTypes(): Promise<void> {
  for (const project of ['web', 'tests/bench']) await runPackage('tsc', ['-p', project]);
}

const vitest = (...args: string[]) =>
  runPackage('vitest', ['run', '-c', 'tests/web/vitest.config.ts', ...args]);

const CLANG: Need[] = ['cmake', 'ninja', 'clang', 'googletest'];
const PLAIN: Need[] = ['cmake', 'ninja', 'compiler', 'googletest'];
const SHELL: Need[] = offersChromiumShell ? ['chromium-shell'] : [];

/** Enough for a test runner's last error and its list of failed tests. */
const REPEATED_LINES = 60;

const quickSteps: Record<string, Step> = {
  'clang-format': { needs: ['clang-format'], isOptional: true, run: checkCppFormat },
  biome: { run: () => runPackage('biome', ['check', '--error-on-warnings']) },
  workflow: { needs: ['actionlint'], isOptional: true, run: lintWorkflow },
  types: { after: moduleBuilt, run: checkTypes },
  vitest: {
    needs: ['compiler', 'python'],
    after: siteBuilt,
    run: () => vitest('--exclude', '**/*.long.test.ts'),
  },
  browser: {
    needs: ['chromium'],
    wants: SHELL,
    after: siteBuilt,
    run: () => testInBrowsers('quick'),
  },
  native: { needs: PLAIN, isNative: true, run: testNatively },
  'clang-tidy': { needs: [...CLANG, 'clang-tidy'], isNative: true, after: moduleBuilt, run: tidy },
};

const longSteps: Record<string, Step> = {
  programs: { needs: ['compiler', 'python'], after: siteBuilt, run: () => vitest('.long.test') },
  browsers: {
    needs: ['chromium'],
    wants: [...SHELL, 'firefox', 'webkit'],
    after: siteBuilt,
    run: () => testInBrowsers('long'),
  },
  packs: { needs: PLAIN, isNative: true, run: testPacks },
  sanitized: { needs: CLANG, isNative: true, run: testSanitized },
  fuzz: { needs: CLANG, isNative: true, run: fuzzBriefly },
};

export const test = (names: string[]) => runSteps(quickSteps, 'npm test', names);
export const testLong = (names: string[]) => runSteps(longSteps, 'npm run test:long', names);

/** Runs the named steps, or all. One that fails, or lacks a tool, does not stop the others. */
async function runSteps(
  steps: Record<string, Step>,
  script: string,
  names: string[],
): Promise<void> {
  const known = Object.keys(steps);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`No step "${unknown}". Choose from: ${known.join(', ')}.`);
  const chosen = Object.entries(steps).filter(([name]) => !names.length || names.includes(name));

  // All at once, so that a user without rights gets one piece of advice.
  const missing = await install(
    chosen.flatMap(([, { needs = [], wants = [] }]) => [...needs, ...wants]),
  );
  if (missing.length > 0) say(adviceOn(missing));

  const failed: string[] = [];
  const summary: string[] = [];
  const lacking = (needs: Need[] = []) =>
    needs.filter((need) => missing.includes(need)).join(' and ');
  async function attempt(name: string, step: Step): Promise<void> {
    if (step.isOptional && lacking(step.needs) && !process.env.CI) {
      summary.push(`${name}: skipped, for want of ${lacking(step.needs)}`);
      return;
    }
    const start = Date.now();
    announce(`Step ${name}`);
    try {
      await provide(...(step.needs ?? []));
      await step.after?.();
      await step.run();
      // What is to be deployed must have passed in every browser.
      if (process.env.CI) await provide(...(step.wants ?? []));
    } catch (error) {
      reportFailure(error);
      failed.push(name);
    }
    const lacked = lacking(step.wants);
    const outcome = failed.includes(name)
      ? 'FAILED'
      : `passed${lacked ? ` without ${lacked}` : ''}`;
    summary.push(`${name}: ${outcome}, ${Math.round((Date.now() - start) / 1000)} s`);
  }

  const failureEndings: string[] = [];
  async function runInOrder(some: typeof chosen, isBackground: boolean): Promise<void> {
    for (const [name, step] of some) {
      const lines = (await transcribe(() => attempt(name, step), isBackground)).split('\n');
      if (failed.includes(name))
        failureEndings.push(`==> How step ${name} ended`, ...lines.slice(-REPEATED_LINES));
    }
  }
  const inView = chosen.filter(([, step]) => !step.isNative);
  const native = chosen.filter(([, step]) => step.isNative);
  async function runInView(): Promise<void> {
    await runInOrder(inView, false);
    if (summary.length < chosen.length && inView.length > 0) announce('Waiting for the C++ steps');
  }
  await Promise.all([runInOrder(native, inView.length > 0), runInView()]);

  // Later steps bury a failure under thousands of lines, and a log is read from its end.
  if (chosen.length > 1) failureEndings.forEach(say);
  say(['', ...summary, ...(missing.length > 0 ? [adviceOn(missing)] : [])].join('\n'));
  if (failed.length > 0)
    throw new Failure(`Failed. To try again: ${script} -- ${failed.join(' ')}`);
  announce(missing.length > 0 ? 'All that could run passed' : 'All passed');
}
