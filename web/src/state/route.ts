import { batch, computed, signal } from '@preact/signals';
import type { GameInfo, Problem } from '../solver/types.ts';
import { games } from './engine.ts';
import { carry, type Link, type LinkFault, linkVersion, readLink, writeLink } from './link.ts';
import { fromText, type Source, typed } from './source.ts';
import { type Draft, loadDraft, saveDraft } from './storage.ts';

/** A link whose input has been settled. It is the page's whole shareable state. */
export interface Route extends Link {
  source: Source;
}

export const route = signal<Route>({ game: '', source: typed('') });
export const linkFault = signal<LinkFault | undefined>(undefined);
/** Read only once the games have loaded. */
export const game = computed(
  () => games.value.find(({ id }) => id === route.value.game) as GameInfo,
);

/** Each game's latest input, and the inputs that the address leaves out, for Back. */
const latest = new Map<string, Draft>();
const leftOut = new Map<string, Source>();
const mostLeftOut = 4;

/** What refers to one input, and so goes when the input changes. */
export const unfocused = {
  cell: undefined,
  step: undefined,
  moves: undefined,
  question: undefined,
};

export function inputOf(problem: Problem) {
  const source = fromText(problem.numbers.join(' '), `n = ${problem.numbers.length}`);
  return { ...unfocused, source, parameter: String(problem.parameter) };
}

function settle(link: Link): Route {
  const draft = latest.get(link.game) ?? loadDraft(link.game);
  const example = inputOf(games.value.find(({ id }) => id === link.game)?.examples[0] as Problem);
  const known =
    link.omitted &&
    (leftOut.get(link.omitted) ?? (draft?.omitted === link.omitted && draft.source));
  const source = link.source ?? known;
  if (source) return { ...link, source, parameter: link.parameter ?? example.parameter };
  if (link.omitted) {
    linkFault.value = { code: 'link.withoutInput' };
    return { ...link, ...example, omitted: undefined };
  }
  const { parameter = example.parameter, ...input } = draft ?? { source: example.source };
  return { ...link, ...input, parameter: link.parameter ?? parameter };
}

function nameIfLeftOut(source: Source): string | undefined {
  if (carry(source)) return undefined;
  const name = Math.random().toString(36).slice(2, 10);
  leftOut.set(name, source);
  for (const old of [...leftOut.keys()].slice(0, -mostLeftOut)) leftOut.delete(old);
  return name;
}

let timer: ReturnType<typeof setTimeout> | undefined;
let unsaved = false;

function writeAddress(method: 'pushState' | 'replaceState') {
  unsaved = false;
  const hash = writeLink(route.value, games.value);
  if (hash !== location.hash) history[method](null, '', hash);
}

/** At once, but no more often than browsers allow a page to rewrite its address. */
function replaceAddress() {
  const pauseMs = 300;
  unsaved = true;
  if (timer) return;
  writeAddress('replaceState');
  timer = setTimeout(() => {
    timer = undefined;
    if (unsaved) replaceAddress();
  }, pauseMs);
}

function change(patch: Partial<Route>) {
  const before = route.value;
  const next = { ...before, ...patch };
  if (next.source !== before.source) next.omitted = nameIfLeftOut(next.source);
  if (next.source !== before.source || next.parameter !== before.parameter) {
    const draft = { source: next.source, parameter: next.parameter, omitted: next.omitted };
    latest.set(next.game, draft);
    saveDraft(next.game, draft);
    linkFault.value = undefined;
  }
  route.value = next;
}

/** Changes the state within the current history entry, as typing and selecting do. */
export function update(patch: Partial<Route>): void {
  change(patch);
  replaceAddress();
}

/** Changes the state in a new history entry. */
export function navigate(patch: Partial<Route>): void {
  if (unsaved) writeAddress('replaceState');
  change(patch);
  writeAddress('pushState');
}

/** Opens another game on its own latest input, in the same view. */
export function switchGame(id: string, patch: Partial<Route> = {}): void {
  if (id === route.value.game) {
    navigate(patch);
    return;
  }
  const { source, parameter } = settle({ game: id });
  navigate({
    ...unfocused,
    game: id,
    source,
    parameter,
    layer: undefined,
    format: undefined,
    ...patch,
  });
}

export function shareableLink(patch: Partial<Route>): string {
  const hash = writeLink({ ...route.value, ...patch }, games.value);
  return `${location.href.split('#')[0]}${hash}&v=${linkVersion}`;
}

function followAddress() {
  unsaved = false;
  const { link, fault } = readLink(location.hash, games.value);
  batch(() => {
    linkFault.value = fault;
    route.value = settle(link);
  });
  const { source, parameter, omitted } = route.value;
  latest.set(link.game, { source, parameter, omitted });
  // An address that names no input would mean something else by the time Back returns to it.
  if (!link.source && !linkFault.value) writeAddress('replaceState');
}

export function startRouting(): void {
  followAddress();
  addEventListener('popstate', followAddress);
}
