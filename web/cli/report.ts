import { getSystemErrorMap } from 'node:util';
import type { Language } from '../common/locales/texts.ts';
import { word } from '../common/locales/word.ts';
import '../common/problems/all.ts';
import { errorFor } from '../common/rules.ts';
import type { Message } from '../common/types.ts';
import { commandTexts } from './texts.ts';

export const EXIT = { failedCheck: 1, badInput: 2 };

/** Bad input or usage, already worded. */
export class Refusal extends Error {}

export function notify(text: string): void {
  console.error(`gamedp: ${text}`);
}

/** Prints the core's notices on a format's input or rules, and refuses if it found an error. */
export function report(
  result: { notices: Message[]; error?: Message },
  format: string,
  lang: Language,
): void {
  for (const notice of result.notices) notify(word(lang, notice));
  if (result.error) throw refusalOf(result.error, format, lang);
}

export function refusalOf(error: Message, format: string, lang: Language): Refusal {
  const advice = error.code === 'read.doubtfulCommas' ? ` ${commandTexts.chooseCommas[lang]}` : '';
  return new Refusal(word(lang, errorFor(format, error) ?? error) + advice);
}

/** A system error's cause, such as "no such file or directory". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
