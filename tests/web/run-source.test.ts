// `gamedp run --source`, with this machine's own compiler and interpreter.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pairs } from './programs/pairs.ts';
import { sourceOf } from './programs/verdicts.ts';
import { COMMAND, gamedp, scratchFolder } from './support/command.ts';

const scratch = scratchFolder();

function run(format, name, source, ...options) {
  writeFileSync(scratch(name), source);
  return gamedp(['run', format, '--source', scratch(name), '--time', '60', ...options]);
}

const passed = { status: 0, stdout: expect.stringMatching(/^Passed/) };
const failedWith = (pattern) => ({ status: 1, stdout: expect.stringMatching(pattern) });

test('a Python class gets what LeetCode gives it', () => {
  const source = `print("at the top")
class Solution:
    def canWinNim(self, n): return None
seen = []
class Solution:
    def helper(self, n: Optional[int]) -> int:
        return reduce(add, [pow(n, 1, 4), floor(0.5), bisect.bisect([], 1), len(Counter())])
    def depth(self, n):
        return n and self.depth(n - 1)
    def canWinNim(self, n: int) -> bool:
        print("not the answer")
        assert not hasattr(self, "is_used") and all(other is not self for other in seen)
        self.is_used = True
        seen.append(self)
        return self.helper(n) + self.depth(len(seen) == 3 and 50_000) != 0
`;
  expect(run('leetcode292', 'nim.py', source)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Passed.*\nRun as on LeetCode.*canWinNim/),
  });
});

test('so does one in C++, as an editor on Windows saves it', () => {
  const source = `\uFEFFclass Solution { public: bool PredictTheWinner(vector<int>&) { return false; } };
class Solution {
  bool isUsed = false;
public:
  bool PredictTheWinner(vector<int>& a) {
    cout << "not the answer" << endl;
    if (exchange(isUsed, true)) abort();
    vector<int> lead = a;
    for (int length = 1; length < (int)a.size(); length++)
      for (int l = 0; l + length < (int)a.size(); l++)
        lead[l] = max(a[l] - lead[l + 1], a[l + length] - lead[l]);
    a.clear();
    return lead[0] >= 0;
  }
};`;
  expect(run('leetcode486', 'a b.cc', source.replaceAll('\n', '\r\n'))).toMatchObject(passed);
});

test('a main that reads a form of its own gives way to the class', () => {
  const source = `class Solution:
    def canWinNim(self, n): return n % 4 > 0
if __name__ == "__main__":
    print(Solution().canWinNim(int(input("n? "))))`;
  expect(run('leetcode292', 'own.py', source).stdout).toMatch(/^Passed.*\nRun as on LeetCode/);
  const whole = 'for line in open(0): print("true" if int(line) % 4 else "false")';
  expect(run('leetcode292', 'whole.py', whole).stdout).toMatch(/^Passed.*\nRun as a whole/);
});

test.each([
  'leetcode1140_suffix_totals.cpp',
  'leetcode486_both_totals.cpp',
  'hdu4597_tuple_map.cpp',
  'leetcode1140_self_memo.py',
  'leetcode1025_lru_cache.py',
  'leetcode1690_nested_lists.py',
])('the command finds the same cause in %s as the page', (file) => {
  const { slip, cause } = pairs[file];
  const source = sourceOf(`pairs/${file}`).replace(...slip);
  const { status, stdout } = run(file.split('_')[0], file, source);
  expect(status).toBe(1);
  expect(stdout.replace(/^(Line \d+):/gm, '$1')).toMatch(new RegExp(cause, 'm'));
});

test.each([
  // The table becomes one of sums, and looks much like a table for Alice.
  ['leetcode486_map_lambda.cpp', ['nums[l] - self', 'nums[l] + self'], /first wrong .*0, 2/],
  // A base case that is never stored leaves the memo's mark at the start.
  [
    'leetcode1140_suffix_totals.cpp',
    ['rest[i + 1]', 'rest[i]'],
    /first wrong call is best\(0, 1\)/,
  ],
  // The flags are set where the table is, and hold a constant.
  ['uva10891_visited_totals.cpp', ['k <= r - l', 'k < r - l'], /first wrong call is total\(1, 2\)/],
])('a slip in %s is not laid on another entry', (file, [right, wrong], cause) => {
  const source = sourceOf(`pairs/${file}`).replace(right, wrong);
  expect(run(file.split('_')[0], file, source)).toMatchObject(failedWith(cause));
});

test('errors are told at the program’s own lines', () => {
  const python = 'class Solution:\n    def canWinNim(self, n):\n        return [][n]\n';
  expect(run('leetcode292', 'index.py', python)).toMatchObject(
    failedWith(/^Crashed[\s\S]*"index.py", line 3[\s\S]*IndexError/),
  );
  const cpp = 'class Solution {\npublic:\n  bool canWinNim(int n) { return m; }\n};';
  expect(run('leetcode292', 'name.cpp', cpp)).toMatchObject(
    failedWith(/^Does not compile[\s\S]*name.cpp:3:/),
  );
  expect(
    run('leetcode292', 'shut.cpp', cpp.replace('public:', '').replace('m;', 'n;')),
  ).toMatchObject(failedWith(/must be public, and be: bool canWinNim\(int n\)/));
});

test('a freopen that takes the output away is shown at its line', () => {
  const source = sourceOf('right.cpp').replace(
    'int main() {',
    'int main() {\nstd::freopen("mine.txt", "w", stdout);',
  );
  const line = source.split('\n').findIndex((text) => text.includes('mine.txt')) + 1;
  expect(run('uva10891', 'file.cpp', source)).toMatchObject(
    failedWith(new RegExp(`ended normally[\\s\\S]*Line ${line}: It wrote to the file mine.txt`)),
  );
});

test('a recursion may use far more than the usual 8 MB of stack', () => {
  const source = `#include <cstdio>
int down(int n) { volatile char room[1000] = {}; return n ? down(n - 1) + room[n % 9] : 0; }
int main() { for (int n; scanf("%d", &n) == 1;) puts(n % 4 + down(n == 4 ? 50000 : 0) ? "true" : "false"); }`;
  expect(run('leetcode292', 'deep.cpp', source)).toMatchObject(passed);
});

test('a child that is left behind costs no time', () => {
  const source = `import subprocess
subprocess.Popen(["sleep", "20"], start_new_session=True)
for line in open(0): print("true" if int(line) % 4 else "false")`;
  expect(run('leetcode292', 'leaves.py', source, '--time', '15')).toMatchObject(passed);
});

test('what cannot be built at all is a usage error', () => {
  const refused = (text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) });
  expect(run('leetcode292', 'Main.java', '')).toMatchObject(refused('.cpp, .cc'));
  expect(run('leetcode292', 'both.py', '', '--', 'true')).toMatchObject(refused('either'));
  expect(run('leetcode292', 'big.py', '#'.repeat(2 ** 21))).toMatchObject(refused('1 MB'));
  writeFileSync(scratch('any.cpp'), 'int main() {}');
  const args = [COMMAND, 'run', 'uva10891', '--source', scratch('any.cpp')];
  const env = { PATH: scratch() };
  expect(spawnSync(process.execPath, args, { env, encoding: 'utf8' })).toMatchObject(
    refused('g++'),
  );
});
