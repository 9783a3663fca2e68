// What release 742c995 wrote into links and storage, copied from a run of it.
import { button, expect, row, status, test } from './site.ts';

const stored = {
  'draft.coins': { source: { kind: 'typed', text: '7 1 2' }, parameter: '1' },
  'format.coins': { id: 'cses1097' },
  'program.coins': { own: { language: 'cpp', source: 'print("shared")' } },
  'judge.cses1097': { case: '1', input: { kind: 'typed', text: '2\n6 1' } },
  'filled.coins': { tables: ['vgh3q1 0'] },
  'filled.hdu2516': { tables: ['1bj70r3 0'] },
  'filled.custom': { tables: ['ybs304 0'] },
  'matches.coins': {
    entries: [{ input: '1a6f1e/1', place: '#/?moves=0.1.0&side=both', line: '0.1.0' }],
  },
  'matches.hdu2516': {
    entries: [{ input: 'dby8y8/17tasw8', place: '#/?moves=0.0.0&side=both', line: '0.0.0' }],
  },
  'matches.custom': {
    entries: [{ input: '1s375nm/edpm0v', place: '#/?moves=0.0.0&side=both', line: '0.0.0' }],
  },
};

test.beforeEach(({ page }) =>
  page.addInitScript((records) => {
    for (const [key, record] of Object.entries(records)) {
      localStorage[`gamedp.v2.${key}`] ??= JSON.stringify(record);
    }
  }, stored),
);

test('a game’s draft, files and shared program open, under it and under its judges', async ({
  page,
}) => {
  const program = page.getByRole('textbox', { name: 'Your program' });
  await page.goto('#/coins');
  await expect(row(page)).toHaveValue('7 1 2');
  await button(page, 'Judge').click();
  await expect(page.getByLabel('Format')).toHaveValue('cses1097');
  await expect(program).toContainText('shared');
  await program.fill('print("own")');
  await button(page, 'A test file').click();
  await expect(page.getByLabel('Expected output')).toHaveValue('6\n');
  await page.goto('?afresh#/atcoder-dp-l?view=judge&tool=run');
  await expect(program).toContainText('shared');
  await page.goto('#/cses1097?view=judge&tool=run');
  await expect(program).toContainText('own');
});

for (const link of ['#/coins?input=4+5+1+3&k=1', '#/hdu2516?input=5', '#/custom?input=3%0A5+1+2']) {
  test(`the match and the filled table of ${link} open`, async ({ page }) => {
    await page.goto(link);
    await button(page, 'Play').click();
    await expect(status(page)).toHaveText('Bob to move');
    await page.goto(`${link}&view=learn&lesson=fill`);
    await expect(page.locator('input.done')).toHaveAttribute('data-index', '0');
  });
}

test('links that name a judge of a game open on what they did', async ({ page }) => {
  for (const [link, verdict] of [
    ['coins?input=4+5+1+3&k=1&format=cses1097', 'Alice wins by 3'],
    ['cses1097?input=1+9+2&k=2', 'Alice wins by 10'],
    ['cses1097?k=2', 'Alice wins by 5'],
    ['cses1729?input=1+3+4&heap=7', 'Bob wins Answer: WLWWWWL'],
    ['cses1729?input=1+3+4&heap=5+11+13', 'Alice wins'],
    ['UVa1500?input=3+4', 'Bob wins'],
    ['hdu1527?input=4+7', 'Bob wins Answer: 0'],
  ]) {
    await page.goto(`#/${link}`);
    await expect(status(page), link).toHaveText(verdict);
  }
  await page.goto('#/coins?input=7+1+2&k=2&view=judge&format=usaco-game1');
  await expect(page.getByLabel('Expected output')).toHaveValue('18 11\n');
  await button(page, 'Solve').click();
  await expect(page.getByLabel('k, the most')).toHaveValue('2');
});
