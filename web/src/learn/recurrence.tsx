import type { Cell, Explanation } from '../../common/types.ts';
import { sameCell } from '../heatmap/scene.ts';
import { language } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { cellName } from '../ui/phrases.ts';
import { Formula } from './formula.tsx';
import type { Block, Operand } from './lesson.ts';
import { t } from './texts.ts';

export const mostLitMoves = 2000n;
const mostNamed = 4;

/** The cells that an operand reads, from an explanation that holds all its terms. */
export function cellsRead(operand: Operand, { terms, cell }: Explanation): Cell[] {
  const cells = terms.flatMap((term) => (term.to && operand.covers(term, cell) ? [term.to] : []));
  return cells.filter((one, index) => !sameCell(one, cells[index - 1]));
}

export function nameCells(study: Solved, cells: Cell[]): string {
  const names = cells.slice(0, mostNamed).map((cell) => `(${cellName(study, cell)})`);
  return [...names, ...(cells.length > mostNamed ? ['…'] : [])].join(', ');
}

function whatItReads(study: Solved, operand: Operand, explanation: Explanation): string {
  if (explanation.termCount > mostLitMoves) return t('learn.tooManyMoves');
  const cell = cellName(study, explanation.cell);
  const cells = cellsRead(operand, explanation);
  const splits = explanation.terms.some(
    (term) => term.splits && operand.covers(term, explanation.cell),
  );
  if (cells.length > 0)
    return t(splits ? 'learn.readsPieces' : 'learn.reads', {
      cell,
      cells: nameCells(study, cells),
    });
  const applies = explanation.terms.some((term) => operand.covers(term, explanation.cell));
  return t(applies ? 'learn.readsNothing' : 'learn.noSuchMove', { cell });
}

function Line({ operand, verbatim }: { operand: Operand; verbatim: boolean | undefined }) {
  return (
    <>
      <span class="what">
        <Formula source={operand.formula} verbatim={verbatim} />
      </span>
      {operand.when && (
        <span class="muted">
          <Formula source={operand.when} verbatim={verbatim} />
        </span>
      )}
      {operand.means && <small>{operand.means[language.value]}</small>}
    </>
  );
}

interface Props {
  block: Extract<Block, { recurrence: string }>;
  study: Solved | undefined;
  /** Of the selected cell, with all its terms. */
  explanation: Explanation | undefined;
  pointed: Operand | undefined;
  /** Not set where there is no table to light. */
  onPoint: ((operand: Operand) => void) | undefined;
}

/** The last operand that was pointed at stays lit, so that it can be tried on cell after cell. */
export function Recurrence({ block, study, explanation, pointed, onPoint }: Props) {
  const { recurrence, operands, verbatim } = block;
  return (
    <div class="recurrence">
      <p>
        <Formula source={recurrence} verbatim={verbatim} />{' '}
        <span class="muted">{t('learn.of')}</span>
      </p>
      <ul class="lines">
        {operands.map((operand) => (
          <li key={operand}>
            {onPoint ? (
              <button
                type="button"
                class="line"
                aria-pressed={operand === pointed}
                onPointerEnter={() => onPoint(operand)}
                onFocus={() => onPoint(operand)}
                onClick={({ currentTarget }) => {
                  onPoint(operand);
                  // On a phone the table then rises over the foot of the screen.
                  currentTarget.closest('.recurrence')?.scrollIntoView({ block: 'nearest' });
                }}
              >
                <Line operand={operand} verbatim={verbatim} />
              </button>
            ) : (
              <div class="line">
                <Line operand={operand} verbatim={verbatim} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {onPoint && (
        <p class="muted" aria-live="polite">
          {study && explanation && pointed
            ? whatItReads(study, pointed, explanation)
            : t('learn.point')}
        </p>
      )}
    </div>
  );
}
