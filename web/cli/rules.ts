import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { maxFileBytes, textOfFile } from '../common/files.ts';
import type { Language } from '../common/locales/texts.ts';
import { word } from '../common/locales/word.ts';
import { customId, type FormatInfo, keyOfRules, typedGameOf } from '../common/problems/problem.ts';
import type { Core, GameFacts } from '../common/types.ts';
import { Refusal, reasonOf, report } from './report.ts';
import { commandTexts } from './texts.ts';

export const isRulesFile = (name: string) => /\.game$/i.test(name);

/** The format of the game in a `.game` file. It refuses bad rules, and prints notices of doubtful ones. */
export function formatInFile(core: Core, file: string, lang: Language): FormatInfo {
  let bytes: Uint8Array | undefined;
  try {
    if (statSync(file).size <= maxFileBytes) bytes = readFileSync(file);
  } catch (error) {
    throw new Refusal(commandTexts.cannotRead(file, reasonOf(error))[lang]);
  }
  if (!bytes) throw new Refusal(word(lang, 'read.fileTooLarge'));
  const rules = textOfFile(bytes);
  const { game, error } = core.describe(keyOfRules(rules));
  report({ notices: core.outline(rules)?.notices ?? [], error }, customId, lang);
  return {
    ...(typedGameOf(game as GameFacts, rules).formats[0] as FormatInfo),
    title: basename(file),
  };
}
