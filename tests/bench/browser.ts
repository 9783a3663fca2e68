import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { fromRoot } from '../../web/scripts/paths.ts';

/** Runs `work` in a fresh tab, with nothing cached from the one before. */
export type InTab = <Value>(work: (page: Page) => Promise<Value>) => Promise<Value>;

/** Serves the built site and `extraFiles`, by path, to a Chromium that lasts as long as `work`. */
export async function withBrowser<Value>(
  extraFiles: Record<string, string | Uint8Array>,
  work: (inTab: InTab) => Promise<Value>,
): Promise<Value> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  const site = sirv(fromRoot('dist'));
  const server = createServer((request, response) => {
    const extra = extraFiles[request.url ?? ''];
    if (extra === undefined) site(request, response);
    else response.end(extra);
  });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return await work(async (use) => {
      const viewport = { width: 1440, height: 900 };
      const page = await browser.newPage({ baseURL, viewport, serviceWorkers: 'block' });
      page.setDefaultTimeout(120_000);
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await page.addInitScript('globalThis.__name = (named) => named');
      return use(page).finally(() => page.close());
    });
  } finally {
    await browser.close();
    server.close();
  }
}
