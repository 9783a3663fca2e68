// The type check sees the page's codes, but not those that C++ sends.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { word } from '../../web/common/locales/word.ts';
import { fromRoot } from '../../web/scripts/paths.ts';
import { filesUnder } from '../../web/scripts/sources.ts';
import { bytesOf, engineGames, startCore } from './support/core.ts';
import { allTexts as texts } from './support/texts.ts';

const core = await startCore();
const cpp = filesUnder('cpp')
  .filter((file) => /\.(cpp|h)$/.test(file))
  .map((file) => readFileSync(fromRoot(file), 'utf8').replace(/^#include .*/gm, ''))
  .join('\n');

const codesIn = (source: string) => source.match(/(?<=")[a-z][\w-]*(\.[\w-]+)+(?=")/g) ?? [];

function expectTexts(codes: string[], example: string) {
  expect(codes).toContain(example);
  expect(codes.filter((code) => !(code in texts))).toEqual([]);
}

test('every code in the core has a text', () => {
  expectTexts(codesIn(cpp), 'read.heading');
});

test('every move has a hint', () => {
  const bodies =
    cpp.match(
      /^( *)\S.*Message describe\(.*\{$[\s\S]*?^\1\}|^Message \w+::describe\([\s\S]*?^\}/gm,
    ) ?? [];
  const hints = bodies.flatMap(codesIn).map((code) => `${code}.hint`);
  expect(bodies.length).toBeGreaterThanOrEqual(2);
  expectTexts(hints, 'row.takeLeft.hint');
});

test('every mistake has a fix', () => {
  const fixes = engineGames
    .flatMap((game) => game.formats)
    .map(({ key, sample }) => core.audit(key, bytesOf(sample)) ?? expect.unreachable())
    .flatMap(({ caught, missed }) => [...caught, ...missed.map(({ code }) => code)])
    .map((code) => `${code}.fix`);
  expectTexts(fixes, 'sum.greedy.fix');
});

test('both languages use the same placeholders', () => {
  const placeholders = (text: string) => new Set(text.match(/(?<=\{)\w+/g));
  for (const [code, { en, zh }] of Object.entries(texts)) {
    expect.soft(placeholders(zh), code).toEqual(placeholders(en));
  }
});

test('a limit with many zeros is a power, and the token stays as typed', () => {
  const said = (low, high) => word('en', 'read.outOfRange', { token: '10000000000000', low, high });
  expect(said(-1e12, 1e12)).toBe(
    '“10000000000000” is out of range. Use whole numbers from -10^12 to 10^12.',
  );
  expect(said(100_000, 21_000_000)).toContain('from 100000 to 21000000.');
});
