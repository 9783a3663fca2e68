// A report in words, for the page and the command alike.
import { textOfFile } from '../files.ts';
import { runTexts } from '../locales/run.ts';
import type { Language } from '../locales/texts.ts';
import { addTexts, type Phrase, type Values, word as wordAny } from '../locales/word.ts';
import type { FormatInfo } from '../problems/problem.ts';
import type { Failure, Progress, Report } from './loop.ts';
import type { Clue } from './runner.ts';
import { shrinkBudget } from './shrink.ts';
import type { Unit } from './source/unit.ts';

type Code = keyof typeof runTexts;

addTexts(runTexts);
const word = (language: Language, text: Code | Phrase, values?: Values) =>
  wordAny(language, typeof text === 'string' ? { code: text } : text, values);

const [mostLines, mostColumns] = [12, 300];

export const said = (language: Language, text: string | Phrase) =>
  typeof text === 'string' ? text : word(language, text);

/** The start of a text, enough to recognise it by. */
export function excerpt(text: string): string {
  const lines = text.trimEnd().split('\n', mostLines + 1);
  const cut = (line: string) =>
    line.length > mostColumns ? `${line.slice(0, mostColumns)}…` : line;
  return lines.map((line, index) => (index < mostLines ? cut(line) : '…')).join('\n');
}

export const progressText = (language: Language, { stage, ...counts }: Progress) =>
  word(language, `run.stage.${stage}`, counts);

export const headline = (language: Language, { verdict, total }: Report) =>
  word(language, `run.${verdict}`, { total });

/** How the program was run, where that is not plain. */
export function manner(language: Language, report: Report, format: FormatInfo, unit?: Unit) {
  const asClass = unit?.method && word(language, 'run.asClass', { name: unit.method.name });
  return [
    ...(format.method && unit ? [asClass ?? word(language, 'run.asWhole')] : []),
    ...(report.wasCut && !report.failure
      ? [word(language, 'run.wasCut', { seconds: report.seconds })]
      : []),
  ];
}

/** Each clue once. A hunch is worth showing only beside a failure. */
export function cluesToShow(report: Report, ofCompiler: Clue[], ofCause: Clue[] = []): Clue[] {
  const all = [...ofCause, ...report.clues, ...ofCompiler].filter(
    ({ isHunch }) => report.failure || !isHunch,
  );
  const keyOf = ({ line, text }: Clue) =>
    [line, typeof text === 'string' ? text : text.code].join();
  return all.filter((clue, at) => all.findIndex((other) => keyOf(other) === keyOf(clue)) === at);
}

/** What went wrong, a sentence at a time. */
export function account(language: Language, report: Report, failure: Failure): string[] {
  const { ending, diagnosis } = failure.smallest;
  const lines = [word(language, failure.failsSample ? 'run.onSample' : 'run.afterSample')];
  if (ending.kind === 'timeLimit') {
    lines.push(word(language, 'run.stillRunning', { seconds: report.seconds }));
  } else if (ending.kind === 'outputLimit') {
    const kilobytes = Math.floor(report.outputLimit / 1000);
    lines.push(word(language, 'run.endlessOutput', { kilobytes }));
  } else if (ending.kind === 'crashed') {
    lines.push(said(language, ending.cause));
  } else if (diagnosis?.finding === 'empty') {
    lines.push(word(language, 'run.printedNothing'));
  } else if (diagnosis) {
    const { error, headline, presentation, remarks } = failure.overall ?? diagnosis;
    const { partOfPack: count } = failure;
    if (count) lines.push(word(language, 'run.partOfPack', { count, total: report.total }));
    lines.push(
      ...[error ?? headline, ...presentation, ...remarks].map((text) => word(language, text)),
    );
  }
  return lines;
}

/** What the size of the smallest input says. */
export function remarks(language: Language, { isComplete, cases, smallest }: Failure): string[] {
  if (!isComplete) return [word(language, 'run.budgetSpent', shrinkBudget)];
  const needsSeveral = cases > 1 && smallest.diagnosis?.finding === 'wrong';
  return needsSeveral ? [word(language, 'run.severalCases', { count: cases })] : [];
}

/** The smallest input, and what should and did come of it. */
export function exhibits(language: Language, { smallest, expected }: Failure) {
  const { input, output, ending } = smallest;
  const exhibit = (code: Code, text: string) => ({
    code,
    title: word(language, code),
    text: excerpt(text) || word(language, 'run.nothing'),
  });
  const all = [exhibit('run.smallest', input), exhibit('run.expected', expected)];
  if (ending.kind === 'finished' || ending.kind === 'outputLimit') {
    all.push(exhibit('run.got', textOfFile(output)));
  } else if (ending.kind === 'crashed' && ending.lastWords) {
    all.push(exhibit('run.lastWords', ending.lastWords.split('\n').slice(-mostLines).join('\n')));
  }
  return all;
}
