import type { Diagnosis, Suspect, WrongCase } from '../solver/types.ts';
import type { Language } from './texts.ts';
import { type Code, lookUp, say, word } from './word.ts';

/** The wrong cases worth showing: the first, and the smallest if that is another. */
export function wrongCases({ first, smallest }: Diagnosis): [Code, WrongCase][] {
  const cases: [Code, WrongCase][] = first ? [['check.first', first]] : [];
  if (smallest && smallest.number !== first?.number) cases.push(['check.smallest', smallest]);
  return cases;
}

function suspectLines(suspect: Suspect, language: Language): string[] {
  return [
    `${say(language, 'check.suspect', suspect)} ${lookUp(language, `${suspect.code}.fix`)}`,
    say(language, 'check.witness', suspect),
    ...suspect.input
      .trimEnd()
      .split('\n')
      .map((line) => `    ${line}`),
  ];
}

/** A diagnosis as plain text, in the words and the order of the page. */
export function diagnosisLines(diagnosis: Diagnosis, language: Language): string[] {
  return [
    word(diagnosis.headline, language),
    ...wrongCases(diagnosis).map(([title, wrong]) =>
      say(language, 'check.wrongCase', { ...wrong, title: say(language, title) }),
    ),
    ...diagnosis.presentation.map((fault) => word(fault, language)),
    ...diagnosis.suspects.flatMap((suspect) => suspectLines(suspect, language)),
    ...(diagnosis.unexplained ? [word(diagnosis.unexplained, language)] : []),
  ];
}
