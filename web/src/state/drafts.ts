import type { Owner } from '../../common/problems/problem.ts';
import { workOn } from './my-games.ts';
import type { Source, TextSource } from './source.ts';
import { asSource, asText, asTextSource, load, type Stored } from './storage.ts';

/** A judge's file that was pasted into the form, whose box then holds one of its cases. */
export interface Paste {
  file: TextSource;
  format: string;
  /** The case that is open, from 1. */
  case: number;
  /** What the parameter's field held before. */
  earlierField: string;
}

/** The input that the user last typed for a game. */
export interface Draft {
  source: Source | undefined;
  parameter: string | undefined;
  paste?: Paste | undefined;
}

/** A draft of storage version 1, with the name that its links gave it if it was too long for them. */
export function draftOfVersion1(game: string): Draft & { omitted: string | undefined } {
  const stored = load('localStorage', `v1.draft.${game}`) ?? {};
  return {
    source: asSource({ text: stored.text, fields: stored }),
    parameter: asText(stored.parameter),
    omitted: asText(stored.omitted),
  };
}

function pasteIn(stored: Stored): Paste | undefined {
  const [file, format] = [asTextSource(stored.file), asText(stored.format)];
  if (!file || !format) return undefined;
  return {
    file,
    format,
    case: Number(stored.case) || 1,
    earlierField: asText(stored.earlierField) ?? '',
  };
}

export const draftOf = (game: Owner) =>
  workOn<Draft>(game, 'draft', (stored) => {
    const source = asSource(stored.source);
    if (source)
      return { source, parameter: asText(stored.parameter), paste: pasteIn(Object(stored.paste)) };
    const earlier = draftOfVersion1(game.id);
    return { source: earlier.source, parameter: earlier.parameter };
  });
