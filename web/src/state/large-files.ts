// Web storage holds a few megabytes, so a large text goes to IndexedDB, and records carry its id.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { newId } from './ids.ts';
import type { FileSource } from './source.ts';

/** Another tab's history may still name a file, so one that no record names is kept this long. */
const graceMs = 7 * 24 * 3600 * 1000;

const files = new Map<string, FileSource>();
const ids = new WeakMap<FileSource, string>();
let store: ReturnType<typeof createStore> | undefined;
const shelf = () => (store ??= createStore('gamedp.files', 'files'));

function remember(id: string, file: FileSource) {
  files.set(id, file);
  ids.set(file, id);
}

/** Stores a file if it is new, and gives its id. */
export function shelve(file: FileSource, onFailure: () => void): string {
  const known = ids.get(file);
  if (known) return known;
  const id = newId();
  remember(id, file);
  (async () => set(id, file, shelf()))().catch(onFailure);
  return id;
}

/** A file that has been shelved or fetched since the page opened. */
export const shelved = (id: string) => files.get(id);

/** A file that cannot be fetched is reported by whoever then misses it. */
export async function fetchFiles(wanted: string[]): Promise<void> {
  const fetchOne = async (id: string) => {
    const file = files.has(id) ? undefined : await get<FileSource>(id, shelf());
    if (file) remember(id, file);
  };
  await Promise.allSettled(wanted.map(fetchOne));
}

export async function dropFilesBut(wanted: string[]): Promise<void> {
  const isOld = (id: string) => Number.parseInt(id, 10) < Date.now() - graceMs;
  const all = await keys<string>(shelf());
  await delMany(
    all.filter((id) => isOld(id) && !wanted.includes(id)),
    shelf(),
  );
}
