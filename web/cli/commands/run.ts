import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { textOfFile } from '../../common/files.ts';
import { suspectLines } from '../../common/locales/diagnosis.ts';
import type { Language } from '../../common/locales/texts.ts';
import { word } from '../../common/locales/word.ts';
import type { FormatInfo } from '../../common/problems/problem.ts';
import { type Cause, findCause } from '../../common/run/cause/cause.ts';
import { Probe } from '../../common/run/cause/probe.ts';
import { tableAccount } from '../../common/run/cause/wording.ts';
import {
  account,
  exhibits,
  headline,
  manner,
  progressText,
  remarks,
  said,
} from '../../common/run/findings.ts';
import { NoAnswerKey, type Progress, type Report, testProgram } from '../../common/run/loop.ts';
import type { Clue, Runner } from '../../common/run/runner.ts';
import { buildAsMeant } from '../../common/run/source/choose.ts';
import { prepare } from '../../common/run/source/prepare.ts';
import type { Program, Rejection, Unit } from '../../common/run/source/unit.ts';
import { callOn } from '../../common/run/trial.ts';
import type { Core } from '../../common/types.ts';
import { builderOf, languageOfEnding } from '../build.ts';
import { CannotStart, ChildRunner } from '../child.ts';
import { readBytes } from '../input.ts';
import { EXIT, Refusal, reasonOf, refusalOf } from '../report.ts';
import { commandTexts } from '../texts.ts';

const maxSourceBytes = 2 ** 20;

export interface RunOptions {
  lang: Language;
  time: number;
  seed: number;
  overflow?: boolean;
  save?: string;
  source?: string;
}

/** One line that rewrites itself, and only on a terminal, so that a log holds just the verdict. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

const print = (lines: string[]) =>
  lines.length > 0 && process.stdout.write(`${lines.join('\n')}\n`);

function failureLines(report: Report, lang: Language): string[] {
  const { failure } = report;
  if (!failure) return [];
  const indented = (text: string) => text.replace(/^/gm, '  ');
  return [
    ...account(lang, report, failure),
    '',
    ...exhibits(lang, failure).flatMap(({ title, text }) => [title, indented(text)]),
    ...remarks(lang, failure),
    ...(failure.overall?.suspects ?? []).flatMap((suspect) => ['', ...suspectLines(suspect, lang)]),
  ];
}

const clueLine = (lang: Language) => (clue: Clue) =>
  (clue.line ? `${word(lang, { code: 'run.line' }, { line: clue.line })}: ` : '') +
  said(lang, clue.text);

function causeLines({ clues, tables, isUnfollowed }: Cause, lang: Language): string[] {
  const [table] = tables?.arrays ?? [];
  const whyNot =
    tables?.obstacle ??
    (isUnfollowed ? 'run.callsUnfollowed' : table && !table.fit && 'run.noTable');
  const lines = [
    ...clues.map(clueLine(lang)),
    ...(table ? tableAccount(lang, table) : []),
    ...(whyNot ? [word(lang, { code: whyNot })] : []),
  ];
  return lines.length > 0 ? ['', ...lines] : [];
}

function reject({ clues, log = '', isUnfit }: Rejection, lang: Language): void {
  const mostLines = 30;
  process.exitCode = EXIT.failedCheck;
  const title = word(lang, { code: isUnfit ? 'run.unfit' : 'run.doesNotCompile' });
  print([title, ...clues.map(clueLine(lang)), ...log.split('\n', mostLines).filter(Boolean)]);
}

async function readProgram(file: string, lang: Language): Promise<Program> {
  const language = languageOfEnding[extname(file).toLowerCase()];
  if (!language) throw new Refusal(commandTexts.unknownSource(file)[lang]);
  const bytes = await readBytes(file, lang);
  if (bytes.length > maxSourceBytes) throw new Refusal(commandTexts.sourceTooLarge(file)[lang]);
  return { language, source: textOfFile(bytes).replace(/\r\n?/g, '\n') };
}

const testedOf = ({ key, sample }: FormatInfo) => ({ name: key, sample });

async function test(
  core: Core,
  format: FormatInfo,
  runner: Runner,
  options: RunOptions,
  unit?: Unit,
) {
  const { lang, seed, overflow, save } = options;
  const onProgress = (progress: Progress) => showProgress(`${progressText(lang, progress)}…`);
  const report = await testProgram(callOn(core), testedOf(format), runner, {
    seed: BigInt(seed),
    overflow,
    onProgress,
  }).finally(() => showProgress(''));
  if (report.verdict !== 'passed') process.exitCode = EXIT.failedCheck;
  print([
    headline(lang, report),
    ...manner(lang, report, format, unit),
    ...failureLines(report, lang),
  ]);
  if (save !== undefined && report.failure) {
    await writeFile(save, report.failure.smallest.input).catch((error) => {
      throw new Refusal(commandTexts.cannotWrite(save, reasonOf(error))[lang]);
    });
  }
  return report;
}

async function testSource(core: Core, format: FormatInfo, file: string, options: RunOptions) {
  const { lang, time: seconds } = options;
  const prepared = prepare(await readProgram(file, lang), format.method);
  if (!('source' in prepared)) {
    if (prepared.obstacle) throw new Refusal(commandTexts.unknownSource(file)[lang]);
    return reject(prepared, lang);
  }
  const [call, build] = [callOn(core), builderOf(file, { seconds, fileStem: format.fileStem })];
  const ready = await buildAsMeant(call, testedOf(format), prepared, build);
  if (!('built' in ready)) return reject(ready, lang);
  const { unit, built } = ready;
  const report = await test(core, format, built, options, unit);
  print(causeLines(await findCause(call, format.key, new Probe(unit, build), report), lang));
}

export async function run(core: Core, format: FormatInfo, command: string[], options: RunOptions) {
  const { lang, time: seconds, source } = options;
  if ((source === undefined) === (command.length === 0)) {
    throw new Refusal(commandTexts.sourceOrCommand[lang]);
  }
  try {
    if (source !== undefined) await testSource(core, format, source, options);
    else
      await test(
        core,
        format,
        new ChildRunner(command, { seconds, fileStem: format.fileStem }),
        options,
      );
  } catch (error) {
    if (error instanceof NoAnswerKey) throw refusalOf(error.why, format.id, lang);
    if (!(error instanceof CannotStart)) throw error;
    throw new Refusal(commandTexts.cannotRun(error.message, reasonOf(error.cause))[lang]);
  }
}
