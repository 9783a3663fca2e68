import { useEffect } from 'preact/hooks';
import { tableLines } from '../../common/locales/diagnosis.ts';
import type { Focus, Layer, TableCheck } from '../../common/types.ts';
import { theirValue } from '../heatmap/readout.ts';
import { sheetOf } from '../heatmap/scene.ts';
import { shownLayer, TablePanel } from '../heatmap/table-panel.tsx';
import { ExplanationPanel } from '../panels/explanation-panel.tsx';
import { focusOn, useExplanation } from '../panels/use-explanation.ts';
import { amend } from '../state/address.ts';
import { language, t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { cellName, cellText } from '../ui/phrases.ts';
import { useStateFor } from '../ui/use-state-for.ts';

/** The verdict on a table, and then all else that bears on it. */
export const tableVerdict = (study: Solved, check: TableCheck) =>
  tableLines(check, (cell) => cellName(study, cell), language.value);

type Compared = Pick<TableCheck, 'differences' | 'earliest'> & { layer: Layer };

/** The right table with the differences marked, beside the working of the first. */
export function Comparison({ study, check }: { study: Solved; check: Compared }) {
  const { differences, earliest } = check;
  useEffect(() => amend({ layer: check.layer }), [differences]);
  const layer = shownLayer(study);
  // The address's cell belongs to the address's input, which this case is not.
  const [focus = focusOn(earliest), setFocus] = useStateFor<Focus>(differences);
  const explained = useExplanation(study, layer, { focus });
  const { selected } = explained.marks;
  // The differences are those on the sheet of the earliest.
  const comparable =
    layer === check.layer && sheetOf(selected) === sheetOf(earliest) ? { differences } : {};
  const theirs = selected && theirValue(comparable, selected);
  return (
    <div class="compared">
      <TablePanel
        scene={{ study, layer, ...explained.marks, ...comparable }}
        onSelect={({ cell }) => setFocus(focusOn(cell))}
      />
      <ExplanationPanel
        study={study}
        explained={explained}
        onFollow={setFocus}
        remark={
          theirs !== undefined && (
            <p class="note error">{t('table.theirs', { value: cellText(theirs, layer) })}</p>
          )
        }
      />
    </div>
  );
}
