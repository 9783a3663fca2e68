// The program that Judge runs for each format. It is never part of a link.
import type { FormatInfo, Owner } from '../../common/problems/problem.ts';
import { type Program, programLanguages } from '../../common/run/source/unit.ts';
import { gameNamed } from './engine.ts';
import type { Kept } from './kept.ts';
import { workOn } from './my-games.ts';
import { asText, type Stored } from './storage.ts';

interface Programs {
  own: Program;
  /** One of ours, such as a lesson's solution, which stands in until it is put away or edited. */
  lent: Program | undefined;
  /** Storage version 2 began by keeping edits in `lent`, so without this it may hold some. */
  isUnedited: boolean;
}

const programIn = ({ language, source }: Stored): Program => ({
  language: programLanguages.find((known) => known === language) ?? 'cpp',
  source: asText(source) ?? '',
});

/** These games' judges once shared a program, which each of them shows until it has its own. */
const sharers = ['game-of-sum', 'alice-and-bob', 'coins', 'stones', 'wythoff'];

const recordUnder = (owner: Owner, earlier?: string): Kept<Programs> =>
  workOn<Programs>(owner, 'program', ({ own, lent, isUnedited }) =>
    !own && earlier
      ? recordUnder({ id: earlier }).value
      : {
          own: programIn(Object(own)),
          lent: lent ? programIn(Object(lent)) : undefined,
          isUnedited: isUnedited === true,
        },
  );

const recordOf = (format: FormatInfo) =>
  recordUnder(
    format,
    sharers.find((game) => game === gameNamed(format.problem)?.folder),
  );

export const isLent = (format: FormatInfo) => Boolean(recordOf(format).value.lent);

export function programOf(format: FormatInfo): Program {
  const { own, lent } = recordOf(format).value;
  return lent ?? own;
}

/** Editing a program of ours makes it the user's own, and sets theirs aside. */
export function editProgram(format: FormatInfo, patch: Partial<Program>, replaces = false): void {
  const [record, shown, wasLent] = [recordOf(format), programOf(format), isLent(format)];
  if (wasLent) record.edit({ lent: undefined }, replaces && !record.value.isUnedited);
  record.edit({ own: { ...shown, ...patch } }, replaces || wasLent);
}

/** Shows a program in place of the user's own, which stays as it is. With none, shows theirs again. */
export function lendProgram(format: FormatInfo, lent: Program | undefined): void {
  const record = recordOf(format);
  record.edit({ lent, isUnedited: true }, !record.value.isUnedited);
}

/** People paste first and say the problem afterwards, so a program follows to a judge with none. */
export function bringProgram(from: FormatInfo, to: FormatInfo): void {
  if (isLent(from) || recordOf(to).value.own.source.trim()) return;
  recordOf(to).edit({ own: programOf(from) });
}
