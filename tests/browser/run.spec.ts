import type { Page } from '@playwright/test';
import { programs, sourceOf } from '../web/programs/verdicts.ts';
import { editor, paste, result, run, shareOneTab, theirTable, toolAt, verdict } from './running.ts';
import { button, expect, heatmap, onDisk, region, test } from './site.ts';

const smallest = async (page) =>
  (
    await page
      .getByRole('figure', { name: /^Smallest/ })
      .locator('pre')
      .innerText()
  )
    .split(/\s+/)
    .map(Number);
const lineOf = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

test.describe('with the compilers loaded once', () => {
  let page: Page;
  shareOneTab((tab) => {
    page = tab;
  });

  test('a double click on Run runs, and Paste my table takes each run’s own input', async () => {
    for (const wrongAt of [1, 3]) {
      const source = `import sys
words = iter(sys.stdin.read().split())
def margin(a):
    return max((max(sum(a[:k]) - margin(a[k:]), sum(a[-k:]) - margin(a[:-k])) for k in range(1, len(a) + 1)), default=0)
def solve(a):
    return margin(a) if len(a) < 5 else 0
while n := int(next(words)):
    print(solve([int(next(words)) for _ in range(n)]) + (n == ${wrongAt}))`;
      await button(page, 'My program').click();
      await paste(page, source);
      await button(page, 'Run').dblclick();
      await expect(button(page, 'Stop')).toBeHidden({ timeout: 170_000 });
      await expect(verdict(page)).toHaveText('Wrong answer');
      const [, ...row] = (await smallest(page)).slice(0, wrongAt + 1);
      await button(page, 'Paste my table').click();
      await expect(page.locator('.case-input pre')).toHaveText(row.join(' '));
    }
    await button(page, 'My program').click();
  });

  for (const [game, language] of [
    ['game-of-sum', 'C++'],
    ['alice-and-bob', 'C++'],
    ['alice-and-bob', 'Python'],
  ]) {
    test(`the lesson of ${game} leads to ${language} that passes`, async ({ site }) => {
      await page.goto(`${site.url}#/${game}?view=learn`);
      await button(page, /The program$/).click();
      await page.getByText('Show a solution').click();
      await button(page, language).click();
      await button(page, 'Send to Judge').click();
      await button(page, 'Run').click();
      await expect(verdict(page)).toContainText('Passed', { timeout: 170_000 });
      await page.goBack();
      await button(page, 'Test my own program').click();
      await expect(editor(page)).not.toContainText('win');
    });
  }

  const details = {
    async 'wrong_recurrence.cpp'() {
      expect(await smallest(page)).toHaveLength(4);
      await expect(theirTable(page).getByRole('table', { name: 'The array best' })).toBeVisible();
      await expect(theirTable(page).locator('td.wrong')).toHaveCount(1);
      await expect(heatmap(page)).toBeVisible();
      await expect(region(page, 'Explanation')).toContainText('total(1,2)');
    },
    async 'no_merging_ones.cpp'() {
      await expect(theirTable(page).getByRole('table', { name: 'The array memo' })).toBeVisible();
      await expect(theirTable(page)).toContainText('is at ones = 2, steps = 0');
    },
    async 'stale_memo.cpp'() {
      expect(await smallest(page)).toHaveLength(5);
      await expect(result(page)).toContainText('It takes 2 cases');
      await expect(result(page)).toContainText('consistent with');
      await expect(theirTable(page).getByRole('table', { name: 'The array memo' })).toBeVisible();
    },
    async 'narrow_table.cpp'(source) {
      const clue = page
        .getByRole('listitem')
        .filter({ hasText: `Line ${lineOf(source, 'best[l][r] =')} ` });
      await expect(clue).toContainText('is out of bounds: the array has 61');
      await clue.getByRole('button').click();
      await expect(editor(page)).toBeFocused();
      await expect(
        page.locator('.cm-line:has(.cm-lintRange)', { hasText: 'best[l][r] =' }),
      ).toBeVisible();
    },
    'endless_loop.cpp': async () => expect(await smallest(page)).toEqual([1, 0, 0]),
    'endless_output.cpp': () => expect(result(page)).toContainText('It printed more than'),
    async 'deep_recursion.cpp'() {
      await expect(result(page)).toContainText('recursion goes deeper');
      const [, passed, total] = /and (\d+) of the pack’s (\d+)/.exec(
        await result(page).innerText(),
      );
      expect(passed / total).toBeGreaterThan(0.9);
      await expect(result(page)).toContainText('gamedp run hdu4111 --source main.cpp');
    },
    async 'one_at_a_time.py'() {
      await expect(page.getByLabel('Language').locator(':checked')).toHaveText('Python');
      await expect(theirTable(page).getByRole('table', { name: 'The array margin' })).toBeVisible();
      await expect(region(page, 'Explanation')).toContainText('margin(1,2)');
    },
  };

  for (const [file, { format, verdict: native, inPage = native }] of Object.entries(programs)) {
    test(`${file}: ${inPage}`, async () => {
      await run(page, format, sourceOf(file));
      await expect(verdict(page)).toHaveText(new RegExp(`^${inPage}`));
      await details[file]?.(sourceOf(file));
    });
  }

  const right = sourceOf('right.cpp');

  test('a compile error and a traceback point at their lines', async () => {
    await run(page, 'uva10891', right.replace('best[0][n]', 'bets[0][n]'));
    await expect(verdict(page)).toHaveText('Does not compile');
    await expect(page.getByRole('listitem')).toHaveText(
      `Line ${lineOf(right, 'best[0][n]')} use of undeclared identifier 'bets'`,
    );
    await expect(page.locator('.cm-lintRange-error')).toHaveText('bets');
    await run(page, 'uva10891', 'import sys\nrow = []\nprint(row[0])\n');
    await expect(verdict(page)).toHaveText('Crashed');
    await expect(page.getByRole('listitem')).toHaveText(
      'Line 3 IndexError: list index out of range',
    );
  });

  test('old-style code compiles', async () => {
    const old = right
      .replace('#include <cstdio>', '#include <bits/stdc++.h>\nusing namespace std;')
      .replaceAll('prefix', 'data')
      .replaceAll('%lld', '%I64d')
      .replace('int k = l + 1', 'register int k = l + __gcd(2, 3)')
      .replace(
        'int main() {',
        'main() {\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif',
      );
    await run(page, 'uva10891', old);
    await expect(verdict(page)).toHaveText(/^Passed/);
  });

  test('what only GCC’s library takes compiles too', async () => {
    const extras = `#include <bits/stdc++.h>
struct Heap {
  uint size;
  bool operator<(const Heap& other) { return size < other.size; }
};
int extras() {
  std::vector<Heap> heaps{{2}, {1}};
  std::sort(heaps.begin(), heaps.end());
  int count = heaps.size(), row[count] = {5};
  return heaps[0].size + row[1] + std::basic_string<int>(2, 1).size() + std::regex_match("a", std::regex("a")) - 4;
}
`;
    await run(
      page,
      'uva10891',
      extras + right.replace('int main() {', '$& if (extras()) return 1;'),
    );
    await expect(verdict(page)).toHaveText(/^Passed/);
  });

  test('Python behaves as a judge’s does', async () => {
    const source = `import array, bisect, functools, os, sys
assert sys.maxsize == 2**63 - 1 and array.array("l", [2**40])[0] == 2**40
assert bisect.bisect_left(range(10**12), 10**11) == 10**11
@functools.cache
def depth(n):
    return n and depth(n - 1) + 1
assert depth(900) == 900 and depth.cache_info().misses == 901
for line in open("/dev/stdin"):
    print("true" if int(line) % 4 else "false")
sys.stdout.flush()
os._exit(0)`;
    await run(page, 'leetcode292', source);
    await expect(verdict(page)).toHaveText(/^Passed/);
    await expect(result(page)).toContainText('Run as a whole program');
  });

  test('a warning that shows a slip stands at its line', async () => {
    const source = `class Solution {
public:
  bool canWinNim(int n) {
    bool wins = false;
    wins == (n % 4 > 0);
    return wins;
  }
};`;
    await run(page, 'leetcode292', source);
    await expect(verdict(page)).toHaveText('Wrong answer');
    await expect(page.getByRole('listitem')).toHaveText(/^Line 5 .*comparison result unused/);
  });

  test('what the sandbox lacks is not held against a program', async () => {
    for (const [source, reason] of [
      [`#include <ext/pb_ds/assoc_container.hpp>\n${right}`, 'a header'],
      [`${right}\nvoid fail() { throw 1; }`, 'exceptions'],
      [right.replace('best[0][n]', 'best[0][n] + (long)(1LL << 32) - (1LL << 32)'), 'size of long'],
      ['import numpy', 'does not have'],
    ]) {
      await run(page, 'uva10891', source);
      await expect(verdict(page)).toHaveText('Cannot be judged here');
      await expect(result(page)).toContainText(reason);
    }
  });

  test('Stop ends a run, and the next one works', async () => {
    await paste(page, sourceOf('endless_loop.cpp'));
    await button(page, 'Run').click();
    await expect(result(page)).toContainText('Running the sample');
    const before = page.workers().length;
    await button(page, 'Stop').click();
    await expect(verdict(page)).toHaveText('Stopped.');
    await expect.poll(() => page.workers().length).toBeLessThan(before);
    await run(page, 'uva10891', right);
    await expect(verdict(page)).toHaveText(/^Passed/);
  });
});

