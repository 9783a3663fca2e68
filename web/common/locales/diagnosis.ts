import type { FormatInfo } from '../problems/problem.ts';
import type {
  Cell,
  Convention,
  Diagnosis,
  Message,
  Suspect,
  TableCheck,
  WrongCase,
} from '../types.ts';
import type { Language } from './texts.ts';
import { type Code, word } from './word.ts';

/** The wrong cases worth showing: the first, and the smallest if that is another. */
export function wrongCases({ first, smallest }: Diagnosis): [Code, WrongCase][] {
  const cases: [Code, WrongCase][] = first ? [['check.first', first]] : [];
  if (smallest && smallest.number !== first?.number) cases.push(['check.smallest', smallest]);
  return cases;
}

export function suspectLines(suspect: Suspect, language: Language): string[] {
  return [
    `${word(language, 'check.suspect', suspect)} ${word(language, { code: `${suspect.code}.fix` })}`,
    word(language, 'check.witness', suspect),
    ...suspect.input
      .trimEnd()
      .split('\n')
      .map((line) => `    ${line}`),
  ];
}

/** Runs a program on each file of a pack, for a format with one case a file. */
export function shellLoop(format?: Pick<FormatInfo, 'fileStem'>): string {
  const stem = format?.fileStem;
  const run = stem
    ? `cp "$f" ${stem}.in; rm -f ${stem}.out; ./solution; cat ${stem}.out`
    : './solution < "$f"';
  return `for f in [0-9]*.in; do ${run}; echo; done > mine.txt`;
}

/** A diagnosis as plain text, in the words and the order of the page. */
export function diagnosisLines(
  diagnosis: Diagnosis,
  language: Language,
  format?: FormatInfo,
): string[] {
  return [
    word(language, diagnosis.headline),
    ...wrongCases(diagnosis).map(([title, wrong]) =>
      word(language, 'check.wrongCase', { ...wrong, title: word(language, title) }),
    ),
    ...diagnosis.presentation.map((fault) => word(language, fault)),
    ...(diagnosis.ranTogether
      ? [word(language, 'check.howToPart'), `    ${shellLoop(format)}`]
      : []),
    ...diagnosis.remarks.map((remark) => word(language, remark)),
    ...diagnosis.suspects.flatMap((suspect) => suspectLines(suspect, language)),
    ...(diagnosis.unexplained ? [word(language, diagnosis.unexplained)] : []),
  ];
}

function conventionName(convention: Convention, language: Language): string {
  const { layout, layer, pairing, extraLines: lines, extraEntries: entries } = convention;
  const offset = (part: 'lines' | 'entries', count: number) =>
    count === 0 ? [] : [word(language, `grid.${part}${count < 0 ? 'Fewer' : 'More'}`, { count })];
  return [
    word(language, `grid.${layout}`),
    word(language, `layer.${layer}`).toLowerCase(),
    ...(pairing === 'none' ? [] : [word(language, `grid.${pairing}`)]),
    ...offset('lines', lines),
    ...offset('entries', entries),
  ].join(language === 'zh' ? '；' : '; ');
}

/** The verdict on a table, and then all else that bears on it. */
export function tableLines(
  { headline, remarks, rival, convention }: TableCheck,
  nameOfCell: (cell: Cell) => string,
  language: Language,
): string[] {
  function say(message: Message): string {
    const [row, column] = ['row', 'column'].map(
      (wanted) => message.arguments.find(({ name }) => name === wanted)?.value,
    );
    const cell = row && column ? nameOfCell({ row: BigInt(row), column: BigInt(column) }) : '';
    return word(language, message, { cell });
  }
  const other = rival && {
    convention: conventionName(rival.convention, language),
    verdict: say(rival.headline),
  };
  return [
    say(headline),
    word(language, 'grid.readAs', { convention: conventionName(convention, language) }),
    ...(other ? [word(language, 'grid.rival', other)] : []),
    ...remarks.map(say),
  ];
}
