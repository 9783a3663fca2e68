import type { Shape } from '../../../common/types.ts';
import { game, navigate } from '../../state/address.ts';
import { openOwnFile, ownFileOf } from '../../state/judge-record.ts';
import { fromText, sameSource } from '../../state/source.ts';
import { Button, Select } from '../../ui/controls.tsx';
import { useStateFor } from '../../ui/use-state-for.ts';
import { solvedOf, useSolving } from '../../ui/use-study.ts';
import { format } from '../sitting.ts';
import { Comparison, tableVerdict } from '../table-comparison.tsx';
import type { Entries } from './sandbox/protocol.ts';
import type { Session } from './session.ts';
import { t } from './texts.ts';
import type { TheirTable } from './their-table.ts';

/** Past this many rows or columns, the heatmap alone shows the differences. */
const longestShown = 12;

const entryText = (entry: Entries): string =>
  Array.isArray(entry) ? entry.map(entryText).join(', ') : String(entry ?? '·');

/** The program's own indices of its wrong cells, where it indexes its table by row and column. */
function wrongPlaces({ check: { convention, differences } }: TheirTable, { rows, columns }: Shape) {
  const places = new Set<string>();
  const isPlain =
    convention.layout === 'square' && rows.labels.length + columns.labels.length === 0;
  for (let at = 0; isPlain && at < differences.length; at += 3) {
    const line = Number((differences[at] ?? 0n) - rows.first) + convention.extraLines;
    const entry = Number((differences[at + 1] ?? 0n) - columns.first) + convention.extraEntries;
    places.add(`${line} ${entry}`);
  }
  return places;
}

function ArrayGrid({ table, shape }: { table: TheirTable; shape: Shape }) {
  const { name, entries, check } = table;
  const isList = !entries.some(Array.isArray);
  const lines = isList ? [entries] : entries.map((line) => (Array.isArray(line) ? line : []));
  const width = Math.max(...lines.map((line) => line.length));
  if (check.convention.stacked || Math.max(width, lines.length) > longestShown) return null;
  const wrong = wrongPlaces(table, shape);
  const columns = [...Array(width).keys()];
  return (
    <table class="array" aria-label={t('run.array', { name })}>
      <tr>
        <th scope="col">{name}</th>
        {columns.map((column) => (
          <th key={column} scope="col">{`[${column}]`}</th>
        ))}
      </tr>
      {lines.map((line, row) => (
        <tr key={row}>
          {isList ? <td /> : <th scope="row">{`[${row}]`}</th>}
          {columns.map((column) => (
            <td key={column} class={wrong.has(`${row} ${column}`) ? 'wrong' : undefined}>
              {entryText(line[column] ?? null)}
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

export function TableFindings({
  session: { report, tables, step, interruption },
}: {
  session: Session;
}) {
  const [chosen, choose] = useStateFor<TheirTable>(tables);
  const study = solvedOf(useSolving(tables?.input)?.study.value);
  const failure = report?.failure;
  if (failure?.smallest.diagnosis?.finding !== 'wrong' || step || interruption) return null;
  const table = chosen ?? (tables?.fits ? tables.arrays[0] : undefined);
  const arrays = (tables?.arrays ?? []).map((array) => [array, array.name] as const);
  const options = table ? arrays : [[undefined, t('run.noArray')] as const, ...arrays];
  function paste() {
    const input = fromText(failure?.smallest.input ?? '', '');
    const own = ownFileOf(format.value);
    // An output or a table that was given for this very input stays with it.
    const same = own.input && sameSource(own.input, input) ? own : {};
    openOwnFile(game.value, format.value, { ...same, input, case: String(failure?.cases) });
    navigate({ tool: 'table' });
  }
  return (
    <>
      <section class="panel their-table" aria-label={t('run.theirTable')}>
        <div class="stack">
          <h2>{t('run.theirTable')}</h2>
          {table &&
            study &&
            tableVerdict(study, table.check).map((line) => <p key={line}>{line}</p>)}
          {!table && <p>{t(tables ? 'run.noTable' : 'run.tableTooLarge')}</p>}
          <div class="row">
            {options.length > 1 && (
              <Select
                label={t('run.whichArray')}
                options={options}
                value={table}
                onChange={choose}
              />
            )}
            {tables && !(tables.fits && table?.check.compared) && (
              <Button onClick={paste}>{t('run.pasteTable')}</Button>
            )}
          </div>
        </div>
        {table && study && <ArrayGrid table={table} shape={study.table.shape} />}
      </section>
      {table && study && <Comparison study={study} check={table.check} />}
    </>
  );
}
