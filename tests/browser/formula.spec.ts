import { button, copied, expect, readout, region, status, test } from './site.ts';

const finder = (page) => region(page, 'Find a formula');
const guess = (page) => page.getByLabel('Your guess');
const outcome = (page) => region(page, 'Test a guess');
const losing = (page) => region(page, 'Losing positions');
const typedGame = (rules, input, more) =>
  `#/custom?${new URLSearchParams({ rules, input, view: 'pattern', ...more })}`;
const heap = 'input n\nstate h\nstart (n)\n';

test('a formula is found, worded, put in the guess box, given as code and kept', async ({
  page,
}) => {
  await page.goto(typedGame(`${heap}move (h-k) for k in 1..h/2`, '1000000000000'));
  await button(page, 'Find a formula').click();
  await expect(finder(page)).toContainText('the mover loses exactly when n + 1 is a power of 2.');
  await expect(finder(page)).toContainText(/fits all \d+ positions tried; not proved/);
  await expect(guess(page)).toHaveValue(/^let isPowerOfTwo.*\n!isPowerOfTwo\(n \+ 1\)$/);
  await expect(outcome(page)).toContainText('It holds for all 201 cells.');
  await finder(page).getByText('As C++ or Python').click();
  await button(finder(page), 'Python').click();
  await expect(finder(page).locator('pre')).toContainText('def moverWins(n):');
  await button(page, 'Keep it as the formula').click();
  await expect(outcome(page)).toContainText('It is the game’s formula.');
  await button(page, 'Solve').click();
  await expect(status(page)).toHaveText('Alice wins');
});

test('finding none says what was tried, and leaves the guess', async ({ page }) => {
  await page.goto('#/leetcode1510?view=pattern&guess=h+%25+5');
  await button(page, 'Find a formula').click();
  await expect(finder(page)).toContainText(/None found\.\d+ expressions were tried/);
  await expect(guess(page)).toHaveValue('h % 5');
});

test('Back brings back the guess that a formula replaced', async ({ page }) => {
  await page.goto('#/leetcode292?view=pattern');
  await guess(page).fill('n % 5');
  await button(page, 'Find a formula').click();
  await expect(guess(page)).toHaveValue('n % 4 != 0');
  await page.goBack();
  await expect(guess(page)).toHaveValue('n % 5');
});

test('the lesson leads from the statement to the losing lists, the summary and the formula', async ({
  page,
}) => {
  await page.goto('#/alice-and-bob?view=learn&lesson=contest');
  await button(page, 'List the losing blackboards').click();
  await expect(losing(page).getByRole('button').first()).toHaveText('[2]');
  for (const list of ['[4]', '[1, 1, 1]', '[2, 3]'])
    await expect(button(losing(page), list)).toBeVisible();
  await expect(button(losing(page), '[2, 2]')).toHaveCount(0);
  await button(losing(page), '[2, 3]').click();
  await expect(readout(page)).toHaveText('a = [2, 3] → L: loses');

  await page.goBack();
  await button(page, 'Open it, and find a formula').click();
  await button(page, 'Find a formula').click();
  await expect(finder(page)).toContainText(/Two numbers decide all \d+ states tried/);
  await expect(outcome(page)).toContainText('It holds for all 36 cells.');
  await button(page, 'Draw the table over the summary').click();
  await expect(readout(page)).toContainText(/ones = 2, weight = \d/);
  await button(page, 'Find a formula').click();
  await expect(guess(page)).toHaveValue(/ones % 3/);
  await expect(outcome(page)).toContainText(/It holds for all \d+ cells/);
});

test('a slow sweep draws its cells as they finish, and Cancel keeps them', async ({ page }) => {
  // Each n takes twice as long as the one before it.
  const rules =
    'input n\nstate used\nstart (0)\nmove (used | 1 << i) for i in 0..n-1 if used >> i & 1 == 0\nend 0 if 0';
  await page.goto(typedGame(rules, '3', { sweep: 'n in 1..60' }));
  await expect(losing(page)).toContainText(/of the first \d+ cells/);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Try again')).toBeVisible();
  await guess(page).fill('0');
  await expect(outcome(page)).toContainText(/It holds for the first \d\d cells/);
});

test('a sequence is wrapped to a chosen width, and copied', async ({ page }) => {
  await page.goto('#/cses1098?input=1%0A9&view=pattern&over=states');
  await page.getByRole('slider').fill('3');
  await page.reload();
  await expect(page.getByText('Cells in a row: 3')).toBeVisible();
  expect(await copied(page, /^Copy as a sequence, from h = 0/)).toBe(
    '0, 1, 2, 3, 0, 1, 2, 3, 0, 1',
  );
});

test('a guess that reads other cells is kept as a recurrence', async ({ page }) => {
  await page.goto('#/lightoj1296?input=1%0A40&view=pattern&over=states');
  await guess(page).fill('h <= 1 ? 0 : h % 2 ? grundy(h / 2) : h / 2');
  await expect(outcome(page)).toContainText('It holds for all 40 cells.');
  await button(page, 'Keep it as the formula').click();
  await expect(page.getByRole('textbox', { name: 'Rules' })).toContainText('formula cell(h)');
  await expect(outcome(page)).toContainText('It is the game’s formula.');
});
