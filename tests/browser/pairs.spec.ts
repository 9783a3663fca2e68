// Programs in the styles that people write, each as it is and with one slip.
import type { Page } from '@playwright/test';
import { pairs } from '../web/programs/pairs.ts';
import { sourceOf } from '../web/programs/verdicts.ts';
import { result, run, shareOneTab, theirTable, verdict } from './running.ts';
import { expect, test } from './site.ts';

/** All that the page says about the cause: its clues, and its finding about the table. */
const causeIn = (page) =>
  result(page)
    .getByRole('listitem')
    .or(theirTable(page).getByText(/The first wrong|The entry for the start/));

for (const ending of ['.cpp', '.py']) {
  test.describe(`${ending} programs`, () => {
    let page: Page;
    shareOneTab((tab) => {
      page = tab;
    });

    for (const [file, { slip, cause }] of Object.entries(pairs)) {
      if (!file.endsWith(ending)) continue;
      const [format] = file.split('_');
      const source = sourceOf(`pairs/${file}`);

      test(`${file} passes`, async () => {
        await run(page, format, source);
        await expect(verdict(page)).toHaveText(/^Passed/);
        await expect(causeIn(page)).toHaveCount(0);
      });

      test(`${file} is caught with its slip`, async () => {
        expect(source.split(slip[0])).toHaveLength(2);
        await run(page, format, source.replace(...slip));
        await expect(verdict(page)).toHaveText(/^(Wrong answer|Crashed|Time limit)/);
        const said = await causeIn(page).allInnerTexts();
        expect(said.length > 0).toBe(cause !== undefined);
        for (const text of said) expect(text).toMatch(cause);
      });
    }
  });
}
