import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fromRoot } from '../../web/scripts/paths.ts';

const read = (file: string) => readFileSync(fromRoot('dist', file));
const assets = readdirSync(fromRoot('dist/assets')).map((name) => `assets/${name}`);
const firstLoad = ['index.html', 'icon.svg', ...assets];

test('the first load is at most 250 kB gzipped', () => {
  const size = firstLoad.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  expect(assets.filter((file) => file.endsWith('.wasm'))).toHaveLength(1);
  expect(size).toBeLessThanOrEqual(250_000);
});

test('the service worker keeps the whole site, and not the single file', () => {
  const kept = String(read('sw.js')).match(/(?<=url:")[^"]+/g) ?? [];
  expect(kept.sort()).toEqual([...firstLoad, 'licenses.txt', 'manifest.webmanifest'].sort());
});

test.each(['licenses.txt', 'gamedp.html'])('%s carries the licence notices', (file) => {
  const text = String(read(file));
  for (const name of [
    'preact',
    'd3-zoom',
    'fflate',
    'workbox-core',
    'Emscripten',
    'musl',
    'LLVM',
  ]) {
    expect(text).toContain(`==== ${name} `);
  }
  expect(text).toContain(readFileSync(fromRoot('node_modules/preact/LICENSE'), 'utf8').trim());
});

test.each(['index.html', 'gamedp.html'])('%s has a strict policy before any script', (file) => {
  const [beforeScripts = ''] = String(read(file)).split('<script');
  expect(beforeScripts).toContain(`"Content-Security-Policy" content="default-src 'none';`);
  expect(beforeScripts).not.toMatch(/'unsafe-(inline|eval)'/);
});
