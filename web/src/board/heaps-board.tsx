import { useState } from 'preact/hooks';
import { askCore } from '../state/engine.ts';
import { t } from '../state/settings.ts';
import { Field, Select } from '../ui/controls.tsx';
import { type BoardProps, mostPartsDrawn, moveOf } from './board-props.ts';

const mostStonesDrawn = 60;

function Heap({ index, size, taken }: { index: number; size: bigint; taken: bigint }) {
  const drawn = size <= mostStonesDrawn ? Number(size) : 0;
  return (
    <div class="heap">
      <small>{t('board.heap', { index: index + 1 })}</small>
      <span class={`chip ${taken > 0n ? 'lit' : ''}`}>
        {taken > 0n ? `${size} - ${taken}` : String(size)}
      </span>
      <span class="stones" aria-hidden="true">
        {Array.from({ length: drawn }, (_, stone) => (
          <i key={stone} class={drawn - stone <= taken ? 'lit' : ''} />
        ))}
      </span>
    </div>
  );
}

/**
 * A position is the sizes of its heaps. In a sum, a move takes `first` from the heap that `kind`
 * names; otherwise it takes `first` from one heap and `second` from the other.
 */
export function HeapsBoard({ study, position, pointed, playing, play }: BoardProps) {
  const isSum = study.game.kind === 'grundy';
  const [amounts, setAmounts] = useState(['', '']);
  const [heap, setHeap] = useState(0);
  const chosen = isSum ? Math.min(heap, position.length - 1) : 0;
  async function take(event: Event) {
    event.preventDefault();
    if (!play) return;
    // What is no whole number becomes a move that the core refuses.
    const [first = -1n, second = -1n] = await Promise.all(
      amounts.map((text) => askCore('readInteger', text || '0')),
    );
    play.onMove(moveOf(BigInt(chosen), first, second));
  }
  function takenFrom(index: number): bigint | undefined {
    if (isSum) return pointed?.kind === BigInt(index) ? pointed.first : undefined;
    return index === 0 ? pointed?.first : pointed?.second;
  }
  const undrawn = position.length - mostPartsDrawn;
  return (
    <>
      {Array.from(position.subarray(0, mostPartsDrawn), (size, index) => (
        <Heap key={index} index={index} size={size} taken={takenFrom(index) ?? 0n} />
      ))}
      {undrawn > 0 && <p class="muted">{t('parts.more', { count: undrawn })}</p>}
      {playing && (
        <form class="row" onSubmit={take}>
          {isSum && position.length > 1 && (
            <Select
              label={t('board.whichHeap')}
              options={Array.from(
                position,
                (_, index) => [index, t('board.heap', { index: index + 1 })] as const,
              )}
              value={chosen}
              onChange={setHeap}
            />
          )}
          {(isSum ? [0] : [0, 1]).map((index) => (
            <Field
              key={index}
              label={t('board.takeFromHeap', { index: chosen + index + 1 })}
              value={amounts[index] ?? ''}
              onInput={(text) => setAmounts(amounts.map((old, at) => (at === index ? text : old)))}
            />
          ))}
          <button type="submit" aria-disabled={!play}>
            {t('board.take')}
          </button>
        </form>
      )}
    </>
  );
}
