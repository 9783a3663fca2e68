import { useMemo } from 'preact/hooks';
import type { Explanation, Focus, Layer, Move, Term } from '../../common/types.ts';
import { TermList } from '../panels/term-list.tsx';
import { focusKey } from '../panels/use-explanation.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Pager, pageSize, usePage } from '../ui/pager.tsx';
import { useQuery } from '../ui/use-query.ts';

interface Props {
  study: Solved;
  focus: Focus;
  layer: Layer;
  weighed: boolean;
  onPoint: (term: Term | undefined) => void;
  onChoose: (term: Term) => void;
}

/** The moves on offer, a page at a time. */
export function MovePicker({ study, focus, layer, weighed, onPoint, onChoose }: Props) {
  const position = useMemo(() => ({}), [study, focusKey(focus)]);
  const [first, setFirst] = usePage(position);
  const explanation = useQuery(
    position,
    () => study.ask('inspect', focus, layer, BigInt(first), BigInt(pageSize)),
    [first, layer],
  )?.explanation;
  if (!explanation) return null;
  if (!weighed && explanation.revealing) return <p class="muted">{t('play.tooManyMoves')}</p>;
  return (
    <>
      <TermList
        terms={explanation.terms}
        weighed={weighed}
        study={study}
        value={explanation.value}
        onPoint={onPoint}
        onChoose={onChoose}
      />
      <Pager first={first} count={Number(explanation.termCount)} onChange={setFirst} />
      {explanation.notes.some(({ code }) => code === 'term.tooMany') && (
        <p class="muted">{t('play.listCut')}</p>
      )}
    </>
  );
}

export const listedMoves = (explanation: Explanation | undefined): Move[] =>
  explanation?.terms.map(({ move }) => move) ?? [];
