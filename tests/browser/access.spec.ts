import AxeBuilder from '@axe-core/playwright';
import { button, expect, heatmap, openMenu, painted, status, test } from './site.ts';

/** Each view, with a selector that shows it has finished loading. */
const views = [
  ['game-of-sum?input=4+-10+-20+7&step=7', '.term'],
  ['game-of-sum?seed=1&count=900&low=-9&high=9', '.term'],
  ['game-of-sum?input=1,000', '.note.error'],
  ['game-of-sum?input=4+-10+-20+7&view=play&moves=1.1.0_0.2.0', '.takes'],
  ['game-of-sum?view=play&question=5', '.question input'],
  ['alice-and-bob?input=1+1+1000000000000&lang=zh', '.term'],
  ['alice-and-bob?input=1+1+2&view=play', 'button.chalk'],
  ['game-of-sum?view=learn', '.sample'],
  ['alice-and-bob?view=learn&lesson=transition', '.lesson .formula'],
  ['game-of-sum?view=learn&lesson=order&step=5', '.stepper'],
  ['alice-and-bob?view=learn&lesson=fill', '.fill input'],
  ['wythoff?input=5+9&view=play', '.term'],
  ['stones?view=pattern&guess=h%252', '.explanation .note.error'],
  ['wythoff?view=pattern&over=inputs&sweepGuess=n-m&lang=zh', '.explanation .note.error'],
  ['game-of-sum?view=judge', '.case'],
  ['game-of-sum?view=judge&tool=check', '.card'],
  ['game-of-sum?view=judge&tool=pack', '.prose'],
  ['game-of-sum?view=judge&tool=table', '.term'],
  ['game-of-sum?view=judge&tool=audit', '.card'],
];

async function forEachView(page, check) {
  await page.addInitScript(() => {
    if (location.protocol === 'about:') return;
    localStorage['gamedp.v1.judge.output'] = '{"text":"19\\n10"}';
    localStorage['gamedp.v1.judge.table'] = '{"text":"4 14 14 7\\n-10 10 3\\n-20 27\\n7"}';
  });
  for (const [link, ready] of views) {
    await page.goto('about:blank');
    await page.goto(`#/${link}`);
    await page.locator(ready).first().waitFor();
    await check(link);
  }
  await openMenu(page);
  await check('the menu');
}

for (const colorScheme of ['light', 'dark']) {
  test(`no view has an axe violation in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await forEachView(page, async (link) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          link,
        )
        .toEqual([]);
    });
  });
}

for (const [name, width, height] of [
  ['a narrow phone', 360, 740],
  ['a laptop at 200% zoom', 640, 360],
]) {
  test(`no view overflows ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await forEachView(page, async (link) => {
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), link)
        .toBeLessThanOrEqual(width);
    });
  });
}

test('large type enlarges the page and is remembered', async ({ page }) => {
  await page.goto('');
  const size = () =>
    status(page).evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize));
  await painted(page);
  const usual = await size();
  await openMenu(page);
  await page.getByLabel('Large type').check();
  await page.reload();
  await expect.poll(size).toBeGreaterThan(1.3 * usual);
});

test.describe('a dense touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true });
  test('gets a canvas of device pixels that zooms by pinching', async ({ page, context }) => {
    await page.goto('#/game-of-sum?seed=1&count=300&low=-9&high=9');
    await painted(page);
    expect(await heatmap(page).evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
    await expect(page.getByText(/^Summary/)).toBeVisible();
    await heatmap(page).scrollIntoViewIfNeeded();
    const { x, y } = await heatmap(page).boundingBox();
    const touch = await context.newCDPSession(page);
    for (const [type, gap] of [
      ['touchStart', 10],
      ['touchMove', 40],
      ['touchMove', 120],
    ]) {
      const touchPoints = [-gap, gap].map((offset, id) => ({
        id,
        x: x + 180 + offset,
        y: y + 150,
      }));
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByText(/^Summary/)).toBeHidden();
    await button(page, 'Fit').click();
    await expect(page.getByText(/^Summary/)).toBeVisible();
  });
});
