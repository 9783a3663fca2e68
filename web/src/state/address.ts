// What is being looked at. Nothing here writes the user's work.
import { batch, computed, effect, signal } from '@preact/signals';
import {
  customId,
  type Example,
  type GameInfo,
  isNamed,
  problemNamed,
} from '../../common/problems/problem.ts';
import { draftOf, draftOfVersion1 } from './drafts.ts';
import { failure, gameNamed, games, loadAllGames } from './engine.ts';
import { type Entry, pushEntry, replaceEntry, watchHistory } from './history.ts';
import { formatFor } from './judge-record.ts';
import {
  carry,
  type Link,
  type LinkFault,
  linkVersion,
  nameOf,
  readLink,
  splitLink,
  withOwnName,
  writeLink,
} from './link.ts';
import { matchOn } from './matches.ts';
import { type Input, inputOf, type Source, sameInput, typed } from './source.ts';
import { describeRules, isBorrowed, ownRules, type TypedGame } from './typed-game.ts';

/** A link whose input has been settled. */
export interface Address extends Omit<Link, 'omitted' | 'rules'> {
  typed?: TypedGame | undefined;
  source: Source;
  parameter: string;
}

export const address = signal<Address>({ game: '', source: typed(''), parameter: '' });
export const linkFault = signal<LinkFault | undefined>(undefined);

/** A link whose rules, if it has any, have been read. */
type Described = Omit<Link, 'rules'> & Pick<Address, 'typed'>;

const gameAt = (shown: Described): GameInfo => shown.typed ?? gameNamed(shown.game);

/** These two are read only once the games have loaded. */
export const game = computed(() => gameAt(address.value));

export const inputAt = (shown: Address): Input => ({
  game: gameAt(shown),
  source: shown.source,
  parameter: shown.parameter,
  // A question names its cell on the usual axes.
  axes: shown.question === undefined ? shown.axes : undefined,
});

let lastInput: Input | undefined;
/** The same object for as long as the address names the same input. */
export const input = computed(() => {
  const named = inputAt(address.value);
  if (!lastInput || !sameInput(lastInput, named)) lastInput = named;
  return lastInput;
});

/** What refers to one input, and so goes when the input changes. */
export const unfocused = {
  cell: undefined,
  via: undefined,
  step: undefined,
  moves: undefined,
  question: undefined,
  case: undefined,
};

/** What was typed in looking for one game's pattern. */
export const unsought = {
  over: undefined,
  sweep: undefined,
  guess: undefined,
  sweepGuess: undefined,
};

export const firstExampleOf = ({ examples }: GameInfo) => inputOf(examples[0] as Example);

/** The user's own input for a game, if they have typed one. */
export function ownInputOf(info: GameInfo): Omit<Input, 'game'> | undefined {
  if (isBorrowed(info)) return undefined;
  const { source, parameter } = draftOf(info.id).value;
  return source && { source, parameter: parameter ?? firstExampleOf(info).parameter };
}

function entryOf({ typed: typedGame, ...shown }: Address): Entry {
  const leftOut = carry(shown.source) ? undefined : shown.source;
  return {
    hash: writeLink(
      { ...shown, rules: typedGame?.rules, omitted: leftOut && nameOf(leftOut) },
      games.value,
    ),
    leftOut,
  };
}

function show(next: Address, fault?: LinkFault): Entry {
  // An address that left the format open would mean something else by the time Back returns to it.
  const format = next.format ?? (next.view === 'judge' ? formatFor(gameAt(next)) : undefined);
  batch(() => {
    address.value = { ...next, format };
    linkFault.value = fault;
    if (failure.value === 'app.crashed') failure.value = undefined;
  });
  return entryOf(address.value);
}

/** Changes the address within its history entry, as typing and selecting do. */
export function amend(patch: Partial<Address>): void {
  replaceEntry(show({ ...address.value, ...patch }, patch.source ? undefined : linkFault.value));
}

/** Goes to another address, in a new history entry. */
export function navigate(patch: Partial<Address>): void {
  pushEntry(show({ ...address.value, ...patch }));
}

