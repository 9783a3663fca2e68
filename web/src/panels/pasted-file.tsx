// What the form does with a judge's whole file: a new paste is split into its cases, and any other
// text stays as it is, with an offer to split it.
import { useLayoutEffect } from 'preact/hooks';
import type { FormatInfo } from '../../common/problems/problem.ts';
import { errorFor } from '../../common/rules.ts';
import { input, navigate, withoutPosition } from '../state/address.ts';
import type { Paste } from '../state/drafts.ts';
import { runErrand } from '../state/errand.ts';
import { answersHidden } from '../state/hiding.ts';
import { openOwnFile } from '../state/judge-record.ts';
import { openPastedCase, pasteBehind, splitPaste, undoSplit } from '../state/paste.ts';
import { t } from '../state/settings.ts';
import { bytesOf, type TextSource } from '../state/source.ts';
import { Button } from '../ui/controls.tsx';
import { useJob } from '../ui/use-job.ts';
import { Work } from '../ui/work.tsx';
import type { Ask } from '../worker/core-worker.ts';
import { CaseList, countOfCases } from './case-list.tsx';

const mostRows = 4;

function InJudge({ file, format }: { file: TextSource; format: FormatInfo }) {
  function open() {
    openOwnFile(input.value.game, format, { input: file });
    navigate({ ...withoutPosition, view: 'judge', tool: 'answers', format: format.id });
  }
  return (
    <Button kind="quiet" onClick={open}>
      {t('judge.openFile')}
    </Button>
  );
}

function Cases({ paste, format }: { paste: Paste; format: FormatInfo }) {
  const { file } = paste;
  const { result, job } = useJob(
    (ask) => ask('judge', format.key, bytesOf(file), true),
    [file, format.key],
  );
  const count = countOfCases(result?.previews ?? '');
  const error = errorFor(format.id, result?.error);
  // What is said of one case stands under the box when that case is open.
  const notices = result?.notices.filter(({ code }) => !code.startsWith('rules.')) ?? [];
  const open = (number: number) =>
    runErrand('work.read', async (ask) => {
      const problem = await ask('caseOf', format.key, bytesOf(file), BigInt(number));
      if (problem) openPastedCase({ ...paste, case: number }, problem);
    });
  return (
    <div class="split-paste" style={{ '--rows': Math.min(count, mostRows) }}>
      <p>
        {t('paste.split', { title: format.title })}{' '}
        <Button onClick={() => undoSplit(paste)}>{t('paste.undo')}</Button>{' '}
        <InJudge file={file} format={format} />
      </p>
      {notices.map((notice) => (
        <p key={t(notice)} class="note">
          {t(notice)}
        </p>
      ))}
      {result && (
        <CaseList
          previews={result.previews}
          showsAnswers={!answersHidden.value}
          current={paste.case}
          onOpen={open}
        />
      )}
      {error && <p class="note error">{t(error)}</p>}
      <Work job={job} title={t('work.answer')} />
    </div>
  );
}

interface Props {
  /** Whether the box's text has just been pasted. */
  isNew: boolean;
  onSplit: () => void;
}

function Offer({ file, isNew, onSplit }: Props & { file: TextSource }) {
  const { game } = input.value;
  async function read(ask: Ask) {
    // A problem reads its own judge's files, and a game reads those of all its judges.
    for (const format of game.formats.slice(0, game.id === game.folder ? undefined : 1)) {
      const split = await ask('splitFile', format.key, bytesOf(file));
      if (split) return { format, ...split };
    }
    return undefined;
  }
  const { result, job } = useJob(read, [file, game.key]);
  function accept() {
    if (!result) return;
    onSplit();
    splitPaste(file, result.format, result.first);
  }
  useLayoutEffect(() => void (isNew && accept()), [result, isNew]);
  if (!result || isNew) return <Work job={job} title={t('work.read')} />;
  return (
    <p class="note">
      {t('paste.offer', { title: result.format.title, count: result.cases })}{' '}
      <Button onClick={accept}>{t('paste.accept')}</Button>{' '}
      <InJudge file={file} format={result.format} />
    </p>
  );
}

export function PastedFile(props: Props) {
  const { source } = input.value;
  const behind = pasteBehind(input.value);
  if (behind) return <Cases {...behind} />;
  return source.kind === 'seeded' ? null : <Offer file={source} {...props} />;
}
