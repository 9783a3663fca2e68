import { run, runPackage, say } from '../shell.ts';
import { filesUnder } from '../sources.ts';
import { adviceOn, install, pathOf } from '../tools/system.ts';

async function clangFormat(...options: string[]): Promise<void> {
  const sources = filesUnder('cpp', 'tests', 'web').filter((file) => /\.(cpp|h)$/.test(file));
  await run(await pathOf('clang-format'), [...options, ...sources]);
}

export const checkCppFormat = () => clangFormat('--dry-run', '--Werror');

export async function format(): Promise<void> {
  const missing = await install(['clang-format']);
  if (missing.length > 0) say(`The C++ is left as it is. ${adviceOn(missing)}`);
  else await clangFormat('-i');
  await runPackage('biome', ['check', '--write']);
}
