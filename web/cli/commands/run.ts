import { writeFile } from 'node:fs/promises';
import { suspectLines } from '../../common/locales/diagnosis.ts';
import type { Language } from '../../common/locales/texts.ts';
import type { FormatInfo } from '../../common/problems/problem.ts';
import { account, exhibits, headline, progressText, remarks } from '../../common/run/findings.ts';
import { NoAnswerKey, type Progress, type Report, testProgram } from '../../common/run/loop.ts';
import { callOn } from '../../common/run/trial.ts';
import type { Core } from '../../common/types.ts';
import { CannotStart, ChildRunner } from '../child.ts';
import { EXIT, Refusal, reasonOf, refusalOf } from '../report.ts';
import { commandTexts } from '../texts.ts';

export interface RunOptions {
  lang: Language;
  time: number;
  seed: number;
  overflow?: boolean;
  save?: string;
}

/** One line that rewrites itself, and only on a terminal, so that a log holds just the verdict. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function reportLines(report: Report, lang: Language): string[] {
  const { failure } = report;
  if (!failure) return [headline(lang, report)];
  const indented = (text: string) => text.replace(/^/gm, '  ');
  return [
    headline(lang, report),
    ...account(lang, report, failure),
    '',
    ...exhibits(lang, failure).flatMap(({ title, text }) => [title, indented(text)]),
    ...remarks(lang, failure),
    ...(failure.overall?.suspects ?? []).flatMap((suspect) => ['', ...suspectLines(suspect, lang)]),
  ];
}

export async function run(core: Core, format: FormatInfo, command: string[], options: RunOptions) {
  const { lang, time: seconds, seed, overflow, save } = options;
  const runner = new ChildRunner(command, { seconds, fileStem: format.fileStem });
  const onProgress = (progress: Progress) => showProgress(`${progressText(lang, progress)}…`);
  const tested = { name: format.key, sample: format.sample };
  const report = await testProgram(callOn(core), tested, runner, {
    seed: BigInt(seed),
    overflow,
    onProgress,
  })
    .catch((error) => {
      if (error instanceof NoAnswerKey) throw refusalOf(error.why, format.id, lang);
      if (!(error instanceof CannotStart)) throw error;
      throw new Refusal(commandTexts.cannotRun(error.message, reasonOf(error.cause))[lang]);
    })
    .finally(() => showProgress(''));
  if (report.verdict !== 'passed') process.exitCode = EXIT.failedCheck;
  process.stdout.write(`${reportLines(report, lang).join('\n')}\n`);
  if (save === undefined || !report.failure) return;
  await writeFile(save, report.failure.smallest.input).catch((error) => {
    throw new Refusal(commandTexts.cannotWrite(save, reasonOf(error))[lang]);
  });
}
