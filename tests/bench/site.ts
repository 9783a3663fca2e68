// What the benchmark does on the built site.

import type { Page } from '@playwright/test';
import { uniformFields } from './core.ts';

const mark = 'table-painted';

async function paintedAt(page: Page): Promise<number> {
  const startTime = (name: string) => performance.getEntriesByName(name)[0]?.startTime ?? 0;
  return (await page.waitForFunction(startTime, mark, { polling: 100 })).jsonValue();
}

/** Seconds from asking the loaded page for a uniform row until its table is painted in full. */
export async function openTable(page: Page, count: number): Promise<number> {
  await page.goto('/#/game-of-sum');
  await page.locator('canvas.heatmap').scrollIntoViewIfNeeded();
  await paintedAt(page);
  const start = await page.evaluate(
    (hash) => {
      performance.clearMarks();
      location.hash = hash;
      return performance.now();
    },
    `#/game-of-sum?${new URLSearchParams(uniformFields(count))}`,
  );
  return ((await paintedAt(page)) - start) / 1000;
}

/** Zooms in, drags the table about, and gives the mean seconds between frames: stalls count. */
export async function frameTimeWhilePanning(page: Page): Promise<number> {
  const canvas = page.locator('canvas.heatmap');
  await canvas.scrollIntoViewIfNeeded();
  const box = await canvas.boundingBox();
  if (!box) throw new Error('The heatmap is not visible.');
  const moveTo = (across: number, down: number, steps = 1) =>
    page.mouse.move(box.x + across * box.width, box.y + down * box.height, { steps });

  await moveTo(0.6, 0.3);
  for (let notch = 0; notch < 10; notch++) await page.mouse.wheel(0, -200);
  await page.waitForTimeout(500);
  const before = await canvas.screenshot();

  const frames = await page.evaluateHandle(() => {
    const times: number[] = [];
    const record = (time: number) => {
      times.push(time);
      requestAnimationFrame(record);
    };
    requestAnimationFrame(record);
    return times;
  });
  for (let drag = 0; drag < 3; drag++) {
    await moveTo(0.8, 0.3);
    await page.mouse.down();
    await moveTo(0.3, 0.6, 40);
    await page.mouse.up();
  }
  const times = await frames.jsonValue();
  await moveTo(0.6, 0.3);
  if (before.equals(await canvas.screenshot())) throw new Error('Dragging moved nothing.');
  return ((times.at(-1) ?? NaN) - (times[0] ?? NaN)) / (times.length - 1) / 1000;
}
