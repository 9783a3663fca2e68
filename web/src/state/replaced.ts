// The work that edits have replaced, each item with the place where it was.
import { customId } from '../../common/problems/problem.ts';
import { newId } from './ids.ts';
import type { Replacement } from './kept.ts';
import { dropWorkOfDeleted, myGame, ownerIdIn } from './my-games.ts';
import { filesNamedIn, load, remove, type Stored, save, storedKeys } from './storage.ts';

/** The first part of the name of each record that holds work. */
const kinds = [
  'draft',
  'rules',
  'program',
  'judge',
  'pack',
  'pattern',
  'matches',
  'filled',
] as const;
export type Kind = (typeof kinds)[number];

export interface Origin {
  /** The id of its game, and the name if that is typed. */
  game: string;
  name: string;
  /** An entry of the history. */
  place: Stored;
}

export interface Replaced extends Origin {
  key: string;
  record: string;
  kind: Kind;
  time: number;
  /** The start of the text that went. */
  excerpt: string;
  before: Stored;
}

const prefix = 'v2.replaced.';
/** Storage is small, and the work in hand comes first. */
const most = { inAll: 60, ofOneRecord: 12, characters: 1_000_000 };
const longestExcerpt = 160;

/** What the user typed into a record. A large text goes by the id under which it is stored. */
function typedIn(record: Stored): string[] {
  const texts: string[] = [];
  const fields = /^(text|source|parameter|shelved|guess|sweep|sweepGuess|place|line|\d+)$/;
  JSON.stringify(record, (field, value) => {
    if (fields.test(field) && typeof value === 'string' && value.trim()) texts.push(value);
    return value;
  });
  return texts;
}

const keysOfReplaced = () => storedKeys().filter((key) => key.startsWith(prefix));

export const hasReplaced = () => keysOfReplaced().length > 0;

/** The newest first. */
export function allReplaced(): Replaced[] {
  return keysOfReplaced()
    .sort()
    .reverse()
    .flatMap((key) => {
      const stored = load('localStorage', key) as Replaced | undefined;
      const isSound = stored && kinds.includes(stored.kind) && stored.before && stored.place;
      return isSound ? { ...stored, key } : [];
    });
}

export const isDeletion = ({ kind, record }: Replaced) =>
  kind === 'rules' && !myGame(ownerIdIn(record));

export function forget(item: Replaced): void {
  remove('localStorage', item.key);
  const isLast = isDeletion(item) && !allReplaced().some(({ record }) => record === item.record);
  if (isLast) dropWorkOfDeleted(ownerIdIn(item.record));
}

function forgetOldest() {
  const left: Replaced[] = [];
  let characters = 0;
  for (const item of allReplaced()) {
    const size = JSON.stringify(item).length;
    const isCrowded =
      left.length >= most.inAll ||
      left.filter(({ record }) => record === item.record).length >= most.ofOneRecord ||
      (left.length > 0 && characters + size > most.characters);
    if (isCrowded) {
      forget(item);
    } else {
      left.push(item);
      characters += size;
    }
  }
}

/** Stores what a record held, unless all that was typed into it is still there. */
export function setAside(
  { record, before, after }: Omit<Replacement, 'wasElsewhere'>,
  originOf: (kind: Kind) => Origin,
): Replaced | undefined {
  const kind = kinds.find((known) => known === record.split('.')[0]);
  const stays = typedIn(after);
  const lost = typedIn(before).find((text) => !stays.includes(text));
  if (!kind || lost === undefined) return undefined;
  const isFile = filesNamedIn(JSON.stringify(before)).some((id) => id === lost);
  const excerpt =
    isFile || kind === 'matches' || kind === 'filled' ? '' : lost.trim().slice(0, longestExcerpt);
  const { game, name, place } = originOf(kind);
  const item = {
    key: prefix + newId(),
    record,
    kind,
    time: Date.now(),
    excerpt,
    before,
    game,
    name,
    place,
  };
  save('localStorage', item.key, item);
  forgetOldest();
  return item;
}

/** Storage version 2 began with one file set aside for each format, in each tab. */
export function takeOverFilesAside(): void {
  for (const key of storedKeys().filter((one) => one.startsWith('v2.aside.'))) {
    const game = key.slice('v2.aside.'.length);
    const hash = `#/${game}?view=judge&format=${game}`;
    const origin = { game, name: '', place: { hash, mine: game === customId ? game : undefined } };
    const [shared = {}, own = {}] = [load('localStorage', key), load('sessionStorage', key)];
    setAside({ record: `judge.${game}`, before: shared, after: own }, () => origin);
    setAside({ record: `judge.${game}`, before: own, after: {} }, () => origin);
    remove('localStorage', key);
    remove('sessionStorage', key);
  }
}
