import { compile, withClang, withEmscripten } from '../cmake.ts';
import { run } from '../shell.ts';
import { filesUnder } from '../sources.ts';
import { pathOf } from '../tools/system.ts';

/** Builds `tests/lint` twice, since only Emscripten can compile the bindings. */
export async function tidy(): Promise<void> {
  const CLANG_TIDY = await pathOf('clang-tidy');
  for (const build of [await withClang('lint'), await withEmscripten('lint-wasm')]) {
    await compile({ ...build, env: { ...build.env, CLANG_TIDY } });
  }
}

export const lintWorkflow = async () =>
  run(await pathOf('actionlint'), filesUnder('.github/workflows'));
