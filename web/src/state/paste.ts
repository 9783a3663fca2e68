// A judge's file that was pasted into the form. The box then holds one of its cases, so links stay
// what they always were, and the file is kept in the draft beside that case.
import type { Example, FormatInfo } from '../../common/problems/problem.ts';
import { input, isOwnInput } from './address.ts';
import { draftOf, type Paste } from './drafts.ts';
import { keepInput } from './navigation.ts';
import { type Input, inputOf, type TextSource } from './source.ts';

/** The file that an input is a case of, if it is one. */
export function pasteBehind(shown: Input): { paste: Paste; format: FormatInfo } | undefined {
  const { paste } = draftOf(shown.game).value;
  const format = shown.game.formats.find(({ id }) => id === paste?.format);
  return paste && format && isOwnInput(shown) ? { paste, format } : undefined;
}

export function openPastedCase(paste: Paste, problem: Example): void {
  const { game, parameter } = input.value;
  // A judge that fixes the parameter says nothing of it, and then the game's first example has it.
  const field = game.parameter ? problem.field || (game.examples[0]?.field ?? parameter) : '';
  keepInput({ ...inputOf({ ...problem, field }), paste });
}

export const splitPaste = (file: TextSource, { id }: FormatInfo, first: Example) =>
  openPastedCase({ file, format: id, case: 1, earlierField: input.value.parameter }, first);

export const undoSplit = ({ file, earlierField }: Paste) =>
  keepInput({ source: file, parameter: earlierField });
