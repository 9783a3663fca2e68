// What the user has given Judge. It is kept by format, and what a program made of an input is kept
// with that input, so that nothing is ever judged against another problem.
import type { GameInfo, Owner } from '../../common/problems/problem.ts';
import { kept } from './kept.ts';
import { workOn } from './my-games.ts';
import type { TextSource } from './source.ts';
import { asText, asTextSource, load, type Stored } from './storage.ts';

/** What the user's program printed for one input. */
export interface Attempt {
  output: TextSource | undefined;
  table: TextSource | undefined;
  /** The number of the case that the table is for, as typed. Empty leaves it to be worked out. */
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
  /** The pack that the output, and the table, were given for: its checksum, or else its seed. */
  outputFor: string | undefined;
  tableFor: string | undefined;
}

const attemptIn = (stored: Stored): Attempt => ({
  output: asTextSource(stored.output),
  table: asTextSource(stored.table),
  // Storage version 2 began by writing 1 where no case had been chosen.
  case: stored.case === '1' && !stored.table ? '' : (asText(stored.case) ?? ''),
});

const ownFileIn = (stored: Stored): OwnFile => ({
  ...attemptIn(stored),
  input: asTextSource(stored.input),
});

const blank = ownFileIn({});
const isGiven = ({ input, output, table }: OwnFile) => Boolean(input ?? output ?? table);

const ownFile = (format: Owner) => workOn(format, 'judge', ownFileIn);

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

export function ownFileOf(format: Owner): OwnFile {
  const { filed, ...earlier } = unfiled().value;
  return !filed && isGiven(earlier) ? earlier : ownFile(format).value;
}

export function editOwnFile(
  game: GameInfo,
  format: Owner,
  patch: Partial<OwnFile>,
  replaces = false,
): void {
  if (isGiven(unfiled().value)) {
    ownFile(format).edit(ownFileOf(format), true);
    unfiled().edit({ ...blank, filed: true });
  }
  ownFile(format).edit(patch, replaces);
  lastFormat(game).edit({ id: format.id });
}

const packRecord = (format: Owner) =>
  workOn<PackChoice>(format, 'pack', (stored) => ({
    ...attemptIn(stored),
    chosen: stored.chosen === true,
    seed: asText(stored.seed) ?? '1',
    overflow: stored.overflow === true,
    outputFor: asText(stored.outputFor),
    tableFor: asText(stored.tableFor),
  }));

export const packChoiceOf = (format: Owner) => packRecord(format).value;

export function editPackChoice(
  game: GameInfo,
  format: Owner,
  patch: Partial<PackChoice>,
  replaces = false,
): void {
  packRecord(format).edit(patch, replaces);
  lastFormat(game).edit({ id: format.id });
}

export type Printed = 'output' | 'table';

/**
 * People paste a file first and say its format afterwards, so a copy goes along to a format that has
 * nothing of its own.
 */
export function changeFormat(from: Owner, game: GameInfo, to: Owner): void {
  const file = ownFileOf(from);
  const inUse = isGiven(ownFile(to).value) || packChoiceOf(to).chosen;
  if (file.input && !packChoiceOf(from).chosen && !inUse) editOwnFile(game, to, file);
  lastFormat(game).edit({ id: to.id });
}

/** Makes Judge work on this input. The file that it had is set aside, with its output and table. */
export function openOwnFile(game: GameInfo, format: Owner, file: Partial<OwnFile>): void {
  editOwnFile(game, format, { ...blank, ...file }, true);
  editPackChoice(game, format, { chosen: false });
}
