// The shelf of typed games.
import {
  bringBackEarlier,
  button,
  chooseGame,
  copied,
  expect,
  openMenu,
  region,
  status,
  test,
} from './site.ts';

const taking = (most) => `input n\nstate h\nstart (n)\nmove (h-k) for k in 1..min(${most}, h)`;
const editor = (page) => page.getByRole('textbox', { name: 'Rules' });
const box = (page) => page.getByLabel(/^Input: /);
const name = (page) => page.getByLabel('Name of the game');
const program = (page) => page.getByRole('textbox', { name: 'Your program' });

async function expectShelf(page, names) {
  await button(page, /^More games/).click();
  await expect(region(page, 'Rows')).toBeVisible();
  await expect(region(page, 'My games').locator('strong')).toHaveText(
    names.length > 0 ? [...names, '+ New game'] : [],
  );
  await page.keyboard.press('Escape');
}

async function typeGame(page, called, most) {
  await editor(page).fill(taking(most));
  await expect(page.getByLabel('Input: n', { exact: true })).toBeVisible();
  await name(page).fill(called);
}

test('each way to a new game keeps those that were there', async ({ page }) => {
  await page.goto('#/custom');
  await typeGame(page, 'Threes', 3);

  await page.goto('#/cses1730');
  await openMenu(page);
  await button(page, 'Change the rules').click();
  await expect(name(page)).toHaveValue('Nim, changed');
  await expectShelf(page, ['Threes']);
  await editor(page).fill(taking(4));

  const file = { name: 'fives.game', mimeType: 'text/plain', buffer: Buffer.from(taking(5)) };
  await page.locator('.rules-box [type=file]').setInputFiles(file);
  await expect(name(page)).toHaveValue('fives');

  await page.goto(
    `#/custom?${new URLSearchParams({ rules: taking(6), name: 'Threes', input: '14' })}`,
  );
  await expect(status(page)).toHaveText('Bob wins');
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type(' # mine');

  await page.goto('#/wythoff?input=1+1&view=pattern&guess=a%2Bb>0&over=states');
  await button(page, 'Keep it as the formula').click();
  await expect(name(page)).toHaveValue('Wythoff, with a formula');

  await page.goto('about:blank');
  await page.goto('');
  await expectShelf(page, [
    'Threes',
    'Nim, changed',
    'fives',
    'Threes 2',
    'Wythoff, with a formula',
  ]);
  await button(page, /^More games/).click();
  await button(page, 'Your own game').click();
  await expect(editor(page)).toContainText('formula a+b>0');
  for (const [called, most] of [
    ['Threes', 3],
    ['Nim, changed', 4],
    ['fives', 5],
    ['Threes 2', 6],
  ]) {
    await chooseGame(page, called);
    await expect(editor(page)).toContainText(`min(${most}, h)`);
  }
  await expect(box(page)).toHaveValue('14');
  await chooseGame(page, 'nim');
  await expect(page).toHaveURL(/cses1730/);
});

test('with other rules showing, Your own game opens the user’s', async ({ page }) => {
  await page.goto('#/custom');
  await typeGame(page, 'Threes', 3);
  await page.goto(`#/custom?${new URLSearchParams({ rules: taking(7) })}`);
  await expect(editor(page)).toContainText('min(7, h)');
  await button(page, /^More games/).click();
  await button(page, 'Your own game').click();
  await expect(editor(page)).toContainText('min(3, h)');
});

test('games with the same rules each have their own input and program', async ({ page }) => {
  await page.goto('#/custom');
  for (const [called, input] of [
    ['One', '4'],
    ['Two', '5'],
  ]) {
    await typeGame(page, called, 3);
    await box(page).fill(input);
    await button(page, 'Judge').click();
    await expect(program(page)).not.toContainText('print');
    await program(page).fill(`print(${input})`);
    await page.reload();
    await expect(program(page)).toHaveText(`print(${input})`);
    await button(page, /^More games/).click();
    await button(page, /New game/).click();
    await expect(name(page)).toHaveValue('');
  }
  await chooseGame(page, 'One');
  await expect(box(page)).toHaveValue('4');
  await button(page, 'Judge').click();
  await expect(program(page)).toHaveText('print(4)');
  await chooseGame(page, 'Two');
  await expect(program(page)).toHaveText('print(5)');
});

test('a name stays text, and goes with the file and the link', async ({ page, browser }) => {
  const called = '<b>Ann’s</b> & 1/2';
  await page.goto('#/custom');
  await typeGame(page, called, 3);
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  expect(saved.suggestedFilename()).toBe('b-Ann’s-b- & 1-2.game');
  await openMenu(page);
  const fresh = await browser.newPage();
  await fresh.goto(await copied(page, 'Copy link'));
  await expect(button(fresh, /^More games/)).toHaveText(called);
  await fresh.close();
});

test('a deleted game comes back whole, until it is forgotten', async ({ page }) => {
  await page.goto('#/custom');
  await typeGame(page, 'Threes', 3);
  await box(page).fill('4096');
  await button(page, 'Delete').click();
  await expect(status(page)).toHaveText('Alice wins by 7');
  await page.reload();
  await expectShelf(page, []);
  await bringBackEarlier(page, 'Threes: rules');
  await expect(box(page)).toHaveValue('4096');
  await expectShelf(page, ['Threes']);

  await button(page, 'Delete').click();
  await openMenu(page);
  await button(page, 'Earlier work').click();
  await expect(button(page, 'Forget').first()).toBeVisible();
  for (let left = await button(page, 'Forget').count(); left > 0; left--)
    await button(page, 'Forget').first().click();
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toMatch(
    /Threes|"4096"/,
  );
});

test('two tabs each add a game, and each sees what the other does to its own', async ({
  page,
  context,
}) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto('#/custom');
    await expect(editor(tab)).toBeVisible();
  }
  for (const [index, tab] of tabs.entries()) await typeGame(tab, `Tab ${index}`, 3 + index);
  await expectShelf(tabs[1], ['Tab 0', 'Tab 1']);
  await typeGame(page, 'Renamed', 9);
  await expect
    .poll(() => tabs[1].evaluate(() => Object.values(localStorage).join()))
    .toContain('"name":"Renamed"');
  await expectShelf(tabs[1], ['Renamed', 'Tab 1']);
  await chooseGame(tabs[1], 'Renamed');
  await expect(editor(tabs[1])).toContainText('min(9, h)');
});
