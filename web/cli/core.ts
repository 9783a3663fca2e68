import { readFile } from 'node:fs/promises';
import { gameOf, problemNamed } from '../common/library/problems.ts';
import { rulesTexts } from '../common/locales/rules.ts';
import type { Language } from '../common/locales/texts.ts';
import { addTexts } from '../common/locales/word.ts';
import { instantiate } from '../common/module.ts';
import { isNamed } from '../common/names.ts';
import type { Core, FormatInfo, GameInfo } from '../common/types.ts';
import { commandTexts } from './texts.ts';

addTexts(rulesTexts);

let started: Promise<Core> | undefined;

/** The module, which the build puts beside the bundle. */
export function loadCore(): Promise<Core> {
  started ??= readFile(new URL('gamedp.wasm', import.meta.url))
    .then((bytes) => WebAssembly.compile(bytes))
    .then((compiled) => instantiate(compiled));
  return started;
}

export function formatsOf(core: Core): FormatInfo[] {
  return core.games().flatMap((game) => game.formats);
}

export function findFormat(core: Core, name: string): FormatInfo | undefined {
  const problem = problemNamed(name);
  if (problem) return gameOf(problem, core.describe(problem.rules).game as GameInfo).formats[0];
  return formatsOf(core).find(isNamed(name));
}

export function unknownFormat(core: Core, name: string, language: Language): string {
  const known = formatsOf(core).map(({ id }) => id);
  return commandTexts.unknownFormat(name, known)[language];
}
