import { readFile } from 'node:fs/promises';
import { instantiate } from '../src/solver/module.ts';
import type { Core, FormatInfo } from '../src/solver/types.ts';

let started: Promise<Core> | undefined;

/** The module, which the build puts beside the bundle. */
export function loadCore(): Promise<Core> {
  started ??= readFile(new URL('gamedp.wasm', import.meta.url))
    .then((bytes) => WebAssembly.compile(bytes))
    .then((compiled) => instantiate(compiled));
  return started;
}

export function formatsOf(core: Core): FormatInfo[] {
  return core.games().flatMap((game) => game.formats);
}

export function findFormat(core: Core, name: string): FormatInfo | undefined {
  return formatsOf(core).find(({ id, aliases }) => [id, ...aliases].includes(name.toLowerCase()));
}
