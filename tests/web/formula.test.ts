import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { headlineOf } from '../../web/common/found.ts';
import { keyOfRules } from '../../web/common/problems/problem.ts';
import { gamedp, scratchFolder } from './support/command.ts';
import { bytesOf, formatNamed, startCore } from './support/core.ts';
import { findFor, movesOf, withFormulas, withNone } from './support/formula-games.ts';

const core = await startCore();
const scratch = scratchFolder();

test.each(withFormulas)(
  'the moves of %s give a formula that answers its pack as the key does',
  (id) => {
    const rules = movesOf(core, id);
    const found = findFor(core, rules);
    const key = keyOfRules(`${rules}${found.formula.lines}table if 0\n`);
    for (const { input, output } of core.pack(formatNamed(id).key, 1n, false).files) {
      const judged = core.judge(key, bytesOf(input), false);
      expect(judged.error, found.formula.lines).toBeUndefined();
      expect(judged.output === output, found.formula.lines).toBe(true);
    }
    expect(headlineOf('en', found)).toMatch(/^[A-Z][^{}]+ exactly when |^The Grundy value is /);
    expect(headlineOf('zh', found) + headlineOf('en', found)).not.toContain('said.');
  },
);

test('Alice and Bob gets there by a summary of two numbers', () => {
  const { formula, summary } = findFor(core, movesOf(core, 'hdu4111'));
  expect(summary.names).toHaveLength(2);
  expect(formula.lines.startsWith(summary.lines)).toBe(true);
});

test('taking 1, 2 or k needs a second search, for the k that 3 divides', () => {
  const moves = 'state h\nstart (n)\nmove (h-x) for x in [1, 2, k] if x <= h\n';
  const rules = `input n in 0..1e9, k in 3..1e9\n${moves}cases until end\n`;
  const { lines } = findFor(core, rules).formula;
  const cases = Array.from({ length: 40 }, (_, at) => `${5000 + at * at} ${290 + (at % 9)}\n`);
  const answersOf = (text) => core.judge(keyOfRules(text), bytesOf(cases.join('')), false).output;
  expect(answersOf(rules)).toMatch(/First.*Second/s);
  expect(answersOf(`${rules}${lines}table if 0\n`)).toBe(answersOf(rules));
});

test('heaps that pair up are noticed', () => {
  const { formula } = findFor(core, movesOf(core, 'usaco-stone-game'));
  expect(formula.lines).toMatch(/\nformula unpaired\(\w+\) != 0/);
});

test('a formula that only the few drawn losses of a list game would allow is not given', () => {
  // Lasker's Nim needs the xor of a function of each heap, which is no feature.
  const split = 'move (without(b, i) + [k, b[i]-k]) for i in 1..len(b) for k in 1..b[i]/2\n';
  const { formula, error } = findFor(core, movesOf(core, 'cses1730') + split);
  expect([formula?.lines, error]).toEqual([undefined, undefined]);
});

test.each(withNone)('%s has none', (id) => {
  const { formula, error, terms } = findFor(core, movesOf(core, id));
  expect([formula, error]).toEqual([undefined, undefined]);
  expect(terms).toBeGreaterThan(100_000n);
});

describe('gamedp formula', () => {
  test('prints lines for the rules, and words them apart from that', () => {
    expect(gamedp(['formula', 'hdu1846'])).toEqual({
      status: 0,
      stdout: 'formula h % (m + 1) != 0\n',
      stderr: expect.stringMatching(
        /loses exactly when h is a multiple of m \+ 1\.\n.*; not proved\./,
      ),
    });
  });

  test('takes the moves of a file’s first case, under an engine too', () => {
    expect(gamedp(['formula', 'atcoder-dp-k', '-'], '2 20\n1 2').stdout).toBe(
      'formula h % 3 if amounts == [1, 2]\n',
    );
  });

  test('tells of a fault in the rules, which is an error if it leaves nothing to search', () => {
    const withMove = (move) => {
      writeFileSync(scratch('faulty.game'), `input n\nstate h\nstart (n)\nmove ${move}\n`);
      return gamedp(['formula', scratch('faulty.game')]);
    };
    expect(withMove('(h-1) if h > 0 && 9/(h-3) < 99')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Line 4 .*zero/),
    });
    expect(withMove('(h-1) if h > 0 && 9/(n-3) < 99')).toEqual({
      status: 0,
      stdout: 'formula h % 2 == 1\n',
      stderr: expect.stringMatching(/were left out\. Line 4 .*zero/),
    });
  });

  test('exits with 1 if there is none, and with 2 for bad input', () => {
    writeFileSync(scratch('squares.game'), movesOf(core, 'leetcode1510'));
    expect(gamedp(['formula', scratch('squares.game')])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/None found\.\n.*expressions were tried/),
    });
    for (const input of ['1\n5 x', ''])
      expect(gamedp(['formula', 'hdu1846', '-'], input)).toMatchObject({ status: 2, stdout: '' });
  });
});
