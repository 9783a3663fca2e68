import type { Cell, Findings } from '../../common/types.ts';
import { StatusPanel } from '../panels/status-panel.tsx';
import { answersHidden } from '../state/hiding.ts';
import { Button, Panel } from '../ui/controls.tsx';
import { t } from './texts.ts';

function PeriodNote({ period, wrap, cells, variables: [name = ''] }: Findings) {
  if (!period) return wrap ? <p class="result">{t('pattern.noPeriod', { cells })}</p> : null;
  const { proved, ...values } = period;
  const seen = period.length > 1n ? 'pattern.seen' : 'pattern.sameSoFar';
  return (
    <>
      <p class="result">{t(proved ? 'pattern.proved' : seen, { ...values, name })}</p>
      {proved && <p class="aside result">{t('pattern.proof')}</p>}
    </>
  );
}

export function Headline({ findings }: { findings: Findings | undefined }) {
  if (answersHidden.value) return <StatusPanel text={t('verdict.hidden')} player={undefined} />;
  // A run of equal values at the end of a table is no period worth the name.
  const length = findings?.period?.length ?? 1n;
  const text =
    length > 1n
      ? t('pattern.period', { length })
      : findings && t('pattern.losingCount', { count: findings.losingCount });
  return (
    <StatusPanel text={text} player={undefined}>
      {findings && <PeriodNote {...findings} />}
    </StatusPanel>
  );
}

interface Props {
  findings: Findings;
  /** A cell's numbers, in the order of the variables. */
  numbersOf: (cell: Cell) => string;
  onSelect: (cell: Cell) => void;
}

export function LosingList({ findings, numbersOf, onSelect }: Props) {
  const { losing, losingCount: count, cells, whole, variables } = findings;
  const grouped = (text: string) => (variables.length > 1 ? `(${text})` : text);
  return (
    <Panel label={t('pattern.losing')} class="turns result">
      <h2>{t('pattern.losing')}</h2>
      <p class="muted">
        {t(whole ? 'pattern.among' : 'pattern.amongFirst', { count, cells })}{' '}
        {count > losing.length && t('pattern.listed', { count: losing.length })}
      </p>
      {count > 0n && (
        <div class="row examples losing">
          <span>{grouped(variables.join(', '))} =</span>
          {losing.map((cell) => (
            <Button key={numbersOf(cell)} onClick={() => onSelect(cell)}>
              {grouped(numbersOf(cell))}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}
