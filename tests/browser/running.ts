// How the tests of Judge → My program paste a program and read its verdict.
import { button, expect, region, test, watch } from './site.ts';

export const toolAt = (format) => `#/${format}?view=judge&tool=run`;
export const editor = (page) => page.getByRole('textbox', { name: 'Your program' });
export const result = (page) => region(page, 'Verdict');
export const verdict = (page) => result(page).getByRole('status');
export const theirTable = (page) => region(page, 'Your program’s table');

export async function paste(page, source) {
  await editor(page).press('ControlOrMeta+a');
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, source);
}

export async function run(page, format, source) {
  await page.evaluate((hash) => location.assign(hash), toolAt(format));
  await expect(page.getByLabel(/format/i).first()).toHaveValue(format);
  await paste(page, source);
  await button(page, 'Run').click();
  await expect(button(page, 'Stop')).toBeHidden({ timeout: 170_000 });
}

/** The tests of a group share one tab, so that the compilers are loaded once. */
export function shareOneTab(keep) {
  test.describe.configure({ mode: 'default' });
  let [page, faults] = [undefined, []];
  test.beforeAll(async ({ browser, site }) => {
    page = await browser.newPage();
    faults = watch(page);
    await page.goto(site.url + toolAt('uva10891'));
    keep(page);
  });
  test.afterEach(() => expect(faults).toEqual([]));
  test.afterAll(() => page.close());
}
