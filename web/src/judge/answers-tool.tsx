import { useMemo } from 'preact/hooks';
import type { Judgement } from '../../common/types.ts';
import { CaseList, countOfCases } from '../panels/case-list.tsx';
import { address } from '../state/address.ts';
import { t } from '../state/settings.ts';
import { Button } from '../ui/controls.tsx';
import { CopyButton, download } from '../ui/transfer.tsx';
import { openCase, type Sitting } from './sitting.ts';

const mostShownCharacters = 100_000;

export function AnswersTool({
  sitting,
  judgement,
}: {
  sitting: Sitting;
  judgement: Judgement | undefined;
}) {
  const { output = '', previews = '' } = judgement ?? {};
  const count = useMemo(() => countOfCases(previews), [previews]);
  return (
    <div class="answers">
      <div class="panel">
        <label class="field wide grow">
          <span>{t('judge.output')}</span>
          <textarea readOnly rows={12} value={output.slice(0, mostShownCharacters)} />
        </label>
        {output.length > mostShownCharacters && <p class="note">{t('judge.outputCut')}</p>}
        <div class="row">
          <CopyButton label={t('judge.copy')} text={() => output} />
          <Button onClick={() => download(`${sitting.format.id}.out`, output)}>
            {t('judge.download')}
          </Button>
        </div>
      </div>
      <div class="panel">
        <h2>{t('judge.cases', { count })}</h2>
        <CaseList
          previews={previews}
          current={Number(address.value.case ?? 0)}
          onOpen={(number) => openCase(sitting, BigInt(number))}
        />
      </div>
    </div>
  );
}
