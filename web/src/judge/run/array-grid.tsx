// Draws any array of a program by its own indices.
import type { TheirTable } from '../../../common/run/cause/tables.ts';
import type { Entry } from '../../../common/run/cause/trace.ts';
import { t } from './texts.ts';

/** Past this many rows or columns, only those around the first wrong entry are shown. */
const longestShown = 16;
/** An index with no more values than this is a turn or a pair, and is drawn within a cell. */
const longestWithin = 3;

function around(labels: number[][], centre: number[] | undefined): string[] {
  const order = (one: number[], other: number[]) =>
    one.map((index, at) => index - (other[at] ?? 0)).find(Boolean) ?? 0;
  const all = [...new Set(labels.toSorted(order).map(String))];
  const middle = all.indexOf(String(centre)) - longestShown / 2;
  const first = Math.max(0, Math.min(middle, all.length - longestShown));
  return all.slice(first, first + longestShown);
}

/** The indices that run across and down: all but a short one, while more than two are left. */
function axesOf({ entries }: TheirTable) {
  const places = [...(entries[0]?.indices.keys() ?? [])];
  const isShort = (place: number) =>
    new Set(entries.map(({ indices }) => indices[place])).size <= longestWithin;
  const within = places.length > 2 ? places.findLast(isShort) : undefined;
  const drawn = places.filter((place) => place !== within);
  return { down: drawn.slice(0, -1), across: drawn.slice(-1) };
}

/** An array is often far larger than its input needs, and the rest holds only its last value. */
function usedPartOf({ kind, entries }: TheirTable, isWrong: (at: number) => boolean) {
  const last = entries.at(-1);
  const used = entries.filter(({ value }, at) => value !== last?.value || isWrong(at));
  const ends = last?.indices.map((_, place) =>
    used.reduce((most, { indices }) => Math.max(most, indices[place] ?? 0), 1),
  );
  return ({ indices }: Entry) =>
    kind !== 'array' || indices.every((index, place) => index <= (ends?.[place] ?? 0) + 1);
}

export function ArrayGrid({ table }: { table: TheirTable }) {
  const { name, kind, fit } = table;
  const { down, across } = axesOf(table);
  const wrong = new Set(Array.from(fit?.wrongEntries ?? [], Number));
  const all = table.entries.map((entry, at) => {
    const [row = [], column = []] = [down, across].map((axis) =>
      axis.map((place) => entry.indices[place] ?? 0),
    );
    return { ...entry, row, column, isWrong: wrong.has(at) };
  });
  const first = fit?.first && all[Number(fit.first.entry)];
  const entries = all.filter(usedPartOf(table, (at) => wrong.has(at)));
  const rows = around(
    entries.map(({ row }) => row),
    first?.row,
  );
  const inRows = entries.filter(({ row }) => rows.includes(String(row)));
  const columns = around(
    inRows.map(({ column }) => column),
    first?.column,
  );
  const shown = inRows.filter(({ column }) => columns.includes(String(column)));
  const heading = (label: string) =>
    kind === 'call' ? label.replaceAll(',', ', ') : label && `[${label.replaceAll(',', '][')}]`;
  const cells = new Map<string, typeof shown>();
  for (const entry of shown) {
    const place = `${entry.row} ${entry.column}`;
    cells.set(place, [...(cells.get(place) ?? []), entry]);
  }
  const namesOf = (some: Entry[]) => some.map((entry) => entry.name).join(', ');
  const together = [...cells.values()].find(({ length }) => length > 1);
  function cell(row: string, column: string) {
    const here = cells.get(`${row} ${column}`) ?? [];
    const look = [
      here.some(({ isWrong }) => isWrong) && 'wrong',
      first && here.includes(first) && 'first',
    ];
    return (
      <td key={column} class={look.filter(Boolean).join(' ')} title={namesOf(here)}>
        {here.map(({ text }) => text).join(', ') || '·'}
      </td>
    );
  }
  return (
    <div class="array-box">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <table class="array" tabIndex={0} aria-label={t('run.array', { name })}>
        <tr>
          <th scope="col">{name}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {heading(column)}
            </th>
          ))}
        </tr>
        {rows.map((row) => (
          <tr key={row}>
            {row ? <th scope="row">{heading(row)}</th> : <td />}
            {columns.map((column) => cell(row, column))}
          </tr>
        ))}
      </table>
      {together && <p class="muted">{t('run.together', { names: namesOf(together) })}</p>}
      {shown.length < entries.length && (
        <p class="muted">{t('run.partShown', { count: shown.length, total: entries.length })}</p>
      )}
    </div>
  );
}
