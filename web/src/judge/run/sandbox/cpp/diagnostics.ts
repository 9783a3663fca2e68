import type { Clue, Obstacle } from '../../../../../common/run/runner.ts';
import { withoutOwnNames } from './dialect.ts';

export const SOURCE = 'program.cpp';

export interface Diagnostic extends Clue {
  text: string;
  isInLibrary: boolean;
}

/** These are a fault even in a program that passes. */
const faults = ['return-type', 'uninitialized', 'array-bounds', 'format'];
/** These often show a slip of the pen, but right programs have them too. */
const slips = `unused-comparison unused-value parentheses empty-body misleading-indentation
  infinite-recursion for-loop-analysis self-assign tautological-compare tautological-overlap-compare
  constant-conversion literal-conversion integer-overflow shift-count-overflow xor-used-as-pow
  sizeof-pointer-memaccess sizeof-array-argument memset-transposed-args bool-operation`.split(
  /\s+/,
);
/** These come with the groups above, and are mere matters of style. */
const harmless = `format-security logical-op-parentheses bitwise-op-parentheses shift-op-parentheses
  dangling-else parentheses-equality unused-result`.split(/\s+/);

export const warningFlags = [
  '-Wno-everything',
  ...[...faults, ...slips].map((name) => `-W${name}`),
  ...harmless.map((name) => `-Wno-${name}`),
];

/** Clang's errors and warnings. One inside a library's template stands where the program uses it. */
export function diagnosticsIn(log: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  const entry = /^(?:(\S+?):(\d+):(\d+): |\S+: )(?:fatal )?(error|warning|note): (.*)/gm;
  for (const [, file, line, column, kind, text = ''] of log.matchAll(entry)) {
    const place = file === SOURCE ? { line: Number(line), column: Number(column) } : {};
    const last = found.at(-1);
    if (kind === 'error' || kind === 'warning') {
      const isHunch = kind === 'warning' && !new RegExp(`-W.*(${faults.join('|')})`).test(text);
      const isInLibrary = Boolean(file?.includes('usr/include'));
      found.push({ text: withoutOwnNames(text), severity: kind, isHunch, isInLibrary, ...place });
    } else if (last && !last.line) Object.assign(last, place);
  }
  return found;
}

/** The names that the program declares at its top level, and the library too. */
export function clashesIn(log: string): string[] {
  const clash =
    /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind.*)\n(?:.*note: .*\n)*?.*usr\/include.*note: /g;
  return [...new Set([...log.matchAll(clash)].map(([, used, defined]) => used ?? defined ?? ''))];
}

const obstacles: [Obstacle, RegExp][] = [
  ['header', /file not found|is not supported on WASI|WASI lacks/i],
  ['exceptions', /with exceptions disabled/],
  ['memory', /memory too small|array is too large/],
  // Names that only a compiler's own library defines, and what GCC allows beyond the standard.
  [
    'extension',
    /(identifier|named|name|namespace) '(_[_A-Z]|ulong|tr[12])|\basm\b|variable-sized object may not/,
  ],
];

/** What keeps our compiler from a program that a judge's may take. */
export function obstacleIn(diagnostics: Diagnostic[]): Obstacle | undefined {
  // Later errors may only follow from the first.
  const first = diagnostics.find(({ severity }) => severity === 'error');
  const named = obstacles.find(([, pattern]) => pattern.test(first?.text ?? ''))?.[0];
  // GCC's library asks less of a program's types than ours does.
  return named ?? (first?.isInLibrary ? 'extension' : undefined);
}
