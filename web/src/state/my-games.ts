// The shelf of typed games. Each is a record of its own, so that two tabs can each add one.
import { signal } from '@preact/signals';
import { customId, type MyGame, type Owner, ownerId } from '../../common/problems/problem.ts';
import { newId } from './ids.ts';
import { catchUp, type Kept, kept, recordNames } from './kept.ts';
import { asText, prepareStorage, remove, type Stored, storedKeys } from './storage.ts';

export const longestName = 60;

export const starter = `input n, a[n]
state l, r
start (1, n)
move (l+1, r) gain sum(a, l+1, r) if l < r
move (l, r-1) gain sum(a, l, r-1) if l < r
`;

/** While there was only one typed game, work on the starter rules was kept without them. */
const hasWorkOnStarter = () =>
  storedKeys().some((key) => /^v2\.(draft|program|judge|pack|pattern|aside)\.custom$/.test(key));

/** That one game is the first, and its records are where they were. */
const recordOf = (id: string) =>
  kept(id === customId ? 'rules' : `rules.${id}`, (stored) => {
    const isUnwritten = id === customId && Object.keys(stored).length === 0;
    return {
      /** Not set unless the game is on the shelf. */
      text: isUnwritten && hasWorkOnStarter() ? starter : asText(stored.text),
      name: asText(stored.name) ?? '',
      /** Tells it from earlier games of the same name. */
      number: Number(stored.number) || 1,
      typedAt: Number(stored.typedAt) || 0,
    };
  });

/** The id of the game or format that a record belongs to, if it has one. */
export const ownerIdIn = (record: string) =>
  record === 'rules' ? customId : (record.split('.')[1] ?? '');

export function myGame(id: string): MyGame | undefined {
  const { text, name } = recordOf(id).value;
  return text === undefined ? undefined : { id, name, rules: text };
}

const storedIds = () => recordNames().flatMap((name) => /^rules\.(.+)/.exec(name)?.[1] ?? []);

/** The oldest first. */
export const myGames = (): MyGame[] =>
  [customId, ...storedIds().sort()].flatMap((id) => myGame(id) ?? []);

/** The shelf is the same in every tab. Only the game in hand stays as this tab has it. */
export async function catchUpBut(inHand: string): Promise<void> {
  await prepareStorage();
  const ids = [customId, ...storedIds()].filter((id) => id !== inHand);
  for (const name of recordNames()) {
    if (ids.includes(ownerIdIn(name))) catchUp(name);
  }
}

/** A game that is not on the shelf until it is edited. */
export const newGame = (rules = starter, name = ''): MyGame => ({
  id: newId(),
  name: name.slice(0, longestName),
  rules,
});

/** The game whose rules were typed last, or else a new one. */
export function lastGame(): MyGame {
  const timeOf = ({ id }: MyGame) => recordOf(id).value.typedAt;
  return myGames().sort((one, another) => timeOf(another) - timeOf(one))[0] ?? newGame();
}

/** `unnamed` stands for a name that the user has not given. */
export function nameOfMine({ id, name: given }: MyGame, unnamed: string): string {
  const { name, number } = myGame(id) ? recordOf(id).value : { name: given, number: 1 };
  return `${name || unnamed}${(name || unnamed) && number > 1 ? ` ${number}` : ''}`;
}

/** The game that was last put on the shelf. */
export const lastAdopted = signal<MyGame | undefined>(undefined);

function adopt(game: MyGame): void {
  const { id, name, rules } = game;
  if (myGame(id)) return;
  const namesakes = myGames().filter((other) => other.name === name);
  const number = 1 + Math.max(0, ...namesakes.map((other) => recordOf(other.id).value.number));
  recordOf(id).edit({ text: rules, name, number, typedAt: 0 });
  lastAdopted.value = game;
}

export function keepRules(game: MyGame, replaces = false): void {
  adopt(game);
  recordOf(game.id).edit({ text: game.rules, typedAt: Date.now() }, replaces);
}

export function renameGame(game: MyGame, name: string): void {
  adopt(game);
  recordOf(game.id).edit({ name, number: 1 });
}

/** Its other records stay for as long as it can be brought back. */
export const deleteGame = ({ id }: MyGame) => recordOf(id).edit({ text: undefined }, true);

export function dropWorkOfDeleted(id: string): void {
  // Every typed game's matches and filled tables are under the first one's id.
  if (id === customId) return;
  for (const key of storedKeys().filter((one) => one.endsWith(`.${id}`))) {
    remove('sessionStorage', key);
    remove('localStorage', key);
  }
}

/** One part of the user's work on a game or a format. Editing it puts a typed game on the shelf. */
export function workOn<T extends object>(
  owner: Owner,
  part: string,
  read: (stored: Stored) => T,
): Kept<T> {
  const record = kept(`${part}.${ownerId(owner)}`, read);
  return {
    get value() {
      return record.value;
    },
    edit(patch, replaces) {
      record.edit(patch, replaces);
      if (owner.mine) adopt(owner.mine);
    },
  };
}
