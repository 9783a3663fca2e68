// The browser's history. An entry holds a link and, beside it, what the link leaves out.
import { newId } from './ids.ts';
import { fetchFiles } from './large-files.ts';
import type { Source } from './source.ts';
import { asSource, asText, filesNamedIn, load, type Stored, save, serialise } from './storage.ts';

export interface Entry {
  hash: string;
  /** An input that is too long for it. */
  leftOut?: Source | undefined;
  /** Which of the user's typed games it is about. */
  mine?: string | undefined;
  /** That game's rules, if the link hides their formula. */
  rules?: string | undefined;
}

export const entryIn = (stored: Stored): Entry => ({
  hash: asText(stored.hash) ?? location.hash,
  leftOut: asSource(stored.leftOut),
  mine: asText(stored.mine),
  rules: asText(stored.rules),
});

/** Browsers limit how often a page may rewrite an entry, so after a burst the writes are spaced out. */
const burst = 15;
const spacingMs = 400;
const laggingKey = 'v2.lagging';

let allowance = burst;
let refill: ReturnType<typeof setInterval> | undefined;
/** The writes that are still waiting, by their entry's id. They are stored, for a reload or Back. */
const lagging = load('sessionStorage', laggingKey) ?? {};

const currentId = () => asText(history.state?.id);

function write(method: 'pushState' | 'replaceState', id: string, json: string) {
  history[method]({ id, json }, '', JSON.parse(json).hash);
  allowance--;
  refill ??= setInterval(regain, spacingMs);
}

function flush() {
  const id = currentId();
  const json = id && asText(lagging[id]);
  if (!json) return;
  write('replaceState', id, json);
  delete lagging[id];
  save('sessionStorage', laggingKey, lagging);
}

function stopRefill() {
  clearInterval(refill);
  refill = undefined;
}

function regain() {
  if (++allowance >= burst) stopRefill();
  flush();
}

export function replaceEntry(entry: Entry): void {
  const [id, json] = [currentId(), serialise(entry)];
  if (id && (allowance <= 0 || id in lagging)) {
    lagging[id] = json;
    save('sessionStorage', laggingKey, lagging);
    if (allowance > 0) flush();
    refill ??= setInterval(regain, spacingMs);
  } else if (json !== history.state?.json) {
    write('replaceState', id ?? newId(), json);
  }
}

export function pushEntry(entry: Entry): void {
  flush();
  const isHere =
    entry.hash === location.hash && entry.mine === JSON.parse(history.state?.json ?? '{}').mine;
  if (!isHere) write('pushState', newId(), serialise(entry));
}

/** Calls `follow` now, and after Back, Forward or a link pasted into the address bar. */
export async function watchHistory(follow: (entry: Entry) => void): Promise<void> {
  async function arrive() {
    const id = currentId();
    const json = asText(id && lagging[id]) ?? asText(history.state?.json) ?? '{}';
    const files = filesNamedIn(json);
    if (files.length > 0) await fetchFiles(files);
    if (id !== currentId()) return;
    follow(entryIn(JSON.parse(json)));
  }
  addEventListener('popstate', arrive);
  // A write during a reload loses the entry's state, so what is waiting is left for the new page.
  addEventListener('beforeunload', stopRefill);
  await arrive();
}
