import {
  button,
  downloaded,
  expect,
  heatmap,
  openMenu,
  region,
  row,
  status,
  test,
} from './site.ts';

const TAKE = `input n
state h
start (n)
move (h-k) for k in 1..min(3, h) as "take {k}"`;

const editor = (page) => page.getByRole('textbox', { name: 'Rules' });
const box = (page) => page.getByLabel(/^Input: /);
const link = (rules, input) =>
  `#/custom?${new URLSearchParams({ rules, ...(input && { input }) })}`;

test('a new game is typed, mended, played to the end and opened from its link', async ({
  page,
  browser,
}) => {
  await page.goto('#/game-of-sum');
  await button(page, 'More games').click();
  await button(page, 'Your own game').click();
  await expect(status(page)).toContainText('wins by');
  await editor(page).fill(TAKE);
  await box(page).fill('5');
  await expect(status(page)).toHaveText('Alice wins');

  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('\nlose if hh == 2');
  await expect(page.getByRole('alert')).toContainText(
    'Line 5 of the rules: “hh” is not known. Did you mean “h”?',
  );
  await expect(page.locator('.cm-lintRange-error')).toHaveText('hh');
  await expect(heatmap(page)).toBeVisible();
  await button(page.getByRole('alert'), /./).click();
  await page.keyboard.type('h');
  await expect(page.getByRole('alert')).toHaveCount(0);

  // A heap of 2 is now lost, and so is 6.
  await box(page).fill('6');
  await expect(status(page)).toHaveText('Bob wins');
  await button(page, 'Play').click();
  await button(page, /take 1/)
    .first()
    .click();
  await expect(region(page, 'Your game').locator('ol li').nth(1)).toContainText('take 3');
  await expect(region(page, 'Review')).toBeVisible();
  await expect(status(page)).toHaveText('Bob wins');

  await expect.poll(() => page.url()).toContain('moves=');
  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  await expect(editor(fresh)).toContainText('lose if h == 2');
  await expect(region(fresh, 'Your game').locator('ol li')).toHaveCount(2);
  await fresh.close();
});

test('rules are kept, and looking at others does not replace them', async ({ page }) => {
  await page.goto('#/custom');
  await page.locator('.rules-box [type=file]').setInputFiles({
    name: 'take.game',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\uFEFF${TAKE.replaceAll('\n', '\r\n')}`),
  });
  // The new rules bring an example of their own, which must be there before it is typed over.
  await expect(page.getByLabel('Input: n', { exact: true })).toBeVisible();
  await box(page).fill('8');
  await expect(status(page)).toHaveText('Bob wins');
  expect(String(await downloaded(page, 'Save'))).toBe(TAKE);

  await page.goto(link(`${TAKE}\nmisere`, '8'));
  await expect(status(page)).toHaveText('Alice wins');
  await box(page).fill('9');
  await expect(status(page)).toHaveText('Bob wins');
  await page.goto('#/custom');
  await page.reload();
  await expect(editor(page)).not.toContainText('misere');
  await expect(box(page)).toHaveValue('8');
});

test('every built-in game opens as text, with the same verdict', async ({ page }) => {
  for (const game of ['game-of-sum', 'alice-and-bob', 'coins', 'stones', 'wythoff']) {
    await page.goto(`#/${game}`);
    await page.reload();
    await expect(status(page)).toContainText('wins');
    const verdict = await status(page).textContent();
    await openMenu(page);
    await button(page, 'Change the rules').click();
    await expect(editor(page)).toContainText('move (');
    await expect(status(page)).toHaveText(verdict);
  }
  await page.goto('#/game-of-sum?input=5+-3');
  await openMenu(page);
  await button(page, 'Change the rules').click();
  await expect(box(page)).toHaveValue('5 -3');
  await page.goBack();
  await expect(row(page)).toHaveValue('5 -3');
});

test('a link with long work asks first, and one with bad rules says why', async ({ page }) => {
  const endless = 'input n\nstate h\nstart (n)\nmove (0) for k in 1..9e18 if len([k, h]) < 0';
  await page.goto(link(endless, '1'));
  await button(page, 'Go on').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();

  await page.goto(link('input n\nstate h\nstart (n)\nmove (1-h)', '0'));
  await expect(page.getByRole('alert')).toContainText('(0) → (1) → (0)');
  await page.goto(link('state'));
  await expect(page.getByRole('alert')).toContainText('The line ends where a name should come.');
});

test('the texts of rules stay text in the page and in exports', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const rules = `input n_\nstate h_1\nstart (n_) # ${markup}\nmove (h_1-1) if h_1 as "${markup}"\nanswer "${markup}"`;
  await page.goto(link(rules, '3'));
  await expect(region(page, 'Explanation')).toContainText(markup);
  await openMenu(page);
  expect(String(await downloaded(page, /LaTeX/))).toContain('h\\_1');
  for (const name of [/SVG/, /CSV/]) {
    expect(String(await downloaded(page, name))).not.toContain('<img');
  }
  await page.evaluate(() => {
    window.print = () => {};
  });
  await button(page, /worksheet/i).click();
  await expect(page.locator('.worksheet')).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});
