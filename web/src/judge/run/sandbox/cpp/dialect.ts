// Rewrites what judges' compilers take and ours does not. Every line keeps its number.
import type { Clue } from '../../../../../common/run/runner.ts';

const literal = String.raw`"(?:\\.|[^"\\\n])*"`;
const notCode = String.raw`//.*|/\*[^]*?\*/|^[ \t]*#[ \t]*include.*|${literal}|'(?:\\.|[^'\\\n])'`;

/** Replaces a pattern wherever it is not in a comment, a literal or an `#include`. */
function replaceInCode(source: string, pattern: string, change: (found: string) => string): string {
  const either = new RegExp(`(${notCode})|${pattern}`, 'gm');
  return source.replace(either, (found, skipped) => skipped ?? change(found));
}

/** Windows spells `%lld` as `%I64d`. */
export const withPortableFormats = (source: string) =>
  source.replace(/(?<=%[-+ 0-9*]*)I64(?=[diuxX])/g, 'll');

/** What to change in the line of an error, by the error's words. */
const repairs: [error: RegExp, code: RegExp, replacement: string][] = [
  // Not `int`, which such programs often define as `long long`.
  [/type specifier is/, /(?<!\w\s+)\bmain\b/, 'signed main'],
  // As GCC does for `dp[n] = {x}`, this clears the array and sets its first entry.
  [
    /variable-sized object may not be initialized/,
    /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{+([^{},]*)\}+/g,
    '$1$2, $1_$$ = *(decltype($1_$$)*)__builtin_memset($1, 0, sizeof $1) = {$3}',
  ],
];

export function withRepairs(source: string, errors: Clue[]): string {
  const mended = (text: string, at: number) =>
    repairs
      .filter(([error]) => errors.some((one) => one.line === at + 1 && error.test(`${one.text}`)))
      .reduce((line, [, code, replacement]) => line.replace(code, replacement), text);
  return source.split('\n').map(mended).join('\n');
}

/** Renames the program's own uses of a name that the library has too. */
export const withOwnName = (source: string, name: string) =>
  replaceInCode(
    source,
    String.raw`\bstd\s*::\s*\w+|(?:\.|->)\s*${name}\s*\(|\b${name}\b`,
    (found) => (found === name ? `${name}$` : found),
  );

export const withoutOwnNames = (text: string) => text.replace(/(?<=\w)\$/g, '');

/** The program as it is where `long` has 64 bits. */
export function withWideLong(source: string): string {
  const types = String.raw`\blong(?:\s+int)?\s+(?:long|double)\b|\bdouble\s+long\b|\blong\b`;
  const numbers = String.raw`(?<![.\w])(?:0x[\da-fA-F]+|\d+)[uU]?[lL]\b|\bU?LONG_M(?:AX|IN)\b`;
  const functions = String.raw`\b(?:(?:a|s|str)tou?l|l(?:abs|div|round|rint)|__builtin_\w+[^l\W]l|to_ulong)(?=\s*\()`;
  const widened = replaceInCode(source, `${types}|${numbers}|${functions}`, (found) => {
    if (/^\w+$/.test(found) && /^(l[adr]|to_u)/.test(found)) return found.replace('l', 'll');
    if (/^[a-z_]+l$/.test(found)) return `${found}l`;
    if (/^\d/.test(found)) return found + found.slice(-1);
    return found === 'long' ? 'long long' : found.replace('LONG', 'LLONG');
  });
  return widened.replace(new RegExp(literal, 'g'), (text) =>
    text.replace(/(?<=%[-+0-9*]*)l(?=[diu])/g, 'll'),
  );
}
