// Looking at something never costs the user what they typed or played.
import {
  bringBackEarlier,
  button,
  chooseGame,
  downloaded,
  expect,
  heatmap,
  paste,
  readout,
  region,
  row,
  status,
  test,
  varied,
  winsByAll,
} from './site.ts';

const turns = (page) => region(page, 'Your game').locator('ol li');
const choose = (page, name) => button(region(page, 'Your game'), name).click();
const file = (page) => page.getByLabel('Input file');
const theirs = (page) => page.getByLabel('Your program’s output');
const judgeTool = (page, tool) =>
  page.evaluate((name) => {
    location.hash = `${location.hash.replace(/&tool=\w+/, '')}&tool=${name}`;
  }, tool);

async function switchAndReturn(page) {
  await button(page, 'Alice and Bob').click();
  await button(page, 'Game of Sum').click();
}

test('a typed row outlasts a pasted table, a question, an example and a link', async ({ page }) => {
  await page.goto('');
  await row(page).fill('9 -2 6');
  await button(page, 'Judge').click();
  await judgeTool(page, 'table');
  await page.getByLabel('The table that').fill('4 14 14 7\n0 -10 10 -3\n0 0 -20 27\n0 0 0 7');
  await expect(status(page)).toContainText('right');
  await button(page, 'Play').click();
  await expect(row(page)).toHaveValue('9 -2 6');

  await button(page, 'Ask me a question').click();
  await expect(row(page)).not.toHaveValue('9 -2 6');
  await button(page, 'Back to playing').click();
  await expect(row(page)).toHaveValue('9 -2 6');

  await button(page, '1 2 3 4').click();
  await button(page, 'Back to mine').click();
  await expect(row(page)).toHaveValue('9 -2 6');

  await page.goto('#/game-of-sum?input=8+8');
  await expect(status(page)).toHaveText('Alice wins by 16');
  await switchAndReturn(page);
  await expect(row(page)).toHaveValue('9 -2 6');
});

test('a match outlasts Solve, its own tab, another game and a question', async ({ page }) => {
  await page.goto('#/game-of-sum?view=play&side=both');
  await choose(page, 'take the last number');
  await expect(turns(page)).toHaveCount(1);
  for (const names of [
    ['Solve', 'Play'],
    ['Play'],
    ['Alice and Bob', 'Game of Sum'],
    ['Ask me a question', 'Back to playing'],
  ]) {
    for (const name of names) await button(page, name).click();
    await expect(turns(page)).toHaveText([/take the last number/]);
  }
  await page.goto('about:blank');
  await page.goto('');
  await button(page, 'Play').click();
  await expect(turns(page)).toHaveCount(1);
});

test('Redo follows the line that was played last, not one that was abandoned', async ({ page }) => {
  await page.goto('#/game-of-sum?view=play&side=both');
  for (const [name, count] of [
    ['take the last number', 1],
    ['Undo', 0],
    ['take the first 2 numbers', 1],
    ['Restart', 0],
    ['Redo', 1],
  ]) {
    await choose(page, name);
    await expect(turns(page)).toHaveCount(count);
  }
  await expect(turns(page)).toHaveText([/take the first 2 numbers/]);
});

test('a row too long for a link is there on Back, and whatever another tab does', async ({
  page,
  context,
}) => {
  const numbers = varied(5000);
  await page.goto('');
  await paste(row(page), numbers.join(' '));
  for (const name of ['Play', 'Solve']) await button(page, name).click();
  await row(page).pressSequentially('11111');
  await page.goBack();
  await page.goBack();
  await expect(status(page)).toHaveText(winsByAll(numbers));
  await switchAndReturn(page);
  await switchAndReturn(page);
  await page.evaluate(() => history.go(-4));
  await expect(status(page)).toHaveText(winsByAll(numbers));

  const other = await context.newPage();
  await other.goto('');
  await button(other, '1 2 3 4').click();
  await row(other).fill('1');
  await page.reload();
  await expect(status(page)).toHaveText(winsByAll(numbers));
});

test('a text too large for its box outlasts a reload', async ({ page }) => {
  await page.goto('#/alice-and-bob');
  await paste(page.getByLabel('The blackboard'), '1 '.repeat(60_000));
  await expect(status(page)).toHaveText('Bob wins');
  await page.reload();
  await expect(page.getByText('Pasted text, 120 kB')).toBeVisible();
  await expect(status(page)).toHaveText('Bob wins');
});

// While a slow reload waits for the page, the old one lives on and its timers fire.
for (const [pace, delayMs] of [
  ['reload', 0],
  ['slow reload', 1500],
]) {
  test(`a ${pace} straight after typing loses nothing`, async ({ page }) => {
    await page.goto('');
    await expect(row(page)).toBeVisible();
    await page.route(
      ({ pathname }) => pathname.endsWith('/'),
      (route) => setTimeout(() => route.continue(), delayMs),
    );
    await Promise.all([
      page.waitForEvent('load'),
      row(page).evaluate((box) => {
        for (let count = 1; count <= 40; count++) {
          box.value = '1 '.repeat(count);
          box.dispatchEvent(new Event('input', { bubbles: true }));
        }
        location.reload();
      }),
    ]);
    await expect(status(page)).toHaveText('Alice wins by 40');
  });
}

test('two tabs in Judge keep their own inputs', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto('#/game-of-sum?view=judge');
    await file(tab).fill(`1 ${index + 5} 0`);
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    await expect(file(tab)).toHaveValue(`1 ${index + 5} 0`);
  }
});

