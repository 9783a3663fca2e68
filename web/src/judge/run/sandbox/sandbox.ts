// Turns a program's text into a way of running it in this browser.
import type { Obstacle } from '../../../../common/run/runner.ts';
import { driverOf, headersOf, planOf } from '../../../../common/run/source/support.ts';
import {
  type Built,
  filesOf,
  type ProgramLanguage,
  type Rejection,
  type Unit,
} from '../../../../common/run/source/unit.ts';
import type { CompilerCalls } from './cpp/compiler-worker.ts';
import { withWideLong } from './cpp/dialect.ts';
import type { ProgramCalls } from './cpp/program-worker.ts';
import type { Files, Job, Ran } from './protocol.ts';
import type { PythonCalls } from './python/python-worker.ts';
import { Remote, timedOut } from './remote.ts';

export interface Setting {
  files: Files;
  fileStem: string;
  signal: AbortSignal;
  /** Called when the compiler has loaded. */
  onLoaded?: () => void;
}

const seconds: Record<ProgramLanguage, number> = { cpp: 5, python: 10 };
const compileSeconds = 120;
/** In millions of steps a second: about a third of what a judge's processor does. */
const leastPace = 250;

const nothing = { output: new Uint8Array(), clues: [] };
const blockedBy = (obstacle: Obstacle): Ran => ({
  ...nothing,
  ending: { kind: 'obstacle', obstacle },
});

// The workers outlive a test, so that the next one finds its compiler loaded.
let compiler: Remote<CompilerCalls> | undefined;
let machine: Remote<ProgramCalls> | undefined;
let interpreter: Remote<PythonCalls> | undefined;

const isSame = (one: Ran, other: Ran) =>
  one.ending.kind === other.ending.kind &&
  one.output.length === other.output.length &&
  one.output.every((byte, index) => byte === other.output[index]);

async function buildCpp(unit: Unit, setting: Setting): Promise<Built | Rejection> {
  const { files, fileStem, signal } = setting;
  compiler ??= new Remote('compiler-worker.js', files);
  machine ??= new Remote('program-worker.js', files);
  const [clang, processor] = [compiler, machine];
  async function compile(text: string) {
    const compiled = await clang.call(
      'compile',
      [text + driverOf(unit), headersOf(unit)],
      signal,
      compileSeconds,
    );
    return compiled === timedOut ? ({ clues: [], obstacle: 'slow' } satisfies Rejection) : compiled;
  }
  async function execute(binary: WebAssembly.Module, job: Job): Promise<Ran> {
    const ran = await processor.call('run', [binary, job], signal, seconds.cpp);
    if (ran !== timedOut) return ran;
    const pace = await processor.call('pace', [], signal, seconds.cpp);
    const isSlowHere = pace === timedOut || pace < leastPace;
    return { ...nothing, ending: { kind: 'timeLimit', isSlowHere } };
  }

  const { source } = unit;
  await clang.load(signal);
  setting.onLoaded?.();
  const compiled = await compile(source);
  // `long` has 32 bits here and 64 on most judges, so a run counts only if both widths agree.
  const wideSource = withWideLong(source);
  const wide = wideSource === source || unit.isProbed ? undefined : await compile(wideSource);
  const wideBinary = wide && 'module' in wide ? wide.module : undefined;
  if (!('module' in compiled)) return wideBinary ? { ...compiled, obstacle: 'long' } : compiled;
  return {
    seconds: seconds.cpp,
    clues: compiled.clues,
    async run(input, outputLimit, reach) {
      const job = { input, outputLimit, reach, ...filesOf(unit, fileStem) };
      const ran = await execute(compiled.module, job);
      if (!wideBinary || ran.ending.kind === 'obstacle') return ran;
      return isSame(ran, await execute(wideBinary, job)) ? ran : blockedBy('long');
    },
  };
}

async function buildPython(unit: Unit, setting: Setting): Promise<Built | Rejection> {
  const { files, fileStem, signal } = setting;
  interpreter ??= new Remote('python-worker.js', files);
  const python = interpreter;
  await python.load(signal);
  setting.onLoaded?.();
  const rejection = await python.call('check', [unit.source], signal, compileSeconds);
  if (rejection) return rejection === timedOut ? { clues: [], obstacle: 'slow' } : rejection;
  return {
    seconds: seconds.python,
    clues: [],
    async run(input, outputLimit, reach) {
      const job = { input, outputLimit, reach, ...filesOf(unit, fileStem) };
      const ran = await python.call(
        'run',
        [unit.source, planOf(unit), job],
        signal,
        seconds.python,
      );
      // On any machine, this Python is many times slower than the PyPy that judges offer.
      if (ran === timedOut) return { ...nothing, ending: { kind: 'timeLimit', isSlowHere: true } };
      if (ran.isSpent) python.end();
      return ran;
    },
  };
}

export const build = (unit: Unit, setting: Setting) =>
  ({ cpp: buildCpp, python: buildPython })[unit.language](unit, setting);
