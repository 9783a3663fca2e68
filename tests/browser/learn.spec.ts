import { button, expect, heatmap, openMenu, painted, region, row, status, test } from './site.ts';

const lesson = (page) => region(page, 'Lesson');
const cell = (page, l, r) => page.getByLabel(`l = ${l}, r = ${r}`, { exact: true });
const remark = (page) => region(page, 'Your table').locator('p[aria-live]');

test('the first screen leads to the lesson, whose steps are places to go back to', async ({
  page,
}) => {
  await page.goto('');
  await expect(page.getByText('UVa 10891')).toBeVisible();
  await row(page).fill('5 -3 2');
  await button(page, 'Start the lesson').click();
  await expect(lesson(page).locator('.sample pre').last()).toHaveText('7\n10');
  await button(page, 'Next: Why 7 and not 13').click();
  await expect(lesson(page).getByRole('heading')).toBeFocused();
  await button(lesson(page), 'Bob’s turn, after her 4').click();
  await expect(status(page)).toHaveText('Alice wins by 7');
  await expect(page.locator('.board .chip:not(.gone)')).toHaveText(['-10', '-20', '7']);
  await expect(page.locator('.readout')).toHaveText('l = 2, r = 4 → -3');
  await page.reload();
  await expect(lesson(page)).toContainText('Step 2 of');
  await button(page, 'Back to mine').click();
  await expect(row(page)).toHaveValue('5 -3 2');
  await openMenu(page);
  await button(page, 'Help').click();
  await expect(page.getByRole('dialog')).toContainText('Alice moves first');
});

