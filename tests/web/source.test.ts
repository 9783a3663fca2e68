// What is read from a program's text, before anything is built.
import { describe, expect, test } from 'vitest';
import { endlessRecursion, forgottenCall } from '../../web/common/run/cause/calls.ts';
import { readTrace } from '../../web/common/run/cause/trace.ts';
import { said } from '../../web/common/run/findings.ts';
import { withHooks } from '../../web/common/run/source/hooks.ts';
import { prepare } from '../../web/common/run/source/prepare.ts';
import { formatNamed } from './support/core.ts';

const { method } = formatNamed('leetcode486');
const cpp = (source) => prepare({ language: 'cpp', source }, method);
const python = (source) => prepare({ language: 'python', source }, method);
const inCpp = (body) => `class Solution {\npublic:\n${body}\n};\n`;
const inPython = (head) => `class Solution:\n    def ${head}:\n        return True\n`;
const [rightCpp, rightPython] = [
  inCpp('bool predictTheWinner(vector<int>& nums) { return true; }'),
  inPython('predictTheWinner(self, nums)'),
];

describe('a class is told from a whole program', () => {
  test.each([
    ['alone', cpp(rightCpp)],
    ['with a main that tries an example', cpp(`${rightCpp}int main() { Solution().f({1}); }`)],
    ['with a charm for speed', cpp(`${rightCpp}auto fast = cin.tie(0);\nint main() {}`)],
    ['with a main in a comment', cpp(`// int main() { cin >> n; }\n${rightCpp}`)],
    ['after a method with a spare semicolon', cpp(rightCpp.replace('bool', 'int f() {};\nbool'))],
    ['with a default argument', python(inPython('predictTheWinner(self, nums, memo=None)'))],
    ['with a print', python(`${rightPython}print(Solution().predictTheWinner([1]))`)],
    ['after one that lacks the method', python(inPython('other(self)') + rightPython)],
  ])('%s', (_, unit) => expect(unit.method).toEqual(method));

  test('an older spelling of the name is called as it is spelt', () => {
    expect(cpp(rightCpp.replace('predict', 'Predict')).method.name).toBe('PredictTheWinner');
  });

  test('a program that reads is tried whole first', () => {
    for (const unit of [
      cpp(`${rightCpp}int main() { int n; cin >> n; }`),
      python(`${rightPython}print(Solution().predictTheWinner(eval(input())))`),
    ]) {
      expect(unit.method).toBeUndefined();
      expect(unit.asClass.method).toEqual(method);
    }
  });
});

test.each([
  ['run.noMethod', 1, cpp(inCpp('bool winner(vector<int>& nums) { return true; }'))],
  ['run.otherArguments', 3, cpp(rightCpp.replace('nums', 'nums, int n'))],
  ['run.otherArguments', 2, python(inPython('predictTheWinner(nums)'))],
  ['run.noClass', 1, python('def predictTheWinner(nums):\n    return True\n')],
  ['run.takesNoClass', 1, prepare({ language: 'cpp', source: rightCpp }, undefined)],
])('what the judge cannot call is refused with %s, at line %i', (code, line, rejection) => {
  expect(rejection).toMatchObject({ isUnfit: true, clues: [{ line, text: { code } }] });
});

test('Java is not taken for C++', () => {
  const java = 'class Solution { public boolean predictTheWinner(int[] nums) { return true; } }';
  expect(cpp(java).obstacle).toBe('language');
});

test('hooks keep every line in its place, and stay off the lines that are skipped', () => {
  const source = `#define rep(i, n) for (int i = 0; i < n; i++)
int f(int n) {
  return n ? f(n - 1) : 0;
}
int main() {
  vector<vector<int>> dp(3, vector<int>(3));
  rep(i, 3) { array<int, 3> row{}; }
}`;
  const lines = withHooks(source, new Set()).split('\n');
  expect(lines.map((line) => /(Call|gives|Watch)\b[^"]*("\w+")?/.exec(line)?.slice(1))).toEqual([
    undefined,
    ['Call', '"f"'],
    ['gives', undefined],
    undefined,
    undefined,
    ['Watch', '"dp"'],
    ['Watch', '"row"'],
    undefined,
  ]);
  expect(withHooks(source, new Set([2, 3, 6, 7]))).toBe(source);
});

test('a trace gives each entry its own name and its indices', () => {
  const { arrays } = readTrace(
    [
      'array\tboth[1][2].first\t-5',
      'array\tboth[1][2].second\t7',
      "keyed\tmemo['3-4']\tTrue",
      'call\tgo(-1, False)\t-inf',
      'array\tnames[0]\tAlice',
    ].join('\n'),
  );
  expect(arrays.map(({ name, entries }) => [name, entries.map(({ indices }) => indices)])).toEqual([
    [
      'both',
      [
        [1, 2, 0],
        [1, 2, 1],
      ],
    ],
    ['memo', [[3, 4]]],
    ['go()', [[-1, 0]]],
  ]);
});

test('only a recursion that outruns the whole game is called endless', () => {
  const stackOf = (count, call) =>
    readTrace(Array.from({ length: count }, (_, at) => `stack\t${call(at)}`).join('\n'));
  const cycle = stackOf(600, (at) => (at < 2 ? `f(${9 - at})` : `f(${at % 2})`));
  expect(said('en', endlessRecursion(cycle, 12).text)).toMatch('f(0) calls itself by way of f(1),');
  const falling = stackOf(1500, (at) => `f(${5 - 2 * at})`);
  expect(said('en', endlessRecursion(falling, 8).text)).toMatch(/goes f\(5\) → f\(3\).*f\(-2993\)/);
  const deep = stackOf(1500, (at) => `f(${9000 - at})`);
  expect(endlessRecursion(deep, 100)).toBeUndefined();
  expect(endlessRecursion(cycle, 1000)).toBeUndefined();
});

test('a call that is repeated only a few times blames no memo', () => {
  expect(forgottenCall(readTrace('again\tf(1)\t30'))).toBeUndefined();
  const { text } = forgottenCall(readTrace('again\tf(1)\t300\ncall\tf(1)\t0'));
  expect(said('en', text)).toMatch(/f\(1\), 300 times.*If yours takes 0 for/);
});
