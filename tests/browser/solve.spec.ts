import { button, expect, heatmap, painted, readout, region, row, status, test } from './site.ts';

test('opens on a solved sample, all in view on a laptop', async ({ page }) => {
  await page.goto('');
  await expect(status(page)).toHaveText('Alice wins by 7');
  await expect(page.locator('.totals')).toContainText('Alice -6');
  await expect(page.locator('.slot .owner')).toHaveText(['Alice 1', 'Alice 3', 'Bob 4', 'Bob 2']);
  for (const part of [row(page), status(page), heatmap(page), region(page, 'Explanation')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test('solves as one types, and keeps the last good result as stale', async ({ page }) => {
  await page.goto('');
  await row(page).fill('1 -1 -1 1');
  await expect(status(page)).toHaveText('Draw');
  // A slow verdict comes ahead of its table, and only a finished result is kept.
  await expect(readout(page)).toHaveText('l = 1, r = 4 → 0');
  await row(page).fill('1 2\n３ 3.5');
  await expect(page.getByRole('alert')).toContainText(
    'Line 2, column 3: “3.5” is not a whole number',
  );
  await expect(page.getByText(/^Stale/)).toBeVisible();
  await expect(status(page)).toHaveText('Draw');
  await button(page, 'Select it').click();
  await page.keyboard.type('4');
  await expect(status(page)).toHaveText('Alice wins by 10');
});

test('never guesses at commas or at a leading count', async ({ page }) => {
  await page.goto('#/game-of-sum?input=2%0A1,000+5');
  await button(page, 'They mark thousands').click();
  await expect(status(page)).toHaveText('Alice wins by 1007');
  await button(page, 'Drop it').click();
  await expect(row(page)).toHaveValue('1000 5');
  await row(page).fill('100,200');
  await button(page, 'They separate numbers').click();
  await expect(status(page)).toHaveText('Alice wins by 300');
});

test('typed markup stays text', async ({ page }) => {
  await page.goto(`#/game-of-sum?input=${encodeURIComponent('1 <img/src=x>')}`);
  await expect(page.getByRole('alert')).toContainText('“<img/src=x>”');
  await expect(page.locator('img')).toHaveCount(0);
});

test('explains a cell, lights a move and follows it', async ({ page }) => {
  await page.goto('');
  const explanation = region(page, 'Explanation');
  const move = button(explanation, /take the first number: 4 - \(-3\) = 7/);
  await move.hover();
  await expect(page.locator('.chip.lit')).toHaveText(['4']);
  await move.click();
  await expect(page).toHaveURL(/cell=2,4/);
  await expect(explanation.locator('.best')).toHaveCount(2);
  await expect(page.locator('.chip.gone')).toHaveText(['4']);
  await button(page, 'Mover’s total').click();
  await expect(explanation).toContainText('total(2,4) = -23 - min(7, 7, 0, -10, -10) = -13');
});

test('a link to a cell that does not exist says so', async ({ page }) => {
  await page.goto('#/game-of-sum?input=5+3&cell=2,1');
  await expect(region(page, 'Explanation')).toContainText('This table has no cell 2,1');
  await expect(region(page, 'Explanation')).toContainText('margin(1,2)');
});

test('reduces a blackboard and names the real move', async ({ page }) => {
  await page.goto('#/alice-and-bob?input=1+5');
  const explanation = region(page, 'Explanation');
  await expect(explanation.locator('.best')).toContainText('merge 1 and 5');
  await expect(explanation).toContainText('ones (1) is odd');
  await page.goto('#/alice-and-bob?input=1+5&cell=0,1');
  await expect(explanation).toContainText('The hatched cell');
  await expect(explanation.getByRole('heading', { level: 3 })).toHaveText('ones = 1, steps = 0');
});

test('reads the table by mouse and, cell by cell, by keyboard', async ({ page }) => {
  await page.goto('#/game-of-sum?input=-999999999999');
  await painted(page);
  await heatmap(page).click();
  await expect(page).toHaveURL(/cell=1,1/);
  await expect(readout(page)).toHaveText('l = 1, r = 1 → -999999999999');
  await row(page).fill('4 -10 -20 7');
  await expect(status(page)).toHaveText('Alice wins by 7');
  await heatmap(page).focus();
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key);
  await expect(page.locator('[aria-live].unseen')).toHaveText('l = 3, r = 3 → -20');
});

test('pans and zooms exactly, 10^15 cells from the origin', async ({ page }) => {
  await page.goto('#/alice-and-bob?seed=1&count=20000&low=1000000000000&high=1000000000000');
  await expect(page.getByText('its cells come from the closed form')).toBeVisible();
  await expect(readout(page)).toHaveText('ones = 0, steps = 20000000000019999 → W: wins');
  await heatmap(page).press('ArrowLeft');
  await expect(readout(page)).toHaveText('ones = 0, steps = 20000000000019998 → L: loses');
  await button(page, 'Origin').click();
  const hoverCentre = async () => {
    await page.mouse.move(0, 0);
    await heatmap(page).hover();
  };
  await hoverCentre();
  await expect(readout(page)).toHaveText(/^ones = \d, steps = \d →/);
  const { x, y } = await heatmap(page).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
  await hoverCentre();
  await expect(readout(page)).toHaveText(/^ones = \d\d, steps = \d\d →/);
});

test('steps through the fill with keys, counting the cells read', async ({ page }) => {
  await page.goto('');
  await button(page, 'Watch the table fill').click();
  for (const key of 'lllllj') await page.keyboard.press(key);
  await expect(page.getByText('Step 5 of 10')).toBeVisible();
  await expect(region(page, 'Explanation')).toContainText('margin(1,2)');
  await page.keyboard.press(']');
  await page.keyboard.press('k');
  await expect(page.getByText('Step 10 of 10')).toBeVisible();
  await expect(button(page, 'Cubic: 20 cells read')).toBeVisible();
  await button(page, 'Running minimum: 12 cells read').click();
  await expect(page).toHaveURL(/method=running/);
  await page.reload();
  await expect(region(page, 'Explanation')).toContainText('total(1,4) = -19 - min(-6, -13) = -6');
});

test('summarises 100,000 numbers and zooms in to exact cells', async ({ page }) => {
  await page.goto('#/game-of-sum?seed=1&count=100000&low=1&high=1&cell=1001,60000');
  await expect(status(page)).toHaveText('Alice wins by 100000');
  await expect(page.getByText(/^Summary: each dot is the mean/)).toBeVisible();
  await expect(readout(page)).toHaveText('l = 1001, r = 60000 → 59000');
  expect(await page.locator('.chip').count()).toBeLessThan(40);
  await button(page, 'Start cell').click();
  await expect(page.getByText(/^Summary/)).toBeHidden();
});

test('answers a million numbers and says why there is no table', async ({ page }) => {
  await page.goto('');
  await page.getByText('Random').click();
  for (const [label, value] of [
    ['How many', '1e6'],
    ['From', '3'],
    ['To', '3'],
  ])
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, 'Generate').click();
  await expect(status(page)).toHaveText('Alice wins by 3000000');
  await expect(page.getByText('there is no table past 100000 numbers')).toBeVisible();
  await expect(page).toHaveURL(/seed=1&count=1e6&low=3&high=3/);
});

test('long work shows progress, and yields to Cancel and to newer input', async ({ page }) => {
  await page.goto('#/game-of-sum?seed=1&count=1000000&low=-1000000000000&high=-1');
  await expect(page.getByText(/about \d+ s left/)).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Try again').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, '1 2 3 4').click();
  await expect(status(page)).toHaveText('Alice wins by 10');
});

for (const [link, verdict] of [
  ['coins?input=1+1&k=1', 'Draw'],
  ['stones?input=2+3&heap=5', 'Bob wins'],
  ['wythoff?input=165580140+267914295', 'Bob wins'],
]) {
  test(`solves and draws ${link}`, async ({ page }) => {
    await page.goto(`#/${link}`);
    await expect(status(page)).toHaveText(verdict);
    await painted(page);
  });
}

test('compares coins with the unlimited rule in one click', async ({ page }) => {
  await page.goto('#/coins?input=1+1&k=1');
  await button(page, 'Compare with Game of Sum').click();
  await expect(page.getByText('As Game of Sum: Alice wins by 2')).toBeVisible();
});
