import type { Message } from '../solver/types.ts';
import { checkTexts } from './check.ts';
import { coreTexts } from './core.ts';
import { gameTexts } from './games/index.ts';
import { pageTexts } from './page/index.ts';
import type { Language, Texts } from './texts.ts';

export const texts = { ...coreTexts, ...checkTexts, ...gameTexts, ...pageTexts };
export type Code = keyof typeof texts;
export type Values = Record<string, string | number | bigint>;

const placeholder = /\{(\w+)(?::(\w+)|\|([^|}]*)\|([^}]*))?\}/g;
const asPower = (_: string, sign: string, zeros: string) => `${sign}10^${zeros.length}`;

/**
 * Words a text whose code is known only at run time. Its placeholders are:
 * - `{count}`: the value;
 * - `{count|a number|# numbers}`: by whether the value is 1, with `#` for the value;
 * - `{value:signed}`: the value, in brackets if it is negative;
 * - `{high:limit}`: the value, as in 10^12 if it has too many zeros to count;
 * - `{field:text}`: the text whose code is the value.
 */
export function lookUp(language: Language, code: string, values: Values = {}): string {
  const template = (texts as Texts)[code]?.[language] ?? code;
  return template.replace(placeholder, (_, name: string, style, one, many) => {
    const value = String(values[name] ?? '');
    if (one !== undefined) return (value === '1' ? one : many).replace('#', () => value);
    if (style === 'text') return lookUp(language, value);
    if (style === 'limit') return value.replace(/^(-?)1(0{6,})$/, asPower);
    return style === 'signed' && value.startsWith('-') ? `(${value})` : value;
  });
}

export const say: (language: Language, code: Code, values?: Values) => string = lookUp;

/** Words a message from the core, with its place if it has one. */
export function word(message: Message, language: Language): string {
  const values = Object.fromEntries(message.arguments.map(({ name, value }) => [name, value]));
  const text = lookUp(language, message.code, values);
  return message.place ? say(language, 'read.place', { ...message.place, text }) : text;
}
