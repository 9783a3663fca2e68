import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../paths.ts';
import { announce, findProgram, once, run } from '../shell.ts';

const LIST = fromRoot('web/scripts/tools/conda-packages.txt');
const PREFIX = fromRoot('.toolchain/conda');
const MADE_FROM = join(PREFIX, 'made-from.txt');
const packages = readFileSync(LIST, 'utf8');

export const pinnedVersionOf = (name: string) => packages.match(`(?<=\n${name}=).+`)?.[0] as string;

const makeEnvironment = once(async () => {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda || (existsSync(MADE_FROM) && readFileSync(MADE_FROM, 'utf8') === packages)) return;
  announce('Installing the build tools from conda-forge into .toolchain/');
  const remove = () => rmSync(PREFIX, { recursive: true, force: true });
  remove();
  const channel = ['--override-channels', '-c', 'conda-forge'];
  await run(conda, ['create', '-y', '-p', PREFIX, ...channel, '--file', LIST]).then(
    () => writeFileSync(MADE_FROM, packages),
    remove,
  );
});

/** A program of the pinned environment. Gives nothing without conda, or if that cannot be made. */
export async function fromConda(name: string): Promise<string | undefined> {
  await makeEnvironment();
  return findProgram(join(PREFIX, 'bin', name));
}
