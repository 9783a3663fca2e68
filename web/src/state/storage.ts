// The keys and their fields are in `docs/links.md`.
import { signal } from '@preact/signals';
import { dropFilesBut, fetchFiles, shelve, shelved } from './large-files.ts';
import { type Source, type TextSource, typed } from './source.ts';

export type Stored = Record<string, unknown>;
/** `sessionStorage` belongs to this tab, and outlasts a reload. */
type Area = 'sessionStorage' | 'localStorage';

const prefix = 'gamedp.';

export const storageFault = signal<'storage.failed' | 'storage.fileLost' | undefined>(undefined);

function reportFailure() {
  storageFault.value = 'storage.failed';
}

export const serialise = (record: object) =>
  JSON.stringify(record, (_, value) =>
    value?.kind === 'file' ? { shelved: shelve(value, reportFailure) } : value,
  );

export const filesNamedIn = (json: string) => json.match(/(?<=\{"shelved":")[\w-]+/g) ?? [];

/** Storage may be blocked, full or hold anything at all; none of that may break the page. */
export function load(area: Area, key: string): Stored | undefined {
  try {
    const json = window[area].getItem(prefix + key);
    return json === null ? undefined : Object(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function save(area: Area, key: string, record: object): void {
  try {
    window[area].setItem(prefix + key, serialise(record));
  } catch {
    reportFailure();
  }
}

export function remove(area: Area, key: string): void {
  try {
    window[area].removeItem(prefix + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** The keys that this tab, or any, has written. */
export function storedKeys(): string[] {
  try {
    const keys = new Set([...Object.keys(sessionStorage), ...Object.keys(localStorage)]);
    return [...keys].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  } catch {
    return [];
  }
}

export const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** A large text that is gone comes back empty, so that nothing else is taken for it. */
export function asTextSource(value: unknown): TextSource | undefined {
  const stored: Stored = Object(value);
  if (typeof stored.text === 'string') return typed(stored.text);
  if (typeof stored.shelved !== 'string') return undefined;
  const file = shelved(stored.shelved);
  if (!file) storageFault.value = 'storage.fileLost';
  return file ?? typed('');
}

export function asSource(value: unknown): Source | undefined {
  const fields: Stored = Object(Object(value).fields);
  const [seed, count, low, high] = [fields.seed, fields.count, fields.low, fields.high].map(asText);
  if (seed && count && low && high) return { kind: 'seeded', fields: { seed, count, low, high } };
  return asTextSource(value);
}

/** Fetches the large texts that stored records name, so that records can be read at once. */
export async function prepareStorage(): Promise<void> {
  try {
    const records = [sessionStorage, localStorage].flatMap((area) =>
      Object.entries(area).filter(([key]) => key.startsWith(prefix)),
    );
    const namedBy = (some: typeof records) => some.flatMap(([, json]) => filesNamedIn(json));
    // What was replaced is fetched only if it is asked for.
    await fetchFiles(namedBy(records.filter(([key]) => !key.includes('.replaced.'))));
    dropFilesBut(namedBy(records)).catch(() => {});
  } catch {
    // Blocked storage holds nothing to fetch.
  }
}
