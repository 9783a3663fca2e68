import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { fromRoot } from '../../web/scripts/paths.ts';

export const dist = fromRoot('dist');
export const onDisk = (name) => pathToFileURL(fromRoot('dist', name)).href;
const subPath = '/class/game-dp';

/** Serves a folder under a sub-path with no special headers, as GitHub Pages does. */
export async function host(folder = dist) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${subPath}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Lists a page's uncaught errors, breaches of the CSP, requests to another origin, and texts that
 * are given no value for a placeholder.
 */
export function watch(page) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (/Content.Security.Policy|was given no \{/.test(message.text())) faults.push(message.text());
  });
  page.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    const foreign =
      protocol.startsWith('http') &&
      !request.isNavigationRequest() &&
      origin !== new URL(page.url()).origin;
    if (foreign) faults.push(request.url());
  });
  return faults;
}

/** Every test also fails on any of those. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await host();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  page: async ({ page }, use) => {
    const faults = watch(page);
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const status = (page) => page.getByRole('status');
export const row = (page) => page.getByLabel('The row');
export const heatmap = (page) => page.locator('canvas.heatmap');
export const readout = (page) => page.locator('.readout');
export const painted = (page) =>
  page.waitForFunction(() => performance.getEntriesByName('table-painted').length > 0);
export const openMenu = (page) => page.locator('.menu summary').click();

/** Opens a game from the chooser, by its id or its name. */
export async function chooseGame(page, name) {
  await button(page, /^More games/).click();
  await page.getByLabel('Search the games').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Brings back, through the menu, the newest of the earlier work that shows this text. */
export async function bringBackEarlier(page, text) {
  await openMenu(page);
  await button(page, 'Earlier work').click();
  const item = page.getByRole('dialog').locator('section', { hasText: text });
  await button(item.first(), 'Bring it back').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** What a button copies. */
export async function copied(page, name) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

/** Pastes over a box's text, as a person does. */
export async function paste(box, text) {
  await box.page().context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await box.page().evaluate((given) => navigator.clipboard.writeText(given), text);
  await box.press('ControlOrMeta+a');
  await box.press('ControlOrMeta+v');
}

/** Positive numbers that compress badly, so that a few thousand are too long for a link. */
export const varied = (count) =>
  Array.from({ length: count }, (_, index) => 1 + ((index * index * 7919) % 1000003));
export const winsByAll = (numbers) =>
  `Alice wins by ${numbers.reduce((sum, number) => sum + number)}`;
