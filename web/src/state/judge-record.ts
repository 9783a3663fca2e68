// What the user has given Judge. It is kept by format, and what a program made of an input is kept
// with that input, so that nothing is ever judged against another problem.
import type { GameInfo } from '../../common/problems/problem.ts';
import { kept } from './kept.ts';
import type { TextSource } from './source.ts';
import { asText, asTextSource, load, type Stored } from './storage.ts';

/** What the user's program printed for one input. */
export interface Attempt {
  output: TextSource | undefined;
  table: TextSource | undefined;
  /** The number of the case that the table is for, as typed. */
  case: string;
}

export interface OwnFile extends Attempt {
  /** Not set until the user gives one; the format's sample stands in. */
  input: TextSource | undefined;
}

export interface PackChoice extends Attempt {
  /** Whether Judge works on the pack, and not on the user's own file. */
  chosen: boolean;
  seed: string;
  overflow: boolean;
  /** The checksum of the pack that the output, and the table, were given for. */
  outputFor: string | undefined;
  tableFor: string | undefined;
}

const attemptIn = (stored: Stored): Attempt => ({
  output: asTextSource(stored.output),
  table: asTextSource(stored.table),
  case: asText(stored.case) ?? '1',
});

const ownFileIn = (stored: Stored): OwnFile => ({
  ...attemptIn(stored),
  input: asTextSource(stored.input),
});

const blank = ownFileIn({});
const isGiven = ({ input, output, table }: OwnFile) => Boolean(input ?? output ?? table);

const ownFile = (format: string) => kept(`judge.${format}`, ownFileIn);

/** Version 1 stored three boxes and no format. They show under any, until an edit files them. */
const unfiled = () =>
  kept<OwnFile & { filed: boolean }>('judge-unfiled', (stored) => {
    if (stored.filed === true) return { ...blank, filed: true };
    const box = (name: string) => load('localStorage', `v1.judge.${name}`);
    return {
      ...ownFileIn({ input: box('input'), output: box('output'), table: box('table') }),
      filed: false,
    };
  });

const lastFormat = (game: GameInfo) =>
  kept(`format.${game.id}`, (stored) => ({ id: asText(stored.id) }));

/** The format that the user last worked in, or else the game's first. */
export function formatFor(game: GameInfo): string | undefined {
  const { id } = lastFormat(game).value;
  return (game.formats.find((format) => format.id === id) ?? game.formats[0])?.id;
}

export function ownFileOf(format: string): OwnFile {
  const { filed, ...earlier } = unfiled().value;
  return !filed && isGiven(earlier) ? earlier : ownFile(format).value;
}

export function editOwnFile(game: GameInfo, format: string, patch: Partial<OwnFile>): void {
  ownFile(format).edit({ ...ownFileOf(format), ...patch });
  if (isGiven(unfiled().value)) unfiled().edit({ ...blank, filed: true });
  lastFormat(game).edit({ id: format });
}

const packRecord = (format: string) =>
  kept<PackChoice>(`pack.${format}`, (stored) => ({
    ...attemptIn(stored),
    chosen: stored.chosen === true,
    seed: asText(stored.seed) ?? '1',
    overflow: stored.overflow === true,
    outputFor: asText(stored.outputFor),
    tableFor: asText(stored.tableFor),
  }));

export const packChoiceOf = (format: string) => packRecord(format).value;

export function editPackChoice(game: GameInfo, format: string, patch: Partial<PackChoice>): void {
  packRecord(format).edit(patch);
  lastFormat(game).edit({ id: format });
}

export type Printed = 'output' | 'table';

/** Records which pack an output or table was given for, unless another has taken its place. */
export function tieToPack(
  format: string,
  part: Printed,
  given: TextSource,
  checksum: string,
): void {
  const record = packRecord(format);
  if (record.value[part] === given) record.edit({ [`${part}For`]: checksum });
}

/**
 * People paste a file first and say its format afterwards, so the file goes along to a format that
 * has nothing of its own. Gives whether it did.
 */
export function changeFormat(from: string, game: GameInfo, to: string): boolean {
  const file = ownFileOf(from);
  const inUse = isGiven(ownFile(to).value) || packChoiceOf(to).chosen;
  const moves = Boolean(file.input) && !packChoiceOf(from).chosen && !inUse;
  if (moves) {
    editOwnFile(game, to, file);
    ownFile(from).edit(blank);
  }
  lastFormat(game).edit({ id: to });
  return moves;
}

const setAside = (format: string) => kept(`aside.${format}`, ownFileIn);

export const hasFileAside = (format: string) => isGiven(setAside(format).value);

/** Puts a file in the place of the present one, which is set aside. By default the two swap. */
export function swapOwnFile(game: GameInfo, format: string, input?: TextSource): void {
  const present = ownFileOf(format);
  editOwnFile(game, format, input ? { ...blank, input } : setAside(format).value);
  if (!input || isGiven(present)) setAside(format).edit(present);
}
