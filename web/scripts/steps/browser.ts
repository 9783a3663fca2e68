import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { runPackage } from '../shell.ts';
import { found, pathOf } from '../tools/system.ts';

/** The tests skip a browser that has no path. */
export async function testInBrowsers(project: 'quick' | 'long'): Promise<void> {
  // A snap cannot see the system's temporary folder, where profiles and downloads would go.
  const hasSnap = ['firefox', 'chromium'].some((name) => existsSync(`/snap/bin/${name}`));
  const scratch = mkdtempSync(join(hasSnap ? homedir() : tmpdir(), 'gamedp-'));
  await runPackage(
    'playwright',
    ['test', '-c', 'tests/browser/playwright.config.ts', '--project', project],
    {
      CHROMIUM_PATH: found.get('chromium-shell') ?? (await pathOf('chromium')),
      FIREFOX_PATH: found.get('firefox') ?? '',
      WEBKIT_DRIVER_PATH: found.get('webkit') ?? '',
      TMPDIR: scratch,
    },
  ).finally(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
}