/**
 * Call before waiting for the solver. The result tells whether the user is still where they were,
 * so that a late answer never replaces what they have typed or opened since.
 */
export function markPlace(): () => boolean {
  const [from, shown] = [address.value, input.value];
  return () =>
    input.value === shown &&
    (['view', 'tool', 'format', 'question'] as const).every(
      (part) => address.value[part] === from[part],
    );
}

export function shareableLink(shown: Address): string {
  return `${location.href.split('#')[0]}${entryOf(shown).hash}&v=${linkVersion}`;
}

/** An input that a link could not carry is known to its history entry, or is the draft. */
function findLeftOut({ game: id, omitted }: Link, entry: Entry): Source | undefined {
  const earlier = draftOfVersion1(id);
  if (earlier.omitted === omitted) return earlier.source;
  const known = [entry.leftOut, draftOf(id).value.source];
  return known.find((source) => source && nameOf(source) === omitted);
}

interface Settled {
  shown: Address;
  fault?: LinkFault | undefined;
}

function settleInput(link: Described, entry: Entry): Settled {
  const { omitted, ...rest } = link;
  const info = gameAt(link);
  const example = firstExampleOf(info);
  const source = link.source ?? (omitted ? findLeftOut(link, entry) : undefined);
  if (source) return { shown: { ...rest, source, parameter: link.parameter ?? example.parameter } };
  if (omitted)
    return { shown: { ...rest, ...unfocused, ...example }, fault: { code: 'link.withoutInput' } };
  const own = ownInputOf(info) ?? example;
  const shown = { ...rest, source: own.source, parameter: link.parameter ?? own.parameter };
  const isBare =
    link.view === 'play' &&
    !(link.moves ?? link.cell ?? link.side ?? link.hide) &&
    link.question === undefined;
  return { shown: { ...shown, ...(isBare && matchOn(inputAt(shown))?.place) } };
}

/** Where a link's format belongs to another game, Judge opens the format and says so. */
function settle(link: Described, entry: Entry): Settled {
  const { format, lang, view, tool, hide } = link;
  const hasFormat = ({ formats }: GameInfo) => formats.some(isNamed(format));
  if (format === undefined || hasFormat(gameAt(link))) return settleInput(link, entry);
  const owner = problemNamed(games.value, format);
  if (owner && view === 'judge') {
    const { shown } = settleInput({ game: owner.id, format, lang, view, tool, hide }, entry);
    return { shown, fault: { code: 'link.otherGame', format } };
  }
  const { shown } = settleInput({ ...link, format: undefined }, entry);
  return { shown, fault: { code: 'link.damaged', part: 'format' } };
}

let lastEntry: Entry | undefined;
/** An entry whose game could not be fetched. It is followed once the failure is over. */
let postponed: Entry | undefined;

effect(() => {
  if (!failure.value && postponed && postponed === lastEntry) void follow(postponed);
});

/** Whether the games that are known suffice to read a link. */
function isKnown(hash: string): boolean {
  const { id, search } = splitLink(hash);
  const format = new URLSearchParams(search).get('format');
  const hasGame = !id || id === customId || gameNamed(id);
  return Boolean(hasGame && (!format || format === customId || problemNamed(games.value, format)));
}

async function follow(entry: Entry) {
  lastEntry = entry;
  postponed = undefined;
  try {
    if (!isKnown(entry.hash)) await loadAllGames();
  } catch {
    failure.value ??= 'app.loadFailed';
    postponed = entry;
    return;
  }
  const read = readLink(withOwnName(entry.hash, games.value), games.value);
  const { rules, ...link }: Link & Described = read.link;
  if (link.game === customId) link.typed = await describeRules(rules ?? ownRules());
  if (lastEntry !== entry) return;
  const { shown, fault } = settle(link, entry);
  const settled = show(shown, read.fault ?? fault);
  // A faulty link stays in the address bar, where it can be mended or opened after an update.
  if (!linkFault.value) replaceEntry(settled);
}

export const startRouting = () => watchHistory(follow);
