import {
  button,
  copied,
  downloaded,
  expect,
  openMenu,
  painted,
  readout,
  region,
  status,
  test,
} from './site.ts';

async function followHiddenLink(page) {
  await openMenu(page);
  const link = await copied(page, 'Copy link with the answers hidden');
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByText('The answers are hidden.')).toBeVisible();
}

const finished = '#/game-of-sum?input=4+-10+-20+7&view=play&moves=1.1.0_0.2.0_0.1.0';

test('a hidden link from Play has no moves, values or hints', async ({ page }) => {
  await page.goto(finished);
  await followHiddenLink(page);
  await expect(status(page)).toHaveText('Alice to move');
  await expect(readout(page)).toContainText('not filled yet');
  await expect(button(page, 'Hint').or(page.getByLabel('Show move values'))).toHaveCount(0);
  await button(page, 'Show the answers').click();
  await expect(readout(page)).toHaveText('l = 1, r = 4 → 7');
});

test('a hidden link that does carry moves keeps back their result and review', async ({ page }) => {
  await page.goto(`${finished}&hide=1`);
  await expect(status(page)).toHaveText('The game is over');
  await expect(region(page, 'Review').or(page.locator('.totals'))).toHaveCount(0);
});

test('a hidden link from Judge shows no answers', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge');
  await followHiddenLink(page);
  await expect(page.getByLabel('Expected output').or(page.locator('.case'))).toHaveCount(0);
  await button(page, 'Show the answers').click();
  await expect(page.getByLabel('Expected output')).toHaveValue('7\n10\n');
});

for (const [name, query, cells] of [
  ['a hidden table', 'input=41+37&hide=1', ['?', '?', '?']],
  ['a half-filled table', 'input=41+37&step=2', ['41', '?', '37']],
  ['an open question', 'view=play&question=3', Array(6).fill('?')],
]) {
  test(`the exports of ${name} hold what the page shows`, async ({ page }) => {
    await page.addInitScript(() => {
      window.print = () => {};
    });
    await page.goto(`#/game-of-sum?${query}`);
    await painted(page);
    await openMenu(page);
    const lines = String(await downloaded(page, 'CSV'))
      .trim()
      .split('\r\n')
      .slice(1);
    expect(lines.flatMap((line) => line.split(',').slice(1)).filter(Boolean)).toEqual(cells);
    const blanks = cells.filter((cell) => cell === '?');
    expect(String(await downloaded(page, 'LaTeX')).match(/\?/g)).toEqual(blanks);
    const fills = [
      ...String(await downloaded(page, 'SVG')).matchAll(
        /fill="([^"]+)" stroke[^>]+>\n<text[^>]+>\?</g,
      ),
    ];
    expect(fills).toHaveLength(blanks.length);
    expect(new Set(fills.map(([, fill]) => fill)).size).toBe(1);
    await button(page, 'Print a blank worksheet').click();
    await expect(page.locator('.worksheet .cell')).toHaveText(cells.map(() => ''));
  });
}

test('moves that are grouped by their worth are not listed without it', async ({ page }) => {
  await page.goto('#/wythoff?input=3000+4000&view=play&hide=1');
  await expect(page.getByText('too many moves to list')).toBeVisible();
  await expect(page.locator('.term')).toHaveCount(0);
});

test('answering a question leaves the answers hidden', async ({ page }) => {
  await page.goto('#/game-of-sum?input=3+-7+12+-5+-9+6+-2&hide=1&v=1');
  await button(page, 'Play').click();
  await expect(status(page)).toHaveText('Alice to move');
  await page.goto(`${page.url()}&question=3`);
  await button(region(page, 'Practice'), 'Draw').click();
  await expect(status(page)).toHaveText('Not quite.');
  await expect(region(page, 'Explanation')).toHaveCount(0);
  await button(page, 'Back to playing').click();
  await button(page, 'Solve').click();
  await expect(status(page)).toHaveText('Who wins?');
  await expect(page).toHaveURL(/input=3\+-7.*hide=1/);
});

