import { t } from '../state/settings.ts';
import { Button } from './controls.tsx';
import { useStateFor } from './use-state-for.ts';

export const pageSize = 10;

/** The index of a page's first item, which goes back to 0 when `subject` changes. */
export function usePage(subject: unknown): [number, (first: number) => void] {
  const [first = 0, setFirst] = useStateFor<number>(subject);
  return [first, setFirst];
}

export function Pager({
  first,
  count,
  onChange,
}: {
  first: number;
  count: number;
  onChange: (first: number) => void;
}) {
  if (count <= pageSize) return null;
  const last = Math.min(count, first + pageSize);
  return (
    <div class="pager">
      <Button
        label={t('pager.previous')}
        disabled={first === 0}
        onClick={() => onChange(first - pageSize)}
      >
        ‹
      </Button>
      {t('pager.range', { first: first + 1, last, count })}
      <Button label={t('pager.next')} disabled={last === count} onClick={() => onChange(last)}>
        ›
      </Button>
    </div>
  );
}
