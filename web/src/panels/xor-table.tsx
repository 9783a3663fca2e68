import type { Cell, SumWorking } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Button } from '../ui/controls.tsx';
import { cellName } from '../ui/phrases.ts';

interface Props {
  study: Solved;
  sum: SumWorking;
  /** If set, a part leads to its cell, where its mex is written out. */
  onSelect?: (cell: Cell) => void;
}

/** The parts' Grundy values in binary columns, their xor, and the move that makes it 0. */
export function XorTable({ study, sum, onSelect }: Props) {
  const { parts, hidden, hiddenXor, total, cancelling } = sum;
  const width = parts.reduce((all, { grundy }) => all | grundy, hiddenXor).toString(2).length;
  const places = Array.from({ length: width }, (_, index) => 1n << BigInt(width - 1 - index));
  const figures = (value: bigint) => (
    <>
      <td class="value">{String(value)}</td>
      {places.map((place) => (
        <td key={String(place)} class={total & place ? 'bit odd' : 'bit'}>
          {value & place ? <b>1</b> : '0'}
        </td>
      ))}
    </>
  );
  const moved = parts.find(({ index }) => index === cancelling?.move.kind);
  return (
    <>
      <div class="xor">
        <table aria-label={t('parts.table')}>
          <thead>
            <tr>
              <th scope="col">{t('parts.column')}</th>
              <th scope="col">{t('parts.grundy')}</th>
              {places.map((place) => (
                <th key={String(place)} scope="col" class="bit">
                  {String(place)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {parts.map((part) => {
              const name = `${part.index + 1n}. ${cellName(study, part.cell)}`;
              return (
                <tr key={String(part.index)} class={part === moved ? 'moved' : ''}>
                  <th scope="row">
                    {onSelect ? (
                      <Button kind="quiet" onClick={() => onSelect(part.cell)}>
                        {name}
                      </Button>
                    ) : (
                      name
                    )}
                  </th>
                  {figures(part.grundy)}
                </tr>
              );
            })}
            {hidden > 0n && (
              <tr>
                <th scope="row">{t('parts.more', { count: hidden })}</th>
                {figures(hiddenXor)}
              </tr>
            )}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('parts.xor')}</th>
              {figures(total)}
            </tr>
          </tfoot>
        </table>
      </div>
      <p>
        {cancelling && moved
          ? t('parts.cancel', {
              from: moved.grundy,
              total,
              to: cancelling.grundy,
              move: t(cancelling.description),
            })
          : t(total === 0n ? 'parts.balanced' : 'parts.unfound')}
      </p>
    </>
  );
}