test('while the answers are hidden, no link carries a move', async ({ page }) => {
  await page.goto('#/game-of-sum?view=play&side=bob');
  await expect(status(page)).toHaveText('Bob to move');
  await button(page, 'Hide the table').click();
  await openMenu(page);
  expect(await copied(page, 'Copy link')).toMatch(/\+7&view=play&hide=1&v=1$/);
});

test('no title of a hidden lesson tells an answer', async ({ page }) => {
  await page.goto('#/game-of-sum?view=learn&hide=1');
  await expect(button(page, 'Next: The tempting shortcut')).toBeVisible();
  await expect(page.getByText('Why 7')).toHaveCount(0);
});

for (const query of ['view=play&side=bob', 'cell=2,4']) {
  test(`a hidden link from ${query} does not show Alice’s best move`, async ({ page }) => {
    await page.goto(`#/game-of-sum?${query}`);
    await expect(readout(page)).toContainText('l = 2, r = 4');
    await followHiddenLink(page);
    await expect(readout(page)).toContainText('l = 1, r = 4');
    await button(page, 'Play').click();
    await button(page, 'Bob (second)').click();
    await expect(page.getByText('Make Alice’s move yourself')).toBeVisible();
    await button(region(page, 'Your game'), 'take the last number').click();
    await expect(status(page)).toHaveText('Bob to move');
  });
}

test('Fill it yourself is sent as homework, which shows no value that was not typed into it', async ({
  page,
}) => {
  const enter = async (name, value) => {
    await page.getByLabel(name).fill(value);
    await page.keyboard.press('Enter');
  };
  await page.goto('#/game-of-sum?input=4+-10&view=learn&lesson=fill');
  await enter('l = 1, r = 1', '4');
  await expect(page.getByText('1 of 3 cells')).toBeVisible();
  await page.goto(await copied(page, 'Copy as homework'));
  await expect(page.getByText('0 of 3 cells')).toBeVisible();
  await expect(page.locator('.recurrence')).toBeVisible();
  await enter('l = 1, r = 1', '5');
  await expect(page.getByText('Not 5')).toBeVisible();
  await expect(button(page, 'Show the value')).toHaveCount(0);
  for (const [count, [name, value]] of [
    ['l = 1, r = 1', '4'],
    ['l = 2, r = 2', '-10'],
    ['l = 1, r = 2', '14'],
  ].entries()) {
    await enter(name, value);
    await expect(page.getByText(`${count + 1} of 3 cells`)).toBeVisible();
  }
  await expect(status(page)).toHaveText('The table is complete.');
  await button(page, 'Show the answers').click();
  await expect(status(page)).toHaveText('Alice wins by 14');
});

test('a formula is hidden with the answers, and is there again when they are shown', async ({
  page,
}) => {
  const rules = 'input n\nstate h\nstart (n)\nmove (h-k) for k in 1..min(3, h)\nformula h % 4';
  await page.goto(`#/custom?${new URLSearchParams({ rules, input: '1e12', hide: '1' })}`);
  await expect(page).not.toHaveURL(/formula/);
  await page.reload();
  await expect(page.locator('.rules-box pre')).toHaveText(rules.replace('formula h % 4', ''));
  await button(page, 'Show the answers').click();
  await expect(status(page)).toHaveText('Bob wins');
  await expect(page.getByRole('textbox', { name: 'Rules' })).toContainText('formula h % 4');
});

test('an error in the rules names its own cause while the answers are hidden', async ({ page }) => {
  const rules = encodeURIComponent('input n\nstate x\nstart (n)\nmove (x+1)\n');
  await page.addLocatorHandler(button(page, 'Go on'), (asked) => asked.click());
  await page.goto(`#/custom?rules=${rules}&input=1&hide=1`);
  await expect(page.getByRole('alert')).toContainText('Give this move an “if” that stops it');
  await expect(page.getByRole('alert')).toContainText('leaves out any formula');
});
