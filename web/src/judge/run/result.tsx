import { useEffect, useRef } from 'preact/hooks';
import type { FormatInfo } from '../../../common/problems/problem.ts';
import {
  account,
  excerpt,
  exhibits,
  headline,
  manner,
  remarks,
  said,
} from '../../../common/run/findings.ts';
import type { Failure, Report } from '../../../common/run/loop.ts';
import type { Clue, Obstacle } from '../../../common/run/runner.ts';
import type { ProgramLanguage } from '../../../common/run/source/unit.ts';
import { language } from '../../state/settings.ts';
import { Button, Panel } from '../../ui/controls.tsx';
import type { Spot } from '../../ui/editor/editor.tsx';
import { fileStemOf } from '../../ui/phrases.ts';
import { CopyButton } from '../../ui/transfer.tsx';
import { format } from '../sitting.ts';
import { InputFormat } from './input-format.tsx';
import type { Session, Step } from './session.ts';
import { t } from './texts.ts';

const commands = { cpp: '--source main.cpp', python: '--source main.py', java: '-- java Main' };

/** A typed game goes by the file that Save makes of it, whose name the shell must take as text. */
function argumentOf(shown: FormatInfo): string {
  if (!shown.mine) return shown.id;
  const file = `${fileStemOf(shown)}.game`;
  return /^[\p{L}\p{N}._-]+$/u.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
}

export function CommandLine(props: { language: ProgramLanguage | 'java' }) {
  return <pre>{`gamedp run ${argumentOf(format.value)} ${commands[props.language]}`}</pre>;
}

function Working({ step: { stage, done, total } }: { step: Step }) {
  const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);
  const values =
    stage === 'download' ? { done: megabytes(done), total: megabytes(total) } : { done, total };
  const text = t(`run.stage.${stage}`, values);
  const isMeasured = stage === 'download' || (stage === 'pack' && done > 0);
  return (
    <div class="stack">
      <span>{text}…</span>
      {/* A bar with no value is animated, and WebKit can spend more on drawing it than on the work. */}
      <progress aria-label={text} value={isMeasured ? done / total : 0} />
    </div>
  );
}

function Blocked({
  obstacle,
  session: { report, program },
}: {
  obstacle: Obstacle;
  session: Session;
}) {
  const passed = report && report.blocked?.input !== format.value.sample;
  return (
    <>
      <p>{t(`run.obstacle.${obstacle}`)}</p>
      {passed && (
        <p>
          {t(report.passed < report.total ? 'run.passedSome' : 'run.passedInParts', {
            passed: report.passed,
            total: report.total,
          })}
        </p>
      )}
      {report?.blocked && (
        <div class="exhibit">
          <h2>{t('run.blockedInput')}</h2>
          <pre>{excerpt(report.blocked.input)}</pre>
        </div>
      )}
      <p>{t('run.useCommand')}</p>
      <CommandLine language={obstacle === 'language' ? 'java' : program.language} />
    </>
  );
}

function Failed({ report, failure }: { report: Report; failure: Failure }) {
  return (
    <>
      <p>{account(language.value, report, failure).join(' ')}</p>
      <div class="exhibits">
        {exhibits(language.value, failure).map(({ code, title, text }) => (
          <figure key={code} class="exhibit" data-part={code} aria-label={title}>
            <h2>{title}</h2>
            <pre>{text}</pre>
            {code === 'run.smallest' && (
              <CopyButton label={t('run.copyInput')} text={() => failure.smallest.input} />
            )}
          </figure>
        ))}
      </div>
      {remarks(language.value, failure).map((remark) => (
        <p key={remark} class="aside">
          {remark}
        </p>
      ))}
      {failure.overall?.suspects.map((suspect) => (
        <div key={suspect.code} class="card">
          <h2>{t('check.suspect', suspect)}</h2>
          <p>{t({ code: `${suspect.code}.fix` })}</p>
        </div>
      ))}
    </>
  );
}

function Clues({ clues, onPoint }: { clues: Clue[]; onPoint: (spot: Spot) => void }) {
  if (clues.length === 0) return null;
  return (
    <ul class="clues" aria-label={t('run.clues')}>
      {clues.map(({ line, column, text, severity }, index) => (
        <li key={index} class={`note ${severity}`}>
          {line && (
            <Button onClick={() => onPoint({ line, column })}>{t('run.line', { line })}</Button>
          )}{' '}
          {said(language.value, text)}
        </li>
      ))}
    </ul>
  );
}

function verdictOf({ report, rejection }: Session): { text: string; tone: string } | undefined {
  if (rejection?.obstacle) return { text: t('run.cannotJudge'), tone: '' };
  if (rejection)
    return { text: t(rejection.isUnfit ? 'run.unfit' : 'run.doesNotCompile'), tone: 'bad' };
  const tone = report?.failure ? 'bad' : report?.verdict === 'passed' ? 'good' : '';
  return report && { text: headline(language.value, report), tone };
}

interface Props {
  session: Session | undefined;
  clues: Clue[];
  isOutdated: boolean;
  onPoint: (spot: Spot) => void;
  onRetry: () => void;
}

export function Result({ session, clues, isOutdated, onPoint, onRetry }: Props) {
  const { step, report, rejection, interruption, unit, cause } = session ?? {};
  const verdict = session && verdictOf(session);
  const obstacle = report?.failure ? undefined : (rejection ?? report?.blocked)?.obstacle;
  // On a phone the result stands below the editor, out of sight.
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (report || rejection) status.current?.scrollIntoView({ block: 'nearest' });
  }, [report, rejection]);
  return (
    <Panel label={t('run.result')} class="result">
      <p ref={status} role="status" class={verdict ? `finding ${verdict.tone}` : 'muted'}>
        {verdict?.text ?? (!step && t(interruption ?? 'run.intro'))}
      </p>
      {(interruption === 'run.downloadFailed' || interruption === 'run.broke') && (
        <div class="row">
          <Button onClick={onRetry}>{t('app.retry')}</Button>
        </div>
      )}
      {!session && <InputFormat />}
      {report &&
        unit &&
        manner(language.value, report, format.value, unit).map((line) => (
          <p key={line} class="muted">
            {line}
          </p>
        ))}
      {verdict && isOutdated && <p class="note">{t('run.outdated')}</p>}
      {session && obstacle && <Blocked obstacle={obstacle} session={session} />}
      {report?.failure && <Failed report={report} failure={report.failure} />}
      <Clues clues={clues} onPoint={onPoint} />
      {cause?.isUnfollowed && <p class="aside">{t('run.callsUnfollowed')}</p>}
      {step && <Working step={step} />}
    </Panel>
  );
}
