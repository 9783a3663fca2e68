import { joinOutputs } from '../../common/files.ts';
import { wrongCases } from '../../common/locales/diagnosis.ts';
import type { Diagnosis, WrongCase } from '../../common/types.ts';
import { navigate } from '../state/address.ts';
import { t } from '../state/settings.ts';
import { typed } from '../state/source.ts';
import { Button, Panel } from '../ui/controls.tsx';
import { SourceBox } from '../ui/source-box.tsx';
import { ForeignNote } from './foreign-note.tsx';
import { ShellLoop } from './shell-loop.tsx';
import { openCase, type Sitting } from './sitting.ts';
import { SuspectCard } from './suspect.tsx';

function WrongCard({
  sitting,
  title,
  wrong,
}: {
  sitting: Sitting;
  title: string;
  wrong: WrongCase;
}) {
  function checkTable() {
    sitting.edit({ case: String(wrong.number) });
    navigate({ tool: 'table' });
  }
  return (
    <div class="card">
      <h2>{`${title}: ${t('check.case', wrong)}`}</h2>
      <dl class="comparison">
        {(['input', 'expected', 'got'] as const).map((part) => (
          <div key={part} class={part}>
            <dt>{t(`output.${part}`)}</dt>
            <dd>{wrong[part]}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <Button kind="primary" onClick={() => openCase(sitting, wrong.number)}>
          {t('output.openTable')}
        </Button>
        <Button onClick={checkTable}>{t('output.checkTable')}</Button>
      </div>
    </div>
  );
}

function Findings({ sitting, diagnosis }: { sitting: Sitting; diagnosis: Diagnosis }) {
  return (
    <>
      {wrongCases(diagnosis).map(([title, wrong]) => (
        <WrongCard key={title} sitting={sitting} title={t(title)} wrong={wrong} />
      ))}
      {diagnosis.presentation.map((fault) => (
        <p key={fault.code} class="note error">
          {t(fault)}
        </p>
      ))}
      {diagnosis.ranTogether && <ShellLoop />}
      {diagnosis.remarks.map((remark) => (
        <p key={remark.code} class="note">
          {t(remark)}
        </p>
      ))}
      {diagnosis.suspects.map((suspect) => (
        <SuspectCard key={suspect.code} title={t('check.suspect', suspect)} suspect={suspect} />
      ))}
      {diagnosis.unexplained && <p class="aside">{t(diagnosis.unexplained)}</p>}
    </>
  );
}

export function CheckTool({
  sitting,
  diagnosis,
}: {
  sitting: Sitting;
  diagnosis: Diagnosis | undefined;
}) {
  const result = diagnosis?.error ? undefined : diagnosis;
  return (
    <div class="answers">
      <div class="panel">
        <SourceBox
          label={t('output.yours')}
          rows={12}
          joinFiles={sitting.format.oneCasePerFile ? joinOutputs : undefined}
          placeholder={t('judge.dropHint')}
          source={sitting.output ?? typed('')}
          onChange={(output, { replaces }) => sitting.edit({ output }, replaces)}
        />
      </div>
      <Panel label={t('tool.check')}>
        <p role="status" class={result ? `finding ${result.passed ? 'good' : 'bad'}` : 'muted'}>
          {result ? t(result.headline) : t('output.intro')}
        </p>
        <ForeignNote sitting={sitting} part="output" />
        {result && <Findings sitting={sitting} diagnosis={result} />}
      </Panel>
    </div>
  );
}
