import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, onTestFinished } from 'vitest';
import { fromRoot } from '../../../web/scripts/paths.ts';

export const COMMAND = fromRoot('lib/gamedp.js');

export function gamedp(args: string[], input: string | Uint8Array = '', command = COMMAND) {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], options);
  return { status, stdout, stderr };
}

/** Runs `gamedp serve` until the test ends, and gives the address that it prints. */
export async function serve(args: string[], command = COMMAND): Promise<string> {
  const server = spawn(process.execPath, [command, 'serve', ...args]);
  onTestFinished(() => void server.kill());
  for await (const line of createInterface(server.stdout)) return line;
  throw new Error('gamedp serve printed no address.');
}

/** A folder outside the checkout, removed after the file's tests. */
export function scratchFolder(): (...parts: string[]) => string {
  const folder = mkdtempSync(join(tmpdir(), 'gamedp-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (...parts) => join(folder, ...parts);
}