test('Judge keeps its whole record, and judges an output only against its own input', async ({
  page,
}) => {
  await page.goto('#/game-of-sum?view=judge&tool=check');
  await file(page).fill('1 5 1 6 0');
  await theirs(page).fill('5 6');
  await judgeTool(page, 'table');
  await page.getByLabel('For case').fill('2');
  await judgeTool(page, 'pack');
  await page.getByLabel('Seed').fill('7');
  await page.getByLabel('Include sums').check();
  const answers = String(await downloaded(page, 'Download its answers'));
  await button(page, 'Check my output for this pack').click();
  await expect(theirs(page)).toHaveValue('');
  await paste(theirs(page), answers);
  for (const disturb of [() => switchAndReturn(page), () => page.reload()]) {
    await disturb();
    await expect(status(page)).toContainText('cases are right');
  }

  await judgeTool(page, 'pack');
  await expect(page.getByLabel('Include sums')).toBeChecked();
  await page.getByLabel('Seed').fill('8');
  await button(page, 'Check my output for this pack').click();
  await expect(page.getByText('This was given for another pack')).toBeVisible();
  await expect(status(page)).not.toContainText('Wrong');

  await button(page, 'Back to my file').click();
  await expect(file(page)).toHaveValue('1 5 1 6 0');
  await expect(theirs(page)).toHaveValue('5 6');
  await judgeTool(page, 'table');
  await expect(page.getByLabel('For case')).toHaveValue('2');

  await page.getByLabel('Format').selectOption('lightoj1031');
  await button(page, 'Alice and Bob').click();
  await chooseGame(page, 'lightoj1031');
  await expect(page.getByLabel('Format')).toHaveValue('lightoj1031');
  await expect(file(page)).toHaveValue('1 5 1 6 0');
});

test('a file sent from Solve sets aside the one that Judge had', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge');
  await file(page).fill('1 5 0');
  await button(page, 'Solve').click();
  await row(page).fill('2\n7 8\n0');
  await button(page, /in Judge/).click();
  await expect(file(page)).toHaveValue('2\n7 8\n0');
  await button(page, 'Bring it back').click();
  await expect(file(page)).toHaveValue('1 5 0');
});

test('an opened case says which it is, and the list returns to it', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge');
  await file(page).fill(`${'1 5\n'.repeat(299)}1 6\n0`);
  const list = page.getByRole('region', { name: '300 cases' });
  await list.press('End');
  await button(list, /^Case 300 /).click();
  await expect(page.getByText('Case 300 of the input for UVa 10891')).toBeVisible();
  await page.goBack();
  await expect(button(list, /^Case 300 /)).toBeInViewport();
});

test('a file stays with its format while a pack is checked under another', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge&tool=pack');
  await file(page).fill('1 5 0');
  await page.getByLabel('Format').selectOption('cses1097');
  await button(page, 'Check my output for this pack').click();
  await expect(page.getByText('Test pack, seed 1')).toBeVisible();
  await page.getByLabel('Format').selectOption('uva10891');
  await expect(file(page)).toHaveValue('1 5 0');
});

test('the sample, an edited example and a new match each leave a way back', async ({ page }) => {
  const bringBack = () => button(page, 'Bring it back').click();
  await page.goto('#/game-of-sum?view=judge');
  await file(page).fill('1 5 0');
  await button(page, 'Use the sample').click();
  await bringBack();
  await expect(file(page)).toHaveValue('1 5 0');

  await page.goto('#/coins');
  await row(page).fill('4 5 1 9');
  await button(page, /^4 5 1 3/).click();
  await page.getByLabel('k, the most').fill('2');
  await bringBack();
  await expect(row(page)).toHaveValue('4 5 1 9');
  await expect(page.getByLabel('k, the most')).toHaveValue('1');

  await page.goto('#/game-of-sum?view=play&side=both');
  await choose(page, 'take the last number');
  await expect(readout(page)).toContainText('l = 1, r = 3');
  await heatmap(page).press('ArrowDown');
  await button(page, 'Play from here').click();
  await expect(turns(page)).toHaveCount(0);
  await bringBack();
  await expect(turns(page)).toHaveText([/take the last number/]);
});

test('what another tab typed is set aside, not lost, when this one types', async ({
  page,
  context,
}) => {
  await page.goto('');
  await row(page).fill('1 1');
  const other = await context.newPage();
  await other.goto('');
  await row(other).fill('2 2 2');
  await expect
    .poll(() => page.evaluate(() => localStorage['gamedp.v2.draft.game-of-sum']))
    .toContain('2 2 2');
  await other.close();
  await row(page).pressSequentially(' 1');
  await bringBackEarlier(page, '2 2 2');
  await expect(row(page)).toHaveValue('2 2 2');
  await bringBackEarlier(page, '1 1 1');
  await expect(row(page)).toHaveValue('1 1 1');
});

test('an edit to our solution is kept, and so is the program that it took the place of', async ({
  page,
}) => {
  const program = page.getByRole('textbox', { name: 'Your program' });
  await page.goto('#/game-of-sum?view=judge&tool=run');
  await program.fill('// mine');
  await page.goto('#/game-of-sum?view=learn&lesson=code');
  await expect(heatmap(page)).toBeVisible();
  await page.getByText('Show a solution').click();
  await button(page, 'Send to Judge').click();
  await program.press('ControlOrMeta+Home');
  await page.keyboard.type('// edited');
  await page.goBack();
  await button(page, 'Test my own program').click();
  await expect(program).toContainText('// edited');
  await bringBackEarlier(page, '// mine');
  await expect(program).toHaveText('// mine');
});
