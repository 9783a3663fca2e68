import { existsSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { fromRoot, root } from './paths.ts';
import { type Environment, run } from './shell.ts';
import { pathOf } from './tools/system.ts';

interface Configuration {
  /** The folder's name under `.build/`. */
  name: string;
  options?: string[];
  /** A program to run CMake through. */
  launcher?: string;
  env?: Environment;
  /** A path that a usable cache holds: CMake cannot change its compiler in place. */
  toolchain?: string;
}

function isConfigured(folder: string, toolchain = ''): boolean {
  // CMake writes a cache even when it fails, but a build file only when it succeeds.
  const has = (file: string) => existsSync(join(folder, file));
  if (!has('CMakeCache.txt') || !(has('build.ninja') || has('Makefile'))) return false;
  const cache = readFileSync(join(folder, 'CMakeCache.txt'), 'utf8');
  return cache.includes(`=${folder}\n`) && cache.includes(toolchain);
}

async function configure(configuration: Configuration): Promise<string> {
  const { name, options = [], launcher, env, toolchain } = configuration;
  const folder = fromRoot('.build', name);
  if (isConfigured(folder, toolchain)) return folder;
  const cmake = await pathOf('cmake');
  const args = ['-S', root, '-B', folder, ...options];
  for (const stale of ['CMakeCache.txt', 'CMakeFiles']) {
    rmSync(join(folder, stale), { recursive: true, force: true });
  }
  const builder = await pathOf('ninja');
  const generator = basename(builder) === 'ninja' ? 'Ninja' : 'Unix Makefiles';
  args.push('-G', generator, `-DCMAKE_MAKE_PROGRAM=${builder}`);
  await (launcher ? run(launcher, [cmake, ...args], env) : run(cmake, args, env));
  return folder;
}

/** Configures and builds, and gives the build folder. */
export async function compile(configuration: Configuration): Promise<string> {
  const folder = await configure(configuration);
  const args = ['--build', folder, '--parallel', String(availableParallelism())];
  await run(await pathOf('cmake'), args, configuration.env);
  return folder;
}
