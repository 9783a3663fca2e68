import { unzipSync } from 'fflate';
import { button, downloaded, expect, region, status, test } from './site.ts';

const input = (page) => page.getByLabel('Input file');
const output = (page) => page.getByLabel('Expected output');

test('keeps the pasted file when the format is chosen after it', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge');
  await expect(output(page)).toHaveValue('7\n10\n');
  await input(page).fill('2\n3\n1 1 2\n4\n3 4');
  await page.getByLabel('Format').selectOption('hdu4111');
  await expect(output(page)).toHaveValue('Case #1: Alice\n');
  await expect(page.getByRole('alert')).toContainText('Case 2 is cut short: 2 numbers are missing');
  expect(String(await downloaded(page, 'Download'))).toBe('Case #1: Alice\n');
});

test('lists 4,000 cases from a UTF-16 file, and opens the last', async ({ page }) => {
  await page.goto('#/alice-and-bob?view=judge');
  const text = `\uFEFF4000\r\n${'1\r\n1\r\n'.repeat(3999)}2\r\n3 4\r\n`;
  await page.locator('input[type=file]').setInputFiles({
    name: 'in.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(text, 'utf16le'),
  });
  const list = page.getByRole('region', { name: '4000 cases' });
  await expect(button(list, /^Case 1 /)).toBeVisible();
  expect(await list.getByRole('button').count()).toBeLessThan(60);
  await list.press('End');
  await button(list, /^Case 4000 /).click();
  await expect(page.getByLabel('The blackboard')).toHaveValue('3 4');
  await expect(status(page)).toHaveText('Bob wins');
  await page.goBack();
  await expect(list).toBeVisible();
});

test('goes from a wrong output on the pack to the explained cell', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('#/game-of-sum?view=judge&tool=pack');
  const answers = String(await downloaded(page, 'Download its answers'));
  await button(page, 'Check my output for this pack').click();
  const theirs = page.getByLabel('Your program’s output');
  async function paste(text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await theirs.press('ControlOrMeta+a');
    await theirs.press('ControlOrMeta+v');
  }
  await paste(answers);
  await expect(status(page)).toContainText('cases are right');
  await paste(answers.replaceAll('-', ''));
  await expect(page.getByText('consistent with printing the absolute value')).toBeVisible();
  await expect(page.locator('.comparison dd')).toHaveText(['-1', '-1', '1']);
  await button(page, 'Open its table').click();
  await expect(region(page, 'Explanation')).toContainText('take the only number: -1 - 0 = -1');
});

test('tells a wrong presentation from a wrong value', async ({ page }) => {
  await page.goto('#/alice-and-bob?view=judge&tool=check');
  await page.getByLabel('Your program’s output').fill('Case 1: Alice\nCase 2: Bob\nCase 3: Bob');
  await expect(status(page)).toContainText('No value is wrong');
  await expect(page.getByText('“Case 1: Alice” should be “Case #1: Alice”')).toBeVisible();
});

test('works out a pasted table and opens its earliest wrong cell', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge&tool=table');
  await page
    .getByLabel('The table that')
    .fill('0 0 0 0 0\n0 4 4 -6 99\n0 0 -10 -10 -13\n0 0 0 -20 8\n0 0 0 0 7');
  await expect(status(page)).toContainText(
    '2 cells differ, of 10. The earliest in fill order is l = 3, r = 4',
  );
  await expect(region(page, 'Explanation')).toContainText('Your table has 8 here');
  await expect(region(page, 'Explanation')).toContainText('total(3,4)');
  await page.getByLabel('It holds').selectOption({ label: 'Margin' });
  await expect(status(page)).toContainText('6 cells differ');
});

test('tells a setter what the sample fails to catch', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge&tool=audit&format=lightoj1031');
  await expect(page.getByText('Not caught: taking from the left end only')).toBeVisible();
  await input(page).fill('1\n1\n10000');
  await expect(status(page)).toContainText('does not keep');
});

test('a format with one case a file gets a zip', async ({ page }) => {
  await page.goto('#/coins?view=judge&tool=pack&format=usaco-game1');
  const names = Object.keys(unzipSync(await downloaded(page, 'Download the zip')));
  expect(names.slice(0, 3)).toEqual(['01.in', '01.out', '02.in']);
});

test('lists its own pack of files without a warning, and takes their outputs at once', async ({
  page,
}) => {
  await page.goto('#/coins?view=judge&tool=pack&format=usaco-game1');
  await expect(page.getByText('cp "$f" game1.in')).toBeVisible();
  const zipped = Object.entries(unzipSync(await downloaded(page, 'Download the zip')));
  const outputs = zipped
    .filter(([name]) => name.endsWith('.out'))
    .map(([name, bytes]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(bytes.slice(0, -1)),
    }));
  await button(page, 'Check my output for this pack').click();
  await page.locator('.tool input[type=file]').setInputFiles(outputs.reverse());
  await expect(status(page)).toContainText(`All ${outputs.length} cases are right`);
  await page.goto('#/coins?view=judge&tool=answers&format=usaco-game1');
  const list = page.getByRole('region', { name: `${outputs.length} cases` });
  await expect(page.getByText('after the last case')).toBeHidden();
  await button(list, /^Case 2 /).click();
  await expect(region(page, 'Explanation')).toContainText('total(1,2)');
});

test('opens a judge’s file that was pasted as one game', async ({ page }) => {
  await page.goto('#/game-of-sum');
  await page.getByRole('textbox').first().fill('2\n6 3\n1\n-2\n0');
  await button(page, 'Open it in Judge').click();
  await expect(output(page)).toHaveValue('9\n-2\n');
});

test('a table is checked against the case on which the output is wrong, with its input in view', async ({
  page,
}) => {
  await page.goto('#/game-of-sum?view=judge&tool=check');
  await page.getByLabel('Input file').fill('1 3\n1 4\n3 3 -5 4\n0');
  await page.getByLabel('Your program’s output').fill('3 4 1');
  await expect(page.getByText(/Case 3/)).toBeVisible();
  await button(page, 'Check my table').click();
  await page.getByLabel('The table that').fill('3 8 2\n0 -5 1\n0 0 4');
  await expect(page.locator('.case-input')).toHaveText('The input of case 33 -5 4');
  await expect(status(page)).toContainText('The earliest in fill order is l = 2, r = 3');

  await page.getByLabel('For case').fill('1');
  await expect(page.locator('.case-input pre')).toHaveText('3');
  await expect(status(page)).toHaveClass(/bad/);
  await button(page, 'Take case 3').click();
  await expect(page.locator('.case-input pre')).toHaveText('3 -5 4');
});

test('with no case named, a table is checked against the one that it fits', async ({ page }) => {
  await page.goto('#/game-of-sum?view=judge&tool=table');
  await page.getByLabel('Input file').fill('1 5\n2 3 4\n3 3 -7 12\n0');
  await page.getByLabel('The table that').fill('3 10 8\n0 -7 19\n0 0 12');
  await expect(page.locator('.case-input pre')).toHaveText('3 -7 12');
  await expect(status(page)).toHaveText('All 6 cells compared are right.');
  await page.getByLabel('For case').fill('1');
  await expect(page.getByText('it may be for another case')).toBeVisible();
});

test('For setters promises wrong solvers only where there are some', async ({ page }) => {
  for (const [game, count] of [
    ['game-of-sum', 1],
    ['cses1730', 0],
  ]) {
    await page.goto(`#/${game}?view=judge&tool=audit`);
    await expect(page.getByLabel('Format')).toHaveValue(count ? 'uva10891' : game);
    await expect(page.getByText('wrong solvers')).toHaveCount(count);
  }
});
