import type { Message, Sweepable } from '../../common/types.ts';
import { LineBox } from '../guess/line-box.tsx';
import { wordInLine } from '../guess/texts.ts';
import { editSearch } from '../state/pattern.ts';
import { Segmented } from '../ui/controls.tsx';
import { Work } from '../ui/work.tsx';
import type { Job } from '../worker/job.ts';
import { t } from './texts.ts';

function wordFault(fault: Message): string {
  const input = fault.arguments.find(({ name }) => name === 'onInput')?.value;
  return input ? t('sweep.onInput', { input, text: t(fault) }) : wordInLine(fault);
}

interface Props {
  sweepable: Sweepable;
  /** Set while the input is being swept. */
  ranges: string | undefined;
  fault: Message | undefined;
  failed: boolean;
  job: Job | undefined;
}

/** Chooses between the game's own table and a sweep, and holds the sweep's ranges. */
export function SubjectPanel({ sweepable: { names, lists }, ranges, fault, failed, job }: Props) {
  return (
    <div class="panel subject">
      <Segmented<'states' | 'inputs'>
        label={t('pattern.over')}
        options={[
          ['states', t('pattern.states')],
          ['inputs', t('pattern.inputs')],
        ]}
        value={ranges === undefined ? 'states' : 'inputs'}
        onChange={(over) => editSearch({ over })}
      />
      {ranges !== undefined && (
        <LineBox
          label={t('sweep.label')}
          value={ranges}
          invalid={failed}
          onInput={(sweep) => editSearch({ over: 'inputs', sweep })}
        >
          {fault && <p class={`note ${failed ? 'error' : ''}`}>{wordFault(fault)}</p>}
          <p class="muted">
            {names.length > 0 && t('sweep.help', { names: names.join(', ') })}{' '}
            {lists && t('sweep.helpLists', { lists })}
          </p>
        </LineBox>
      )}
      <Work job={job} title={t('sweep.working')} />
    </div>
  );
}
