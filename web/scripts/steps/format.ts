import { join } from 'node:path';
import { run, runPackage } from '../shell.ts';
import { cppSources } from '../sources.ts';
import { findInConda, installWithConda } from '../tools/conda.ts';
import { pathOf } from '../tools/system.ts';

/** Pinned, because releases lay out the same code differently. */
const VERSION = '21.1.8';

async function clangFormat(...options: string[]): Promise<void> {
  const bin =
    findInConda('clang-format', VERSION) ?? (await installWithConda('clang-format', VERSION));
  if (!bin) console.error(`Without conda, using the system's clang-format rather than ${VERSION}.`);
  const program = bin ? join(bin, 'clang-format') : await pathOf('clang-format');
  await run(program, [...options, ...cppSources()]);
}

export const checkCppFormat = () => clangFormat('--dry-run', '--Werror');

export async function format(): Promise<void> {
  await clangFormat('-i');
  await runPackage('biome', ['check', '--write']);
}
