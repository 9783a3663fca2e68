import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../state/settings.ts';
import { VirtualList } from '../ui/virtual-list.tsx';

/** As many as can be played, so that the keyboard reaches them all. */
const mostWrapped = 200;

interface Props {
  numbers: BigInt64Array;
  reveal?: number | undefined;
  chip: (value: bigint, index: number) => ComponentChildren;
}

/** Numbers side by side. Of a long list, only those in view are drawn. */
export function Strip({ numbers, reveal, chip }: Props) {
  const digits = useMemo(() => {
    let [low, high] = [0n, 0n];
    for (const value of numbers) {
      if (value < low) low = value;
      if (value > high) high = value;
    }
    return Math.max(String(low).length, String(high).length, String(numbers.length).length);
  }, [numbers]);
  if (numbers.length === 0) return <p class="muted">{t('board.empty')}</p>;
  if (numbers.length <= mostWrapped) return <div class="strip">{Array.from(numbers, chip)}</div>;
  return (
    <VirtualList
      horizontal
      label={t('board.title')}
      count={numbers.length}
      itemSize={Math.max(3.4, 1.4 + 0.72 * digits)}
      reveal={reveal}
      item={(index) => chip(numbers[index] as bigint, index)}
    />
  );
}
