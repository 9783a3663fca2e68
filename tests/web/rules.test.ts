// Typed rules through the command and the API, at sizes that only the optimised module can afford.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { keyOfRules } from '../../web/common/problems/problem.ts';
import { fromRoot } from '../../web/scripts/paths.ts';
import { gamedp, scratchFolder } from './support/command.ts';
import { bytesOf, startCore } from './support/core.ts';

const scratch = scratchFolder();
const TAKE =
  'input n in 1..50\nstate h\nstart (n)\nmove (h-k) for k in 1..min(3, h)\ncases counted\n';

function fileOf(name, content) {
  writeFileSync(scratch(name), content);
  return scratch(name);
}

describe('a .game file', () => {
  test('is a format, however it was saved', () => {
    const saved = Buffer.from(`\uFEFF${TAKE.replaceAll('\n', '\r\n')}`, 'utf16le');
    for (const file of [fileOf('take.game', TAKE), fileOf('TAKE.GAME', saved)]) {
      const stdout = 'Second\nFirst\n';
      expect(gamedp(['judge', file], '2\n8\n9\n')).toEqual({ status: 0, stdout, stderr: '' });
    }
  });

  test('makes a stress tester', () => {
    const game = fileOf('take.game', TAKE);
    const input = gamedp(['tests', game]).stdout;
    const heaps = input.trim().split('\n').slice(1).map(Number);
    expect(Math.max(...heaps)).toBe(50);
    const check = (period) =>
      gamedp(
        ['check', game, fileOf('pack.in', input), '-'],
        heaps.map((heap) => (heap % period ? 'First\n' : 'Second\n')).join(''),
      ).status;
    expect([check(4), check(3)]).toEqual([0, 1]);
  });

  test('with an error is refused, with its line and state', () => {
    const said = (rules, ...flags) => {
      const { status, stderr } = gamedp(['judge', fileOf('bad.game', rules), ...flags], '1\n5\n');
      expect(status).toBe(2);
      return stderr;
    };
    expect(said(TAKE.replace('min', 'mim'))).toContain(
      'Line 4 of the rules: “mim” is not known. Did you mean “min”?',
    );
    expect(said(`${TAKE}lose if 9 / (h-2) == 0`)).toContain(
      '“9 / (h-2)” divides by zero. This is in the state h = 2.',
    );
    expect(said(`${TAKE}move (5)`, '--lang', 'zh')).toContain('规则第 6 行');
    expect(gamedp(['judge', scratch('absent.game')]).stderr).toContain('Cannot read');
  });
});

test('the API takes rules for a game or a format', async () => {
  const { solve, judge } = await import(pathToFileURL(fromRoot('lib/api.js')).href);
  const row =
    'input a[]\nstate i\nstart (1)\nmove (i+1) gain a[i] if i <= len(a)\nanswer "by {value}"';
  expect(await solve(row, [5, 1, 3])).toEqual({
    winner: 'alice',
    margin: 7n,
    answer: 'by 7',
    notices: [],
  });
  expect(await judge(TAKE, '1\n4')).toEqual({ output: 'Second\n', notices: [] });
  const place = { line: 2, column: 8, length: 1 };
  for (const call of [solve, judge]) {
    await expect(call('state h\nstart (?)', '')).rejects.toMatchObject({ place });
  }
});

describe('the budget', () => {
  // One case by itself gets its whole table, where a file's may stop at the first win.
  async function judged(rules, input) {
    const core = await startCore();
    const opened = core.open(1, keyOfRules(`input n\n${rules}`), bytesOf(input), '');
    const { error, printed } = opened.error ? opened : core.verdict(1);
    return error?.code ?? `${printed}\n`;
  }
  const slow = { timeout: 120_000 };

  test('admits 25 million states, 200 million moves and a depth of 2 million', slow, async () => {
    const grid = 'state x, y\nstart (n, n)\nmove (x-1, y) if x\nmove (x, y-1) if y';
    expect(await judged(grid, '5000')).toBe('Second\n');
    const nim = 'state h\nstart (n) + (n)\nmove (h-k) for k in 1..h';
    expect(await judged(nim, '20000')).toBe('Second\n');
    expect(await judged('state h\nstart (n)\nmove (h-1) gain 1 if h', '2000001')).toBe('1\n');
  });

  test('refuses rules that never end', slow, async () => {
    expect(await judged('state h\nstart (n)\nmove (h+1)', '0')).toBe('budget.tooDeep');
    const endless = 'state h\nstart (n)\nmove (0) for k in 1..9e18 if k < 0';
    expect(await judged(endless, '1')).toBe('budget.tooManyMoves');
  });

  test('leaves stack enough for the deepest rules that can be read', async () => {
    const loops = (inner, depth) =>
      depth ? loops(`max([${inner} for i in 1..1])`, depth - 1) : inner;
    const deep = loops(`((n${'+1'.repeat(40)}))`, 8);
    expect(await judged(`state h\nstart (0)\nend ${deep.replace('n', 'h')} if 1`, '1')).toBe(
      '40\n',
    );
    expect(await judged(`let x = ${'['.repeat(999)}${']'.repeat(999)}`, '1')).toBe(
      'rules.tooIntricate',
    );
  });
});
