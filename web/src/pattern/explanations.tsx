import type { ComponentChildren } from 'preact';
import type { Cell, Focus } from '../../common/types.ts';
import { shownLayer } from '../heatmap/table-panel.tsx';
import { ExplanationPanel } from '../panels/explanation-panel.tsx';
import { focusOn, useExplanation } from '../panels/use-explanation.ts';
import { address, amend, navigate, withoutPosition } from '../state/address.ts';
import { writeCell } from '../state/link.ts';
import { inputOf } from '../state/source.ts';
import type { Solved } from '../state/study.ts';
import { Button, Panel } from '../ui/controls.tsx';
import { cellName } from '../ui/phrases.ts';
import { useQuery } from '../ui/use-query.ts';
import { useStateFor } from '../ui/use-state-for.ts';
import { solvedOf, useSolving } from '../ui/use-study.ts';
import { Work } from '../ui/work.tsx';
import type { Plot } from './plot.ts';
import { t } from './texts.ts';

interface Props {
  plot: Plot;
  cell: Cell;
  remark: ComponentChildren;
}

export function StateExplanation({ plot: { study, layer }, cell, remark }: Props) {
  const { cell: named, via = [] } = address.value;
  const focus = { cell: typeof named === 'string' ? named : cell, moves: via };
  const explained = useExplanation(study as Solved, layer, { focus });
  return (
    <ExplanationPanel
      study={study as Solved}
      explained={explained}
      onFollow={(next) => amend({ cell: next.cell, via: next.moves })}
      remark={focus.moves.length === 0 && remark}
    />
  );
}

function WholeGame(props: {
  study: Solved;
  remark: ComponentChildren;
  children: ComponentChildren;
}) {
  const { study, remark, children } = props;
  const [followed, follow] = useStateFor<Focus>(study);
  const explained = useExplanation(study, shownLayer(study), { focus: followed ?? focusOn() });
  return (
    <ExplanationPanel
      study={study}
      explained={explained}
      onFollow={follow}
      remark={!followed && remark}
    >
      {children}
    </ExplanationPanel>
  );
}

/** A cell of a sweep is another input, which is solved to explain it. */
export function InputExplanation({ plot, cell, remark }: Props) {
  const { study, drawn, drawnAt } = plot;
  const swept = useQuery(study.ask, async () => {
    const problem = await study.ask('sweptProblem', cell);
    return problem && { game: study.game, ...inputOf(problem) };
  }, [writeCell(cell)]);
  const solving = useSolving(swept);
  const solved = solvedOf(solving?.study.value);
  const open = swept && (
    <div class="row">
      <Button
        onClick={() =>
          navigate({
            ...withoutPosition,
            view: 'solve',
            source: swept.source,
            parameter: swept.parameter,
          })
        }
      >
        {t('sweep.open')}
      </Button>
    </div>
  );
  const name = cellName(drawn, drawnAt(cell));
  if (solved) {
    const both = (
      <>
        <p class="muted">{t('sweep.startFor', { input: name })}</p>
        {remark}
      </>
    );
    return (
      <WholeGame study={solved} remark={both}>
        {open}
      </WholeGame>
    );
  }
  const why = solving?.reading.value?.error ?? solving?.study.value?.whyNoTable;
  return (
    <Panel label={t('explain.title')}>
      <h2>{t('explain.title')}</h2>
      <h3>{name}</h3>
      {remark}
      {why && <p>{t(why)}</p>}
      <Work job={solving?.job} title={t('work.table')} />
      {open}
    </Panel>
  );
}
