import { useMemo } from 'preact/hooks';
import type { Convention } from '../../common/types.ts';
import { askCore } from '../state/engine.ts';
import { t } from '../state/settings.ts';
import { bytesOf, inputOf, typed } from '../state/source.ts';
import type { Solved } from '../state/study.ts';
import { Checkbox, Field, Select } from '../ui/controls.tsx';
import { SourceBox } from '../ui/source-box.tsx';
import { useQuery } from '../ui/use-query.ts';
import { useStateFor } from '../ui/use-state-for.ts';
import { solvedOf, useSolving } from '../ui/use-study.ts';
import { Work } from '../ui/work.tsx';
import { ForeignNote } from './foreign-note.tsx';
import { caseOf, isBlank, judged, type Sitting } from './sitting.ts';
import { Comparison, tableVerdict } from './table-comparison.tsx';

const layouts = ['square', 'triangular', 'transposed', 'byLength', 'list'] as const;
const pairings = ['none', 'moverFirst', 'moverSecond', 'twice'] as const;
const extras = [0, 1, 2, -1] as const;

function ConventionForm({
  study,
  value,
  onChange,
}: {
  study: Solved;
  value: Convention;
  onChange: (changed: Convention) => void;
}) {
  const extraOptions = extras.map((extra) => [extra as number, t(`grid.extra${extra}`)] as const);
  const layers = study.table.shape.layers.map((layer) => [layer, t(`layer.${layer}`)] as const);
  return (
    <div class="row">
      <Select
        label={t('grid.layout')}
        options={layouts.map((layout) => [layout, t(`grid.${layout}`)] as const)}
        value={value.layout}
        onChange={(layout) => onChange({ ...value, layout })}
      />
      <Select
        label={t('grid.values')}
        options={layers}
        value={value.layer}
        onChange={(layer) => onChange({ ...value, layer })}
      />
      <Select
        label={t('grid.lines')}
        options={extraOptions}
        value={value.extraLines}
        onChange={(extraLines) => onChange({ ...value, extraLines })}
      />
      <Select
        label={t('grid.entries')}
        options={extraOptions}
        value={value.extraEntries}
        onChange={(extraEntries) => onChange({ ...value, extraEntries })}
      />
      <Select
        label={t('grid.cells')}
        options={pairings.map((pairing) => [pairing, t(`grid.${pairing}`)] as const)}
        value={value.pairing}
        onChange={(pairing) => onChange({ ...value, pairing })}
      />
      {value.pairing !== 'none' && (
        <Checkbox
          label={t('grid.stacked')}
          checked={value.stacked}
          onChange={(stacked) => onChange({ ...value, stacked })}
        />
      )}
      {value.layer === 'outcome' && (
        <Select
          label={t('grid.loss')}
          options={[0, -1, 2].map((loss) => [loss, String(loss)] as const)}
          value={value.loss}
          onChange={(loss) => onChange({ ...value, loss })}
        />
      )}
    </div>
  );
}

/** Solves the chosen case, so that the pasted table can be laid over its own. */
function useCaseStudy(sitting: Sitting, wanted: boolean) {
  const info = judged.value;
  const owner = useMemo(() => ({}), [sitting.format, sitting.input, sitting.case]);
  const found = useQuery(owner, async () => {
    const number = await askCore('readInteger', sitting.case);
    const problem = number === undefined ? undefined : await caseOf(sitting, number);
    return { input: problem && { game: info, ...inputOf(problem) } };
  });
  const solving = useSolving(wanted ? found?.input : undefined);
  return { solving, missing: Boolean(sitting.input && found && !found.input) };
}

export function TableTool({ sitting }: { sitting: Sitting }) {
  const pasted = sitting.table;
  const [convention, setConvention] = useStateFor<Convention>(pasted);
  const { solving, missing } = useCaseStudy(
    sitting,
    !isBlank(pasted) && !sitting.isForeign('table'),
  );
  const study = solvedOf(solving?.study.value);
  const check = useQuery(
    study,
    () => pasted && study?.ask('checkTable', bytesOf(pasted), convention),
    [pasted, convention],
  );
  const result = study && check && !check.error ? { study, check } : undefined;
  // The form shows how the table was read, so that line is left out.
  const [verdict, , ...remarks] = result ? tableVerdict(result.study, result.check) : [];
  const whyNot = solving?.study.value?.whyNoTable;
  return (
    <div class="table-tool">
      <div class="panel pasted">
        <SourceBox
          label={t('grid.yours')}
          rows={4}
          placeholder={t('grid.intro')}
          source={pasted ?? typed('')}
          onChange={(table) => sitting.edit({ table })}
          error={check?.error}
          notices={check?.notices}
        />
        <div class="stack">
          <Field
            label={t('grid.case')}
            value={sitting.case}
            onInput={(text) => sitting.edit({ case: text })}
          />
          <ForeignNote sitting={sitting} part="table" />
          <Work job={solving?.job} title={t('work.table')} />
          {missing && <p class="note error">{t('grid.noCase')}</p>}
          {whyNot && <p class="note">{t(whyNot)}</p>}
          {result && (
            <ConventionForm
              study={result.study}
              value={result.check.convention}
              onChange={setConvention}
            />
          )}
        </div>
        <p role="status" class={`finding ${result?.check.passed ? 'good' : 'bad'}`}>
          {verdict}
        </p>
        {remarks.length > 0 && <p class="muted remarks">{remarks.join(' ')}</p>}
      </div>
      {result && <Comparison {...result} />}
    </div>
  );
}
