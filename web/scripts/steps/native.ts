import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { type Configuration, compile, withClang } from '../cmake.ts';
import { fromRoot } from '../paths.ts';
import { run, say } from '../shell.ts';
import { pathOf } from '../tools/system.ts';

async function buildAndTest(configuration: Configuration, preset: string): Promise<void> {
  await compile(configuration, ['gamedp_tests']);
  const ctest = join(dirname(await pathOf('cmake')), 'ctest');
  await run(ctest, ['--preset', preset, '-j', String(availableParallelism())]);
}

/** Plain CMake and the benchmark use this compiler, and only an optimised build is quick on every pack. */
async function withSystemCompiler(): Promise<Configuration> {
  const compiler = await pathOf('compiler');
  return { preset: 'plain', toolchain: compiler, env: { CXX: compiler } };
}

export const testNatively = async () => buildAndTest(await withSystemCompiler(), 'plain');
export const testSanitized = async () => buildAndTest(await withClang('check'), 'check');

export async function testPacks(): Promise<void> {
  await buildAndTest(await withSystemCompiler(), 'packs');
  // CTest keeps to itself what a test that passes has printed.
  const log = readFileSync(fromRoot('.build/plain/Testing/Temporary/LastTest.log'), 'utf8');
  say(
    log
      .match(/^.*\d+ mutants, \d+ excused$/gm)
      ?.sort()
      .join('\n') ?? '',
  );
}
