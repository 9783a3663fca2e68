import { useMemo } from 'preact/hooks';
import { t } from '../state/settings.ts';
import { VirtualList } from '../ui/virtual-list.tsx';

interface Props {
  /** A line for each case, as the core's `judge` gives them. */
  previews: string;
  showsAnswers?: boolean;
  /** From 1. */
  current: number;
  onOpen: (number: number) => void;
}

export const countOfCases = (previews: string) => previews.split('\n').length - 1;

/** The cases of a file with their answers. */
export function CaseList({ previews, showsAnswers = true, current, onOpen }: Props) {
  const lines = useMemo(() => previews.split('\n').slice(0, -1), [previews]);
  const count = lines.length;
  return (
    <VirtualList
      label={t('judge.cases', { count })}
      count={count}
      itemSize={2.5}
      reveal={1 <= current && current <= count ? current - 1 : undefined}
      item={(index) => {
        const [input, answer] = lines[index]?.split('\t') ?? [];
        return (
          <button
            type="button"
            class="line case"
            aria-current={index + 1 === current}
            onClick={() => onOpen(index + 1)}
          >
            <b>{t('check.case', { number: index + 1 })}</b>
            <span class="what muted">{input}</span>
            {showsAnswers && <span>{answer}</span>}
          </button>
        );
      }}
    />
  );
}
