import { existsSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { fromRoot } from './paths.ts';
import { type Environment, run } from './shell.ts';
import { provideEmscripten } from './tools/emscripten.ts';
import { pathOf } from './tools/system.ts';

export interface Configuration {
  /** A preset of CMakePresets.json, which is also its folder's name under `.build/`. */
  preset: string;
  /** A path that a usable cache holds: CMake cannot change its compiler in place. */
  toolchain: string;
  /** A program to run CMake through. */
  launcher?: string;
  env: Environment;
}

function isConfigured(folder: string, tools: string[]): boolean {
  // CMake writes a cache even when it fails, but a build file only when it succeeds.
  const has = (file: string) => existsSync(join(folder, file));
  if (!has('CMakeCache.txt') || !(has('build.ninja') || has('Makefile'))) return false;
  const cache = readFileSync(join(folder, 'CMakeCache.txt'), 'utf8');
  return [`=${folder}\n`, ...tools].every((path) => cache.includes(path));
}

/** Builds these targets, or all, and gives the build folder. */
export async function compile(configuration: Configuration, targets = ['all']): Promise<string> {
  const { preset, toolchain, launcher, env } = configuration;
  const folder = fromRoot('.build', preset);
  const [cmake, builder] = [await pathOf('cmake'), await pathOf('ninja')];
  if (!isConfigured(folder, [toolchain, builder])) {
    for (const stale of ['CMakeCache.txt', 'CMakeFiles']) {
      rmSync(join(folder, stale), { recursive: true, force: true });
    }
    const generator = basename(builder) === 'ninja' ? 'Ninja' : 'Unix Makefiles';
    const args = ['--preset', preset, '-G', generator, `-DCMAKE_MAKE_PROGRAM=${builder}`];
    await (launcher ? run(launcher, [cmake, ...args], env) : run(cmake, args, env));
  }
  const jobs = String(availableParallelism());
  await run(cmake, ['--build', folder, '-j', jobs, '--target', ...targets], env);
  return folder;
}

export async function withClang(preset: string): Promise<Configuration> {
  const clang = await pathOf('clang');
  return { preset, toolchain: clang, env: { CXX: clang } };
}

export async function withEmscripten(preset: string): Promise<Configuration> {
  const { home, env } = await provideEmscripten();
  return { preset, toolchain: home, launcher: 'emcmake', env };
}
