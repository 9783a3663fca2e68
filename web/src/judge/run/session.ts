// One test of a program, from the click to its table. It outlives the view, so Back finds it again.
import { signal } from '@preact/signals';
import type { Phrase } from '../../../common/locales/word.ts';
import type { FormatInfo, GameInfo } from '../../../common/problems/problem.ts';
import { errorFor } from '../../../common/rules.ts';
import { NoAnswerKey, type Progress, type Report, testProgram } from '../../../common/run/loop.ts';
import type { CallCore } from '../../../common/run/trial.ts';
import type { Program } from '../../state/program.ts';
import { borrow } from '../../worker/pool.ts';
import { DownloadError, download } from './sandbox/download.ts';
import type { Rejection } from './sandbox/protocol.ts';
import { build } from './sandbox/sandbox.ts';
import { readTables, type Tables } from './their-table.ts';

export interface Step extends Omit<Progress, 'stage'> {
  stage: Progress['stage'] | 'download' | 'load' | 'compile' | 'table';
}

export interface Session {
  program: Program;
  format: FormatInfo;
  /** Set while it is at work. */
  step?: Step | undefined;
  interruption?: 'run.stopped' | 'run.downloadFailed' | 'run.broke' | Phrase | undefined;
  rejection?: Rejection;
  report?: Report;
  tables?: Tables | undefined;
}

export const session = signal<Session | undefined>(undefined);

let current: AbortController | undefined;

function update(patch: Partial<Session>) {
  session.value = session.value && { ...session.value, ...patch };
}

export function stop(interruption: Session['interruption'] = 'run.stopped'): void {
  current?.abort();
  update({ step: undefined, interruption });
}

const isJava = /\bstatic\s+void\s+main\s*\(\s*String/;

async function test(game: GameInfo, { program, format }: Session, signal: AbortSignal) {
  const show = (patch: Partial<Session>) => signal.aborted || update(patch);
  const begin = (stage: Step['stage'], done = 0, total = 0) =>
    show({ step: { stage, done, total } });
  if (isJava.test(program.source)) return show({ rejection: { clues: [], obstacle: 'language' } });

  const files = await download(program.language, signal, (done, total) =>
    begin('download', done, total),
  );
  begin('load');
  const { key: name, sample, fileStem } = format;
  const runner = await build(program, {
    files,
    fileStem,
    signal,
    onLoaded: () => begin('compile'),
  });
  if (!('run' in runner)) return show({ rejection: runner });

  const ask = borrow(signal, { onCrash: () => stop('run.broke') });
  const onProgress = (step: Step) => show({ step });
  const report = await testProgram(ask as CallCore, { name, sample }, runner, { onProgress });
  show({ report: { ...report, clues: [...report.clues, ...runner.clues] } });

  const smallest = report.failure?.smallest;
  if (smallest?.diagnosis?.finding !== 'wrong') return;
  begin('table');
  const arraysAfter = async (input: string, reach: number) =>
    (await runner.run(input, report.outputLimit, reach)).arrays ?? [];
  show({
    tables: await readTables({ ask, game, format: name, arraysAfter }, smallest.input, sample),
  });
}

/** Only a click may call this. */
export async function start(game: GameInfo, format: FormatInfo, program: Program): Promise<void> {
  current?.abort();
  const own = new AbortController();
  current = own;
  session.value = { program, format, step: { stage: 'load', done: 0, total: 0 } };
  try {
    await test(game, session.value, own.signal);
    if (!own.signal.aborted) update({ step: undefined });
    own.abort();
  } catch (error) {
    if (own.signal.aborted) return;
    if (error instanceof NoAnswerKey) return stop(errorFor(format.id, error.why));
    if (!(error instanceof DownloadError)) console.error(error);
    stop(error instanceof DownloadError ? 'run.downloadFailed' : 'run.broke');
  }
}
