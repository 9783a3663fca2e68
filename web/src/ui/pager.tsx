import { useState } from 'preact/hooks';
import { t } from '../state/settings.ts';
import { Button } from './controls.tsx';

export const pageSize = 10;

/** The index of a page's first item, which goes back to 0 when `subject` changes. */
export function usePage(subject: unknown): [number, (first: number) => void] {
  const [page, setPage] = useState({ subject, first: 0 });
  return [page.subject === subject ? page.first : 0, (first) => setPage({ subject, first })];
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