test('Judge opens on the program, which is kept, is in no link and waits for a click', async ({
  page,
}) => {
  const downloads = [];
  page.on('request', (request) => request.url().endsWith('.bin') && downloads.push(request.url()));
  await page.goto('#/game-of-sum');
  await button(page, 'Judge').click();
  await expect(page.getByText(/downloads C\+\+ from this site \(\d+ MB\)/)).toBeVisible();
  await paste(page, '#include <marker>');
  await page.reload();
  await expect(editor(page)).toHaveText('#include <marker>');
  expect(page.url()).toContain('tool=run');
  expect(page.url()).not.toContain('marker');
  expect(downloads).toEqual([]);
  await page.goto('#/game-of-sum?view=judge');
  await expect(button(page, 'Answers')).toHaveAttribute('aria-pressed', 'true');
});

test('before the first run, the format is shown and a starter is offered', async ({ page }) => {
  await page.goto(toolAt('leetcode1140'));
  await expect(result(page)).toContainText('int stoneGameII(vector<int>& piles)');
  await page.locator('.program').getByLabel('Language').selectOption('Python');
  await button(page, 'Start from the empty class').click();
  await expect(editor(page)).toContainText('def stoneGameII(self, piles: List[int]) -> int:');
  await expect(button(page, /^Start from/)).toBeHidden();
  await page.goto(toolAt('uva10891'));
  await expect(result(page)).toContainText(
    'any number of cases, and then 0. Each case is: n, a[n]',
  );
  await expect(page.getByRole('figure', { name: 'Sample input' })).toContainText('4 -10 -20 7');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a cut download can be retried, and is then kept', async ({ page, context }) => {
    await page.goto(toolAt('uva10891'));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.route(/pyodide\.asm\.wasm/, (route) => route.fulfill({ body: 'cut' }), {
      times: 1,
    });
    await run(page, 'uva10891', 'import sys\nprint(');
    await expect(verdict(page)).toContainText('The download did not finish');
    await button(page, 'Try again').click();
    await expect(verdict(page)).toHaveText('Does not compile', { timeout: 120_000 });
    await context.setOffline(true);
    await page.reload();
    await button(page, 'Run').click();
    await expect(verdict(page)).toHaveText('Does not compile', { timeout: 120_000 });
  });
});

for (const copy of ['the single file', 'the npm package']) {
  test(`${copy} opens on Answers, and offers the command`, async ({ page }) => {
    await page.route(/\/compilers\//, (route) => route.fulfill({ status: 404 }));
    await page.goto(`${copy === 'the single file' ? onDisk('gamedp.html') : ''}#/alice-and-bob`);
    await button(page, 'Judge').click();
    await expect(button(page, 'Answers')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'My program').click();
    await expect(page.getByText('comes without the compilers')).toBeVisible();
    await expect(page.getByText('gamedp run hdu4111 --')).toBeVisible();
  });
}
