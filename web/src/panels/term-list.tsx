import type { Term } from '../../common/types.ts';
import { moveKey } from '../board/board-props.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { cellName } from '../ui/phrases.ts';

interface Props {
  study: Solved;
  /** The value of the position that the terms belong to. */
  value: bigint;
  terms: Term[];
  /** Whether to show each move's worth. */
  weighed: boolean;
  onPoint: (term: Term | undefined) => void;
  onChoose: (term: Term) => void;
}

export function TermList({ study, value, terms, weighed, onPoint, onChoose }: Props) {
  const { scored } = study.game;
  // Where every move loses, none is called best.
  const markBest = scored || value >= 0n;
  // With no table, the cell of a state that holds lists is only a number.
  const namesCells = !study.whyNoTable || study.table.states.length === 0;
  const details = ({ to, count, splits, again }: Term) =>
    [
      weighed && to && !splits && namesCells && t('explain.leadsTo', { cell: cellName(study, to) }),
      again && t('explain.movesAgain'),
      count > 1n && t('explain.equivalent', { count }),
    ]
      .filter(Boolean)
      .join(' · ');
  const unpoint = () => onPoint(undefined);
  return (
    <ul class={weighed ? 'lines' : 'lines choices'}>
      {terms.map((term) => {
        const best = weighed && markBest && term.best;
        return (
          <li key={moveKey(term.move)}>
            <button
              type="button"
              class={`line term ${best ? 'best' : ''}`}
              onClick={() => onChoose(term)}
              onPointerEnter={() => onPoint(term)}
              onFocus={() => onPoint(term)}
              onPointerLeave={unpoint}
              onBlur={unpoint}
            >
              <span class="what">
                {t(term.description)}
                {weighed && ': '}
                {weighed && <span class="working">{t(term.working)}</span>}
                <small>{details(term)}</small>
              </span>
              {best && <span class="badge">{t('explain.best')}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
