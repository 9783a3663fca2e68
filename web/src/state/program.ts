// The program that Judge runs for each format. It is never part of a link.
import type { FormatInfo } from '../../common/problems/problem.ts';
import { gameNamed } from './engine.ts';
import { type Kept, kept } from './kept.ts';
import { asText, type Stored } from './storage.ts';

export const programLanguages = ['cpp', 'python'] as const;
export type ProgramLanguage = (typeof programLanguages)[number];

export interface Program {
  language: ProgramLanguage;
  source: string;
}

interface Programs {
  own: Program;
  /** One of ours, such as a lesson's solution, which stands in until it is put away. */
  lent: Program | undefined;
}

const programIn = ({ language, source }: Stored): Program => ({
  language: programLanguages.find((known) => known === language) ?? 'cpp',
  source: asText(source) ?? '',
});

/** These games' judges once shared a program, which each of them shows until it has its own. */
const sharers = ['game-of-sum', 'alice-and-bob', 'coins', 'stones', 'wythoff'];

const recordUnder = (id: string, earlier?: string): Kept<Programs> =>
  kept<Programs>(`program.${id}`, ({ own, lent }) =>
    !own && earlier
      ? recordUnder(earlier).value
      : { own: programIn(Object(own)), lent: lent ? programIn(Object(lent)) : undefined },
  );

const recordOf = ({ id, problem }: FormatInfo) =>
  recordUnder(
    id,
    sharers.find((game) => game === gameNamed(problem)?.folder),
  );

export const isLent = (format: FormatInfo) => Boolean(recordOf(format).value.lent);

export function programOf(format: FormatInfo): Program {
  const { own, lent } = recordOf(format).value;
  return lent ?? own;
}

export function editProgram(format: FormatInfo, patch: Partial<Program>): void {
  recordOf(format).edit({ [isLent(format) ? 'lent' : 'own']: { ...programOf(format), ...patch } });
}

/** Shows a program in place of the user's own, which stays as it is. With none, shows theirs again. */
export const lendProgram = (format: FormatInfo, lent: Program | undefined) =>
  recordOf(format).edit({ lent });

/** People paste first and say the problem afterwards, so a program follows to a judge with none. */
export function bringProgram(from: FormatInfo, to: FormatInfo): void {
  if (isLent(from) || recordOf(to).value.own.source.trim()) return;
  recordOf(to).edit({ own: programOf(from) });
}
