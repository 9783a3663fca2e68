import { Failure, reportFailure, run } from './shell.ts';
import { build } from './steps/build.ts';
import { format } from './steps/format.ts';
import { fuzzAtLength } from './steps/fuzz.ts';
import { test, testLong } from './steps/test.ts';
import { provideEmscripten } from './tools/emscripten.ts';
import { pathOf, provide } from './tools/system.ts';

async function start(args: string[]): Promise<void> {
  await build();
  await run(process.execPath, ['lib/gamedp.js', 'serve', ...args]);
}

async function bench(args: string[]): Promise<void> {
  await provide('cmake', 'ninja', 'compiler', 'python', 'chromium');
  await build();
  const env = { ...(await provideEmscripten()).env, CHROMIUM_PATH: await pathOf('chromium') };
  await run(process.execPath, ['--import', 'tsx', 'tests/bench/main.ts', ...args], env);
}

const scripts = { start, build, prepare: build, test, testLong, bench, fuzz: fuzzAtLength, format };
const [name, ...args] = process.argv.slice(2);

try {
  if (process.platform === 'win32') throw new Failure('On Windows, run this inside WSL.');
  await scripts[name as keyof typeof scripts](args);
} catch (error) {
  reportFailure(error);
  process.exitCode = 1;
}
