// What release 742c995 wrote into links and storage, copied from a run of it.
import { bringBackEarlier, button, expect, region, row, status, test } from './site.ts';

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

const text = (typed) => ({ kind: 'typed', text: typed });
const store = (page, records) =>
  page.addInitScript((given) => {
    if (localStorage.wasStored) return;
    localStorage.wasStored = true;
    for (const [key, record] of Object.entries(given))
      localStorage[`gamedp.v2.${key}`] = JSON.stringify(record);
  }, records);

for (const [name, rules, shown] of [
  [
    'typed rules',
    { rules: { text: 'input n, a[n]\nstate h\nstart (n)\nmove (h-1) if h' } },
    'move (h-1) if h',
  ],
  ['the starter rules', {}, 'state l, r'],
]) {
  test(`the one typed game is the first of My games, with all its work on ${name}`, async ({
    page,
  }) => {
    await store(page, {
      ...rules,
      'draft.custom': { source: text('2\n8 9'), parameter: '' },
      'program.custom': { own: { language: 'python', source: 'print("kept")' } },
      'judge.custom': { case: '1', input: text('1\n7'), output: text('0') },
      'pattern.custom': { over: 'states', guess: '1 + 1' },
    });
    await page.goto('#/custom?rules=input+n%0Astate+h%0Astart+(n)%0Amove+(0)+if+h&name=Later');
    await page.getByLabel(/^Input: /).fill('5');
    await button(page, /^More games/).click();
    const mine = region(page, 'My games');
    await expect(mine.locator('strong')).toHaveText(['Your own game', 'Later', '+ New game']);
    await mine.getByRole('button').first().click();
    await expect(page.getByRole('textbox', { name: 'Rules' })).toContainText(shown);
    await expect(page.getByLabel(/^Input: /)).toHaveValue('2\n8 9');
    await page.goto('#/custom?view=pattern');
    await expect(page.getByLabel('Your guess')).toHaveValue('1 + 1');
    await button(page, 'Judge').click();
    await expect(page.getByRole('textbox', { name: 'Your program' })).toContainText('kept');
    await button(page, 'An output or table').click();
    await expect(page.getByLabel('Input file')).toHaveValue('1\n7');
    await expect(page.getByLabel('Your program’s output')).toHaveValue('0');
  });
}

test('a file that was set aside, and an edit to a lesson’s program, can be had again', async ({
  page,
}) => {
  await store(page, {
    'judge.uva10891': { case: '1', input: text('1 5 0') },
    'aside.uva10891': { case: '2', input: text('1 6 1 7 0'), table: text('7') },
    'program.game-of-sum': {
      own: { language: 'cpp', source: '// own' },
      lent: { language: 'cpp', source: '// edited' },
    },
  });
  const program = page.getByRole('textbox', { name: 'Your program' });
  await page.goto('#/game-of-sum?view=judge&tool=run');
  await expect(program).toHaveText('// edited');
  await button(page, 'Back to my program').click();
  await expect(program).toHaveText('// own');
  await bringBackEarlier(page, '// edited');
  await expect(program).toHaveText('// edited');

  await page.reload();
  await bringBackEarlier(page, 'work in Judge');
  await expect(page.getByLabel('Input file')).toHaveValue('1 6 1 7 0');
  await page.goto('#/game-of-sum?view=judge&tool=table');
  await expect(page.getByLabel('For case')).toHaveValue('2');
  await expect(status(page)).toContainText('right');
  await bringBackEarlier(page, '1 5 0');
  await expect(page.getByLabel('Input file')).toHaveValue('1 5 0');
});