for (const [game, lang] of [
  ['game-of-sum', 'zh'],
  ['alice-and-bob', 'en'],
  ['coins', 'en'],
  ['stones', 'zh'],
  ['wythoff', 'en'],
  ['custom', 'en'],
  ['cses1730', 'zh'],
  ['leetcode2029', 'en'],
]) {
  test(`every step of ${game} is drawn in ${lang}, with no markup left`, async ({ page }) => {
    await page.goto(`#/${game}?view=learn&lang=${lang}`);
    await painted(page);
    const steps = await page.locator('.contents ol button').all();
    expect(steps.length).toBeGreaterThanOrEqual(5);
    for (const step of steps) {
      await step.click();
      await expect(page.locator('.lesson h2')).toContainText(
        await step.locator('.what').textContent(),
      );
      await expect(page.locator('.lesson')).not.toContainText(/[$`]|\*\*|undefined/);
    }
  });
}

const goldPixels = (page) =>
  heatmap(page).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red === 255 && data[at + 1] === 198).length;
  });

test('pointing at a term lights the cells that it reads on the user’s own input', async ({
  page,
}) => {
  await page.goto('#/game-of-sum?input=9+-8+7&view=learn&lesson=transition');
  await expect(lesson(page)).toContainText('margin(1,3) = max(');
  await button(lesson(page), /take everything/).hover();
  await expect(lesson(page)).toContainText('it reads no cell');
  await expect.poll(() => goldPixels(page)).toBe(0);
  await button(lesson(page), /take places l to k/).hover();
  await expect(lesson(page)).toContainText('it reads (l = 2, r = 3), (l = 3, r = 3).');
  await expect.poll(() => goldPixels(page)).toBeGreaterThan(0);
});

test('typed rules give their own recurrence', async ({ page }) => {
  const rules =
    'input n\nstate h\nstart (n)\nmove (h-1) if h >= 1\nmove (h-k) for k in 3..4 if k <= h';
  await page.goto(
    `#/custom?${new URLSearchParams({ rules, input: '9', view: 'learn', lesson: 'transition' })}`,
  );
  const lines = page.locator('.recurrence button');
  await expect(lines).toHaveText(['¬win(h−1)ifh≥1', '¬win(h−k)forkin3..4ifk≤h']);
  await lines.last().hover();
  await expect(lesson(page)).toContainText('it reads (h = 6), (h = 5).');
});

test('the code is folded, and stepping marks the line that fills the cell', async ({ page }) => {
  await page.goto('#/coins?input=4+5+1&k=1&view=learn&lesson=code&step=3');
  await expect(page.locator('mark')).toBeHidden();
  await page.getByText('Show a solution').click();
  await expect(page.locator('mark')).toHaveText('margin[l][l] = a[l];');
  await button(page, 'Step forward').click();
  await expect(page.locator('mark')).toHaveText('margin[l][r] = std::max(left, right);');
});

test('a table is filled by keyboard, in any order that the recurrence allows', async ({ page }) => {
  const enter = async (text, said) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
    await expect(remark(page)).toContainText(said);
  };
  await page.goto('#/game-of-sum?input=4+-10+-20&view=learn&lesson=fill');
  await expect(status(page)).toHaveText('Who wins?');
  await cell(page, 1, 2).focus();
  await enter('14', 'Not yet: this cell reads (l = 1, r = 1), (l = 2, r = 2)');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('ArrowDown');
  await enter('-10', 'Right');
  await expect(cell(page, 1, 1)).toBeFocused();
  await enter('4', 'l = 1, r = 1 holds 4');
  await enter('-20', 'l = 3, r = 3 holds -20');
  await enter('-6', 'Not -6');
  await expect(page.locator('.fill .lit')).toHaveCount(2);
  await expect(remark(page)).not.toContainText('14');
  await button(page, 'Show the value').press('Enter');
  await expect(remark(page)).toContainText('margin(1,2) = max(14, -6, -14) = 14');
  await page.reload();
  await expect(page.getByText('4 of 6 cells filled')).toBeVisible();
  await cell(page, 2, 3).focus();
  await enter('10', 'holds 10');
  await enter('14', 'The table is complete');
  await expect(status(page)).toHaveText('Alice wins by 14');
  await button(page, 'Start again').click();
  await expect(status(page)).toHaveText('Who wins?');
  await button(page, 'Bring it back').click();
  await expect(page.getByText('6 of 6 cells filled')).toBeVisible();
});

test('a filled table shows the recurrence of its own values, and keeps a wrong one marked', async ({
  page,
}) => {
  await page.goto('#/game-of-sum?input=4+-10&view=learn&lesson=fill&layer=total');
  await expect(lesson(page).locator('.recurrence')).toHaveText([/^total/]);
  await cell(page, 1, 1).fill('5');
  await cell(page, 2, 2).fill('-10');
  await page.keyboard.press('Enter');
  await expect(remark(page)).toContainText('Right');
  await expect(cell(page, 1, 1)).toHaveAttribute('aria-invalid', 'true');
  await page.goto('#/stones?input=1+2&heap=3+4&view=learn&lesson=fill');
  await expect(lesson(page)).toContainText('The mex is');
  await expect(lesson(page).locator('.recurrence')).toHaveCount(0);
});

test('a table of wins and losses takes letters, and does not ask for an alias', async ({
  page,
}) => {
  await page.goto('#/alice-and-bob?input=3&view=learn&lesson=fill');
  await expect(page.locator('.fill input')).toHaveCount(4);
  await page.getByLabel('ones = 0, steps = 0').focus();
  for (const [count, letter] of [...'lWlw'].entries()) {
    await page.keyboard.type(`${letter}\n`);
    await expect(page.getByText(`${count + 1} of 4 cells`)).toBeVisible();
  }
});

test('hidden answers hide the lesson, and Play can hide its table', async ({ page }) => {
  await page.goto('#/game-of-sum?view=play');
  await button(page, 'Hide the table').click();
  await expect(page.locator('.readout')).toContainText('not filled yet');
  await page.goto('#/game-of-sum?view=learn&lesson=shortcut&hide=1');
  await expect(lesson(page)).toContainText('The lesson is hidden');
  await button(page, 'Show the answers').click();
  await expect(lesson(page)).toContainText('Her best move');
});
