import { type Signal, signal } from '@preact/signals';
import { load, type Stored, save, serialise, storedKeys } from './storage.ts';

/** A record of the user's work. Only their own edit may change it. */
export interface Kept<T> {
  /** Reading it subscribes, as with a signal. */
  readonly value: T;
  /** With `replaces`, the edit does not go on from what the record holds, so that is set aside. */
  edit(patch: Partial<T>, replaces?: boolean): void;
}

/** A record as it was, and what took its place. */
export interface Replacement {
  record: string;
  before: Stored;
  after: Stored;
  /** Whether what was there came from another tab, so that the user did not see it go. */
  wasElsewhere: boolean;
}

let onReplace: ((replacement: Replacement) => void) | undefined;

export function watchReplacements(listener: typeof onReplace): void {
  onReplace = listener;
}

const records = new Map<string, { current: Signal<object>; read: (stored: Stored) => object }>();
const keyOf = (name: string) => `v2.${name}`;

function open(name: string, read: (stored: Stored) => object) {
  const own = load('sessionStorage', keyOf(name));
  const shared = own ? undefined : load('localStorage', keyOf(name));
  if (shared) save('sessionStorage', keyOf(name), shared);
  const record = { current: signal(read(own ?? shared ?? {})), read };
  records.set(name, record);
  return record;
}

const asStored = (value: object): Stored => JSON.parse(serialise(value));

/** Stores a record's new value, and gives what that replaces, which may be another tab's edit. */
function write(name: string, next: object, replaces: boolean): Replacement[] {
  const [key, record] = [keyOf(name), records.get(name)];
  const [own, shared] = [load('sessionStorage', key), load('localStorage', key)];
  const known = record?.current.peek() ?? own ?? shared ?? {};
  const lost = (before: object, wasElsewhere: boolean) => ({
    record: name,
    before: asStored(before),
    after: asStored(next),
    wasElsewhere,
  });
  // This tab's copy is the shared one as it was when the tab last read or wrote it.
  const isNews = shared && serialise(shared) !== serialise(own ?? known);
  save('sessionStorage', key, next);
  save('localStorage', key, next);
  return [...(isNews ? [lost(shared, true)] : []), ...(replaces ? [lost(known, false)] : [])];
}

/**
 * The record under a name. Each tab keeps its own copy, so tabs never swap work, and a new tab starts
 * from the latest edit in any. `read` turns whatever was stored, if anything, into a sound value.
 */
export function kept<T extends object>(name: string, read: (stored: Stored) => T): Kept<T> {
  const current = (records.get(name) ?? open(name, read)).current as Signal<T>;
  return {
    get value() {
      return current.value;
    },
    edit(patch, replaces = false) {
      const next = { ...current.peek(), ...patch };
      for (const replacement of write(name, next, replaces)) onReplace?.(replacement);
      current.value = next;
    },
  };
}

/** Gives a record its stored value, if this tab has read it. */
function reread(name: string, stored: Stored) {
  const record = records.get(name);
  if (record) record.current.value = record.read(stored);
}

/** Puts back what a record held, whether or not this tab has read it. Gives what that replaces. */
export function restoreRecord(name: string, stored: Stored): Replacement[] {
  const replacements = write(name, stored, true);
  reread(name, stored);
  return replacements;
}

/** Takes the latest edit in any tab in place of this tab's own copy. */
export function catchUp(name: string): void {
  const shared = load('localStorage', keyOf(name));
  if (!shared) return;
  save('sessionStorage', keyOf(name), shared);
  reread(name, shared);
}

/** The names of the records that this tab has read, or that any has stored. */
export const recordNames = () => [
  ...new Set([
    ...records.keys(),
    ...storedKeys().flatMap((key) => /^v2\.(.*)/.exec(key)?.[1] ?? []),
  ]),
];
