import type { Term } from '../solver/types.ts';
import { t, tell } from '../state/settings.ts';

interface Props {
  terms: Term[];
  /** Whether to show each move's worth. */
  weighed: boolean;
  /** False where every move loses, so that none is called best. */
  markBest: boolean;
  onPoint: (term: Term | undefined) => void;
  onChoose: (term: Term) => void;
}

export function TermList({ terms, weighed, markBest, onPoint, onChoose }: Props) {
  const unpoint = () => onPoint(undefined);
  return (
    <ul class="lines">
      {terms.map((term) => {
        const best = weighed && markBest && term.best;
        return (
          <li key={Object.values(term.move).join()}>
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
                {tell(term.description)}
                {weighed && ': '}
                {weighed && <span class="working">{tell(term.working)}</span>}
                {term.count > 1n && (
                  <small> ({t('explain.equivalent', { count: term.count })})</small>
                )}
              </span>
              {best && <span class="badge">{t('explain.best')}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
