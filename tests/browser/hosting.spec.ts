import { cp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { button, dist, expect, host, onDisk, painted, status, test } from './site.ts';

test('the first load is at most 250 kB gzipped', async ({ page, site }) => {
  const fetched = new Set(['index.html', 'icon.svg']);
  page.on('request', (request) => {
    if (request.url().startsWith(`${site.url}assets/`))
      fetched.add(request.url().slice(site.url.length));
  });
  await page.goto('');
  await painted(page);
  await page.waitForLoadState('networkidle');
  const files = await Promise.all([...fetched].map((file) => readFile(join(dist, file))));
  expect([...fetched].filter((file) => file.endsWith('.wasm'))).toHaveLength(1);
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(250_000);
});

test('index.html from disk points to the single file, which works', async ({ page }) => {
  await page.goto(`${onDisk('gamedp.html')}#/alice-and-bob?input=3+4`);
  await expect(status(page)).toHaveText('Bob wins');
  await painted(page);
  await button(page, 'Judge').click();
  await expect(page.getByLabel('Expected output')).toHaveValue(/Case #3: Bob/);
  const index = await page.context().newPage();
  await index.goto(onDisk('index.html'));
  await index.getByRole('link', { name: 'gamedp.html' }).click();
  await expect(status(index)).toHaveText('Alice wins by 7');
});

test('the Content-Security-Policy stops injected script', async ({ context, site }) => {
  for (const url of [site.url, onDisk('gamedp.html')]) {
    const page = await context.newPage();
    await page.goto(url);
    const ran = await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'window.injected = true' }),
      );
      return 'injected' in window;
    });
    expect(ran).toBe(false);
  }
});

/** Turns a copy of the site into a later build: every asset has a new name, and the old ones are gone. */
async function redeploy(folder) {
  const assets = await readdir(join(folder, 'assets'));
  for (const file of [
    'index.html',
    'sw.js',
    ...assets.filter((name) => name.endsWith('.js')).map((name) => `assets/${name}`),
  ]) {
    let text = await readFile(join(folder, file), 'utf8');
    for (const name of assets) text = text.replaceAll(name, `next-${name}`);
    await writeFile(
      join(folder, file),
      text.replaceAll('revision:"', 'revision:"next').replace('wins by', 'now wins by'),
    );
  }
  for (const name of assets)
    await rename(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test('works offline after one visit, and can be installed', async ({ page, context }) => {
    const site = await host();
    await page.goto(site.url);
    await controlled(page);
    const devtools = await context.newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data).display).toBe('standalone');
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    site.close();
    await page.goto('about:blank');
    await page.goto(`${site.url}#/game-of-sum?input=5+3`);
    await expect(status(page)).toHaveText('Alice wins by 8');
  });

  test('a new deployment replaces the old one, which works on until reloaded, and no other', async ({
    page,
  }, info) => {
    const folder = info.outputPath('site');
    await cp(dist, folder, { recursive: true });
    const site = await host(folder);
    await page.goto(site.url);
    await controlled(page);
    // Workbox takes a cache for outdated if its name holds "-precache-" and the worker's scope, as
    // do those of the owner's other projects when this one is at the root of the host.
    const neighbour = `workbox-precache-v2-${site.url}other-project/`;
    await page.evaluate((name) => caches.open(name).then(() => {}), neighbour);
    await redeploy(folder);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect(page.getByText('A new version is ready')).toBeVisible();
    site.close();
    // Whatever Judge loads on first use comes from the old cache.
    await button(page, 'Judge').click();
    await button(page, 'A test file').click();
    await expect(page.getByLabel('Expected output')).toHaveValue('7\n10\n');
    await button(page, 'Solve').click();
    await button(page, 'Reload').click();
    await expect(status(page)).toHaveText('Alice now wins by 7');
    expect(await page.evaluate(() => caches.keys())).toContain(neighbour);
  });

  test('the Reload that a newer version’s link offers brings that version', async ({
    page,
  }, info) => {
    const folder = info.outputPath('site');
    await cp(dist, folder, { recursive: true });
    const site = await host(folder);
    await page.goto(site.url);
    await controlled(page);
    await redeploy(folder);
    await page.goto(`${site.url}#/game-of-sum?v=2`);
    await button(page.getByText('made by a newer version'), 'Reload').click();
    await expect(status(page)).toHaveText('Alice now wins by 7');
    site.close();
  });

  test(
    'a new deployment does not download an unchanged compiler again',
    { tag: '@long' },
    async ({ page }, info) => {
      const folder = info.outputPath('site');
      await cp(dist, folder, { recursive: true });
      const site = await host(folder);
      const run = async () => {
        await button(page, 'Run').click();
        await expect(status(page)).toHaveText('Does not compile', { timeout: 120_000 });
      };
      await page.goto(`${site.url}#/game-of-sum?view=judge&tool=run`);
      await controlled(page);
      await page.getByRole('textbox', { name: 'Your program' }).fill('import sys\nprint(');
      await run();
      await redeploy(folder);
      // From here on, a download would fail.
      for (const name of await readdir(join(folder, 'compilers'))) {
        if (name.endsWith('.bin')) await rm(join(folder, 'compilers', name));
      }
      await page.evaluate(async () =>
        (await navigator.serviceWorker.ready).update().then(() => {}),
      );
      await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
      await expect(page.locator('script[src*="next-"]')).toBeAttached();
      await run();
      site.close();
    },
  );
});
