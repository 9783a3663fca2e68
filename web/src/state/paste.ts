// A judge's file that was pasted into the form. The box then holds one of its cases, so drafts and
// links stay what they always were, and the file is kept beside them.
import { signal } from '@preact/signals';
import type { Example, FormatInfo, GameInfo } from '../../common/problems/problem.ts';
import { input } from './address.ts';
import { type Kept, kept } from './kept.ts';
import { nameOf } from './link.ts';
import { editInput } from './navigation.ts';
import { type Input, inputOf, type TextSource } from './source.ts';
import { asText, asTextSource } from './storage.ts';
import { isBorrowed } from './typed-game.ts';

interface Stored {
  file: TextSource | undefined;
  format: string | undefined;
  /** What the parameter's field held before. */
  parameter: string;
  /** The case that is open, from 1, and the name of its input. */
  case: number;
  opened: string | undefined;
}

export interface Paste extends Pick<Stored, 'parameter' | 'case'> {
  file: TextSource;
  format: FormatInfo;
}

const read = (stored: Record<string, unknown>): Stored => ({
  file: asTextSource(stored.file),
  format: asText(stored.format),
  parameter: asText(stored.parameter) ?? '',
  case: Number(stored.case) || 1,
  opened: asText(stored.opened),
});

const unkept = signal(read({}));

/** Nothing is stored for rules that are only being looked at. */
function recordOf(game: GameInfo): Kept<Stored> {
  if (!isBorrowed(game)) return kept(`paste.${game.id}`, read);
  const edit = (patch: Partial<Stored>) => {
    unkept.value = { ...unkept.value, ...patch };
  };
  return { value: unkept.value, edit };
}

const nameOfInput = ({ source, parameter }: Omit<Input, 'game'>) =>
  `${nameOf(source)}/${parameter}`;

/** The file that an input is a case of, if it is one. */
export function pasteBehind(shown: Input): Paste | undefined {
  const { file, format: id, opened, ...rest } = recordOf(shown.game).value;
  const format = shown.game.formats.find((known) => known.id === id);
  return file && format && opened === nameOfInput(shown) ? { ...rest, file, format } : undefined;
}

export function openPastedCase(number: number, problem: Example, more?: Partial<Stored>): void {
  const { game, parameter } = input.value;
  // A judge that fixes the parameter says nothing of it, and then the game's first example has it.
  const field = game.parameter ? problem.field || (game.examples[0]?.field ?? parameter) : '';
  const opened = inputOf({ ...problem, field });
  recordOf(game).edit({ ...more, case: number, opened: nameOfInput(opened) });
  editInput(opened);
}

export const splitPaste = (file: TextSource, format: FormatInfo, first: Example) =>
  openPastedCase(1, first, { file, format: format.id, parameter: input.value.parameter });

export function undoSplit({ file, parameter }: Paste): void {
  recordOf(input.value.game).edit(read({}));
  editInput({ source: file, parameter });
}
