import { readFileSync } from 'node:fs';
import { instantiate } from '../common/module.ts';
import type { Core } from '../common/types.ts';

let started: Promise<Core> | undefined;

/** The module, which the build puts beside the bundle. */
export function loadCore(): Promise<Core> {
  started ??= instantiate(
    new WebAssembly.Module(readFileSync(new URL('gamedp.wasm', import.meta.url))),
  );
  return started;
}
