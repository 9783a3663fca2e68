import { defineConfig } from '@playwright/test';

/** Other browsers, compilers, sweeps over every view, and tests that are tagged. */
const long = /(other-browsers|run|pairs|obstacles|access)\.spec|@long/;

export default defineConfig({
  testDir: '.',
  outputDir: '../../.build/playwright',
  projects: [
    { name: 'quick', grepInvert: long },
    { name: 'long', grep: long },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine fails no test: speed belongs in the benchmark.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        '--disable-gpu',
        '--disable-background-networking',
        '--disable-component-update',
        // Without this, the headless shell dies where a program's stray address should be a trap.
        '--js-flags=--wasm-enforce-bounds-checks',
      ],
    },
  },
});
