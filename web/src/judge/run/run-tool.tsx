import './run.css';
import { cpp } from '@codemirror/lang-cpp';
import { python } from '@codemirror/lang-python';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ownerId } from '../../../common/problems/problem.ts';
import { said } from '../../../common/run/findings.ts';
import { classStarter, programStarter } from '../../../common/run/source/starter.ts';
import {
  type Program,
  type ProgramLanguage,
  programLanguages,
} from '../../../common/run/source/unit.ts';
import { hasCompilers, lookForCompilers } from '../../state/compilers.ts';
import { editProgram, isLent, lendProgram, programOf } from '../../state/program.ts';
import { language } from '../../state/settings.ts';
import { Button, once, Panel, Select } from '../../ui/controls.tsx';
import { Editor, type Mark, type Spot } from '../../ui/editor/editor.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { FormatSelect } from '../frame.tsx';
import { format, judged } from '../sitting.ts';
import { useFileLayout } from './input-format.tsx';
import { CommandLine, Result } from './result.tsx';
import { bytesToDownload } from './sandbox/download.ts';
import { type Session, session, start, stop } from './session.ts';
import { TableFindings } from './table-findings.tsx';
import { t } from './texts.ts';

const syntax = { cpp: cpp(), python: python() };
const names = { cpp: 'C++', python: 'Python' };

function languageOf(source: string): ProgramLanguage | undefined {
  if (/^\s*(#\s*include\s*[<"]|(class|struct) Solution\s*\{)/m.test(source)) return 'cpp';
  return /^(import \w+|from \w+ import |\s*def \w+\()|\binput\(\)/m.test(source)
    ? 'python'
    : undefined;
}

/** Follows the language of a pasted program, until the user says otherwise. */
function type(before: Program, source: string, replaces: boolean) {
  const guess = languageOf(source);
  const isNews = guess && guess !== languageOf(before.source);
  editProgram(format.value, { source, language: isNews ? guess : before.language }, replaces);
}

function StarterButton({ language }: Program) {
  const layout = useFileLayout();
  const { method } = format.value;
  const source = method
    ? classStarter(method, language)
    : layout && programStarter(layout, language);
  if (!source) return null;
  return (
    <div class="row">
      <Button onClick={() => editProgram(format.value, { source })}>
        {t(method ? 'run.startWithClass' : 'run.startWithReader')}
      </Button>
    </div>
  );
}

function DownloadNote({ program, shown }: { program: Program; shown: Session | undefined }) {
  const bytes = useQuery(program.language, () => bytesToDownload(program.language), [
    shown?.step?.stage,
  ]);
  if (!bytes || shown?.step) return null;
  const values = { language: names[program.language], megabytes: Math.ceil(bytes / 1e6) };
  return <p class="muted">{t('run.willDownload', values)}</p>;
}

const isOfFormat = (shown: Session | undefined) =>
  shown?.format.key === format.value.key && ownerId(shown.format) === ownerId(format.value);

export function RunTool() {
  const program = programOf(format.value);
  const shown = isOfFormat(session.value) ? session.value : undefined;
  const isOutdated = Boolean(shown) && shown?.program.source !== program.source;
  const [cursor, setCursor] = useState<Spot>();
  useEffect(() => void lookForCompilers(), []);
  const clues = shown?.clues ?? [];
  // Marks follow the text as it is edited, so they are set only while their lines still hold.
  const marks = useMemo(
    () =>
      clues.flatMap(({ line, column, severity, text }): Mark | [] =>
        line && !isOutdated ? { line, column, severity, text: said(language.value, text) } : [],
      ),
    [shown?.clues, language.value, isLent(format.value)],
  );

  if (hasCompilers.value === false) {
    return (
      <div class="run">
        <Panel label={t('inHand.program')} class="prose">
          <FormatSelect />
          <p>{t('run.noCompilers')}</p>
          <CommandLine language={program.language} />
        </Panel>
      </div>
    );
  }
  const isEmpty = !program.source.trim();
  const run = () => isEmpty || start(judged.value, format.value, program);
  return (
    <div class="run">
      <section class="panel program" aria-label={t('inHand.program')}>
        <div class="row">
          <FormatSelect />
          <Select
            label={t('run.language')}
            options={programLanguages.map((known) => [known, names[known]] as const)}
            value={program.language}
            onChange={(chosen) => editProgram(format.value, { language: chosen })}
          />
          <Button
            kind="primary"
            disabled={isEmpty && !shown?.step}
            onClick={once(shown?.step ? () => stop() : run)}
          >
            {t(shown?.step ? 'run.stop' : 'run.start')}
          </Button>
        </div>
        <DownloadNote program={program} shown={shown} />
        {isLent(format.value) && (
          <p class="note">
            {t('run.lent')}{' '}
            <Button onClick={() => lendProgram(format.value, undefined)}>
              {t('run.backToOwn')}
            </Button>
          </p>
        )}
        <Editor
          key={ownerId(format.value)}
          label={t('run.program')}
          placeholder={t(format.value.method ? 'run.pasteClass' : 'run.paste')}
          value={program.source}
          language={syntax[program.language]}
          marks={marks}
          cursor={cursor}
          onChange={(source, replaces) => type(program, source, replaces)}
          onSubmit={run}
        />
        {isEmpty && <StarterButton {...program} />}
      </section>
      <div class="outcome">
        <Result
          session={shown}
          clues={clues}
          isOutdated={isOutdated}
          onPoint={setCursor}
          onRetry={run}
        />
        {shown && <TableFindings session={shown} />}
      </div>
    </div>
  );
}
