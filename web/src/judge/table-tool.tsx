import { textOfFile } from '../../common/files.ts';
import type { Convention, Diagnosis } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import { bytesOf, typed } from '../state/source.ts';
import type { Solved } from '../state/study.ts';
import { Button, Checkbox, Field, Select } from '../ui/controls.tsx';
import { SourceBox } from '../ui/source-box.tsx';
import { useJob } from '../ui/use-job.ts';
import { useQuery } from '../ui/use-query.ts';
import { useStateFor } from '../ui/use-state-for.ts';
import { solvedOf, useSolving } from '../ui/use-study.ts';
import { Work } from '../ui/work.tsx';
import { ForeignNote } from './foreign-note.tsx';
import { casesNamed, findMeantCase, type MeantCase } from './meant-case.ts';
import { isBlank, type Sitting } from './sitting.ts';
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

const longestInputShown = 400;

function CaseInput({ meant: { number, input } }: { meant: MeantCase }) {
  const { game, source, parameter } = input;
  const box = textOfFile(bytesOf(source).subarray(0, longestInputShown + 1));
  const shown = box.length > longestInputShown ? `${box.slice(0, longestInputShown)}…` : box;
  return (
    <figure class="case-input">
      <figcaption class="muted">{t('grid.inputOf', { number })}</figcaption>
      <pre>{game.parameter ? `${shown}\n${game.parameter} = ${parameter}` : shown}</pre>
    </figure>
  );
}

interface Props {
  sitting: Sitting;
  /** Of the user's output, if they have given one. */
  diagnosis: Diagnosis | undefined;
  isDiagnosing: boolean;
}

export function TableTool({ sitting, diagnosis, isDiagnosing }: Props) {
  const pasted = sitting.table;
  const table = isBlank(pasted) || sitting.isForeign('table') ? undefined : pasted;
  const [convention, setConvention] = useStateFor<Convention>(pasted);
  const named = casesNamed(diagnosis);
  const isTyped = sitting.case.trim() !== '';
  const finding = useJob(
    sitting.input && (isTyped || !isDiagnosing)
      ? async (ask) => ({ meant: await findMeantCase(ask, sitting, named, table) })
      : undefined,
    [sitting.format, sitting.input, sitting.case, !isTyped && named.join(), !isTyped && table],
  );
  const meant = finding.result?.meant;
  const solving = useSolving(table && meant?.input);
  const study = solvedOf(solving?.study.value);
  const check = useQuery(
    study,
    () => pasted && study?.ask('checkTable', bytesOf(pasted), convention),
    [pasted, convention],
  );
  const result = study && check && !check.error ? { study, check } : undefined;
  // The form shows how the table was read, so that line is left out.
  const [verdict, , ...remarks] = result ? tableVerdict(result.study, result.check) : [];
  const wrong = diagnosis?.smallest ?? diagnosis?.first;
  const whyNot = solving?.study.value?.whyNoTable;
  return (
    <div class="table-tool">
      <div class="panel pasted">
        <SourceBox
          label={t('grid.yours')}
          rows={4}
          placeholder={t('grid.intro')}
          source={pasted ?? typed('')}
          onChange={(given, { replaces }) => sitting.edit({ table: given }, replaces)}
          error={check?.error}
          notices={check?.notices}
        />
        <div class="stack">
          <div class="row case-row">
            <Field
              label={t('grid.case')}
              value={sitting.case}
              placeholder={meant && String(meant.number)}
              onInput={(text) => sitting.edit({ case: text })}
            />
            {meant && <CaseInput meant={meant} />}
          </div>
          {meant && wrong && !named.includes(meant.number) && (
            <p class="note">
              {t('grid.otherIsWrong', wrong)}{' '}
              <Button onClick={() => sitting.edit({ case: String(wrong.number) })}>
                {t('grid.useCase', wrong)}
              </Button>
            </p>
          )}
          <ForeignNote sitting={sitting} part="table" />
          <Work job={solving?.job ?? finding.job} title={t('work.table')} />
          {finding.result && !meant && <p class="note error">{t('grid.noCase')}</p>}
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
      {result && (
        <Comparison study={result.study} check={{ ...result.check, ...result.check.convention }} />
      )}
    </div>
  );
}
