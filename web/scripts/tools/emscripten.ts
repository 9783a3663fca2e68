import { existsSync, realpathSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fromRoot } from '../paths.ts';
import {
  announce,
  type Environment,
  Failure,
  findProgram,
  outputOf,
  run,
  searchPath,
  versionOf,
} from '../shell.ts';
import { fromConda, pinnedVersionOf } from './conda.ts';
import { provide } from './system.ts';

/** Earlier versions write no types, and conda-forge's 4.0.9 cannot link at -O3. */
const VERSION = pinnedVersionOf('emscripten');
const EMSDK = fromRoot('.toolchain/emsdk');

export interface Emscripten {
  /** The folder that holds `em++`, `emcmake` and the CMake toolchain file. */
  home: string;
  env: Environment;
}

function fromCompiler(compiler: string): Emscripten | undefined {
  const home = outputOf(join(dirname(compiler), 'em-config'), ['EMSCRIPTEN_ROOT']);
  const PATH = [dirname(compiler), ...searchPath()].join(delimiter);
  return home ? { home, env: { PATH } } : undefined;
}

function chosenByUser(): Emscripten | undefined {
  const { EMXX } = process.env;
  if (!EMXX) return undefined;
  const chosen = fromCompiler(findProgram(EMXX) ?? EMXX);
  if (!chosen) throw new Failure(`EMXX is "${EMXX}", which is not a working em++.`);
  return chosen;
}

function fromPath(): Emscripten | undefined {
  const compiler = findProgram('em++');
  return compiler && versionOf(compiler) === VERSION ? fromCompiler(compiler) : undefined;
}

/** Conda's `bin` stays off PATH: it holds a Node and a Clang that would hide the user's. */
async function fromEnvironment(): Promise<Emscripten | undefined> {
  const [compiler, python] = [await fromConda('em++'), await fromConda('python3')];
  if (!compiler || !python) return undefined;
  return { home: dirname(realpathSync(compiler)), env: { EMSDK_PYTHON: python } };
}

function fromEmsdk(): Emscripten | undefined {
  const config = join(EMSDK, '.emscripten');
  const home = join(EMSDK, 'upstream/emscripten');
  return existsSync(config) ? { home, env: { EM_CONFIG: config } } : undefined;
}

async function installEmsdk(): Promise<Emscripten | undefined> {
  await provide('python');
  announce(`Installing emsdk ${VERSION} into .toolchain/`);
  rmSync(EMSDK, { recursive: true, force: true });
  const repository = 'https://github.com/emscripten-core/emsdk.git';
  await run('git', ['clone', '--depth=1', `--branch=${VERSION}`, repository, EMSDK]);
  for (const action of ['install', 'activate']) await run(join(EMSDK, 'emsdk'), [action, VERSION]);
  return fromEmsdk();
}

/** `--emit-tsd` runs the first `tsc` on PATH with `--outFile`, which the project's has dropped. */
async function folderOfOlderTsc(home: string): Promise<string> {
  const own = join(home, 'node_modules/.bin');
  if (existsSync(join(own, 'tsc'))) return own;
  const prefix = fromRoot('.toolchain/typescript');
  const added = join(prefix, 'node_modules/.bin');
  if (!existsSync(join(added, 'tsc'))) {
    announce('Installing the TypeScript that Emscripten needs into .toolchain/');
    const here = ['--prefix', prefix, '--no-global', '--no-dry-run'];
    await run('npm', ['install', '--no-audit', ...here, 'typescript@5.9.3']);
  }
  return added;
}

/** Finds or installs Emscripten, and gives the environment in which `em++` and `emcmake` run. */
export async function provideEmscripten(): Promise<Emscripten> {
  const found =
    chosenByUser() ??
    fromPath() ??
    fromEmsdk() ??
    (await fromEnvironment()) ??
    (await installEmsdk());
  if (!found) throw new Failure(`Put em++ ${VERSION} on PATH, then try again.`);
  const { PATH = [found.home, ...searchPath()].join(delimiter), ...env } = found.env;
  const tsc = await folderOfOlderTsc(found.home);
  return { home: found.home, env: { ...env, PATH: `${tsc}${delimiter}${PATH}` } };
}
