import type { Language } from '../common/locales/texts.ts';
import { problems } from '../common/problems/all.ts';
import { type FormatInfo, ownFormatOf, problemNamed } from '../common/problems/problem.ts';
import { commandTexts } from './texts.ts';

/** The formats that help lists: those of the games that have no judge of their own, or several. */
export const bestKnownFormats = problems
  .filter(({ id, folder, formats }) => id !== folder || formats.length > 1)
  .flatMap((problem) => ownFormatOf(problem) ?? []);

export function findFormat(name: string): FormatInfo | undefined {
  const problem = problemNamed(problems, name);
  return problem && ownFormatOf(problem);
}

export const unknownFormat = (name: string, language: Language) =>
  commandTexts.unknownFormat(
    name,
    bestKnownFormats.map(({ id }) => id),
  )[language];

/** How a format's input and output differ from the judge's own, if they do. */
export const differencesOf = ({ id }: FormatInfo, language: Language) =>
  problemNamed(problems, id)?.wording[`${id}.differs`]?.[language];
