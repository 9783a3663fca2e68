import type { Move } from '../../common/types.ts';
import { kept } from './kept.ts';
import { type Link, nameOf, readLink, readMoves, writeLink, writeMoves } from './link.ts';
import type { Input } from './source.ts';
import { stampOf } from './stamps.ts';
import { asText } from './storage.ts';

/** What an address says of a match. */
export type MatchPlace = Pick<Link, 'axes' | 'cell' | 'via' | 'moves' | 'side'>;

export interface KeptMatch {
  place: MatchPlace;
  /** The moves played, followed by those that were undone and can be redone. */
  line: Move[];
}

interface Entry {
  input: string;
  place: string;
  line: string;
  /** Whether it was last played with the answers hidden. */
  hidden?: boolean;
}

/** Trying an example must not cost the user the match on their own input. */
const mostKept = 8;

const entriesOf = ({ game }: Input) =>
  kept<{ entries: Entry[] }>(`matches.${game.id}`, ({ entries }) => ({
    entries: (Array.isArray(entries) ? entries : []).filter((entry) =>
      [entry?.input, entry?.place, entry?.line].every((field) => asText(field) !== undefined),
    ),
  }));

const keyOf = ({ game, source, parameter }: Input) =>
  `${nameOf(source)}/${stampOf(game) ?? parameter}`;

/** A cell means a state only together with its axes. */
export const placeOf = ({ axes, cell, via, moves, side }: MatchPlace): MatchPlace => ({
  ...(cell && { axes }),
  cell,
  via,
  moves,
  side,
});

/** Equal for equal places. */
export const writePlace = (place: MatchPlace) => writeLink({ game: '', ...placeOf(place) }, []);

/** Equal for matches that begin alike, of which the later goes on from the earlier. */
const openingOf = ({ place: { cell, via }, line }: KeptMatch) =>
  writePlace({ cell, via, moves: line.slice(0, 1) });

/** A match that was played with the answers in view may give them away, so it is hidden with them. */
export function matchOn(input: Input, hidden = false): KeptMatch | undefined {
  const entry = entriesOf(input).value.entries.find((one) => one.input === keyOf(input));
  if (!entry || (hidden && !entry.hidden)) return undefined;
  return { place: placeOf(readLink(entry.place, []).link), line: readMoves(entry.line) ?? [] };
}

export function keepMatch(input: Input, { place, line }: KeptMatch, hidden: boolean): void {
  const record = entriesOf(input);
  const entry = { input: keyOf(input), place: writePlace(place), line: writeMoves(line), hidden };
  const others = record.value.entries.filter((one) => one.input !== entry.input);
  const earlier = matchOn(input);
  const replaces = earlier !== undefined && openingOf(earlier) !== openingOf({ place, line });
  record.edit(
    { entries: [entry, ...others].slice(0, mostKept) },
    replaces && earlier.line.length > 0,
  );
}
