import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fromRoot } from '../../web/scripts/paths.ts';
import { withBrowser } from './browser.ts';
import { compare, timed } from './comparison.ts';
import { type Result, speedResult } from './report.ts';

const rounds = 5;
const folder = fromRoot('.build/bench');

const inPage = (page: Page, source: string) => () =>
  timed(async () => {
    await page.getByRole('textbox', { name: 'Your program' }).fill(source);
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    const verdict = await page.waitForFunction(
      () => document.querySelector('.finding')?.textContent,
    );
    return String(await verdict.jsonValue());
  });

const natively = (source: string) => () =>
  timed(() => {
    const options = { cwd: folder, encoding: 'utf8' } as const;
    writeFileSync(`${folder}/pasted.cpp`, source);
    execFileSync('g++', ['-O2', 'pasted.cpp', '-o', 'pasted'], options);
    const args = [fromRoot('lib/gamedp.js'), 'run', 'uva10891', '--', './pasted'];
    return execFileSync(process.execPath, args, options);
  });

/** GCC's time depends mostly on the headers, so both usual choices are measured. */
export async function run(): Promise<Result[]> {
  mkdirSync(folder, { recursive: true });
  const lean = readFileSync(fromRoot('tests/web/programs/right.cpp'), 'utf8');
  const sources = { 'bits/stdc++.h': `#include <bits/stdc++.h>\n${lean}`, 'two headers': lean };
  return withBrowser({}, (inTab) =>
    inTab(async (page) => {
      await page.goto('#/game-of-sum?view=judge&tool=run&format=uva10891');
      // The first run loads the compiler.
      await inPage(page, lean)();
      const results: Result[] = [];
      for (const [headers, source] of Object.entries(sources)) {
        const comparison = await compare(rounds, inPage(page, source), natively(source));
        const work = `Paste to verdict, UVa 10891 in C++ with ${headers}, in Chromium`;
        results.push(speedResult(work, 'g++ -O2, then gamedp run', comparison, 1 / 3, 'within 3x'));
      }
      return results;
    }),
  );
}
