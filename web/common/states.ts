// Reads the labels of a table whose cells are states of named variables.
import type { Axes, Axis, Cell, Shape } from './types.ts';

/** The axes of a table that has a row for each length of the longest play left. */
export const byLevel: Axes = { rows: -1n, columns: -1n };
export const isByLevel = (axes: Axes | undefined) => axes?.rows === byLevel.rows;

/** An axis with no title has no labels either. */
export type ShownAxis = Omit<Axis, 'title'> & { title?: Axis['title'] };

export const labelOf = ({ labels, stride }: ShownAxis, index: bigint): bigint =>
  labels[Number(index)] ?? index * stride;

/** The row of drawn states has no length. */
export function labelText(axis: ShownAxis, index: bigint): string {
  const label = labelOf(axis, index);
  return label < 0n && axis.title?.code === 'states.lengths' ? '∞' : String(label);
}

/** The axes as they are labelled. A list that fits one row has its variable along that row. */
export function axesOf({ rows, columns, listed }: Shape): { rows: ShownAxis; columns: Axis } {
  if (rows.stride === 1n || rows.count > 1n) return { rows, columns };
  const { title, ...untitled } = rows;
  const labels = BigInt64Array.from(
    { length: Number(columns.count) },
    (_, place) => listed[place] ?? rows.first * rows.stride + BigInt(place),
  );
  return {
    rows: untitled,
    columns: { ...columns, title: { ...title, code: `${title.code}.only` }, labels },
  };
}

/** The indices of the variables that are on no axis. */
export function othersOf({ variables, axes }: Shape): number[] {
  if (!axes || isByLevel(axes)) return [];
  const isOther = (index: number) => ![axes.rows, axes.columns].includes(BigInt(index));
  return [...variables.keys()].filter(isOther);
}

/** The values that those variables have on one sheet. */
export function valuesOn({ sheetValues, sheets }: Shape, sheet: bigint): BigInt64Array {
  const size = sheetValues.length / Number(sheets);
  return sheetValues.subarray(Number(sheet) * size, (Number(sheet) + 1) * size);
}

/** Each variable of a cell's state: a number, or a list as the rules would write it. */
export function stateOf(
  shape: Shape,
  { row, column, sheet = 0n }: Cell,
): (bigint | string | undefined)[] {
  const { rows, columns, axes, listed } = shape;
  const index = row * rows.stride + column;
  if (!axes) return [listed[Number(index)] ?? index];
  if (isByLevel(axes)) {
    const { length } = shape.variables;
    const first = Number((shape.rowStarts[Number(row)] ?? 0n) + column) * length;
    return [...(shape.spelled.length > 0 ? shape.spelled : listed).slice(first, first + length)];
  }
  const others = [...valuesOn(shape, sheet)];
  return shape.variables.map((_, variable) => {
    if (BigInt(variable) === axes.rows) return labelOf(rows, row);
    return BigInt(variable) === axes.columns ? labelOf(columns, column) : others.shift();
  });
}

export const nameValues = (names: string[], values: ArrayLike<bigint | string | undefined>) =>
  names.map((name, index) => `${name} = ${values[index]}`).join(', ');

/** Such as "l = 1, r = 4". */
export const stateName = (shape: Shape, cell: Cell) =>
  nameValues(shape.variables, stateOf(shape, cell));

/** A state that holds lists, as a link writes it. Any other, or one too long to spell, is its cell. */
export function originOf(shape: Shape, cell: Cell): Cell | string {
  const name = shape.spelled.length > 0 ? `(${stateOf(shape, cell).join(', ')})` : '…';
  return name.includes('…') ? cell : name;
}

/** Such a state in the least room, "1 1 2" for [1, 1, 2]. Empty for any other. */
export function captionOf(shape: Shape, cell: Cell): string {
  if (shape.spelled.length === 0) return '';
  const compact = (text: unknown) => String(text).replace(/"([^"]*)"|[[\],]/g, '$1') || '∅';
  return stateOf(shape, cell).map(compact).join('; ');
}

/** What the cells of a sheet share; empty if the table has only two variables. */
export const sheetName = (shape: Shape, sheet: bigint) =>
  nameValues(
    othersOf(shape).map((variable) => shape.variables[variable] ?? ''),
    valuesOn(shape, sheet),
  );

/**
 * The sheet on which the variable in `place` has its next value up or down, and the others change
 * least. Nothing if no state has such a value.
 */
export function nextSheet(shape: Shape, from: bigint, place: number, way: 1n | -1n) {
  const here = valuesOn(shape, from);
  const { sheetValues } = shape;
  let best: { sheet: bigint; step: bigint; drift: bigint } | undefined;
  for (let at = 0; at < sheetValues.length; at += here.length) {
    const change = (index: number) => (sheetValues[at + index] ?? 0n) - (here[index] ?? 0n);
    const step = change(place) * way;
    if (step <= 0n || (best && step > best.step)) continue;
    const drift = here.reduce((sum, _, index) => sum + change(index) ** 2n, 0n);
    if (!best || step < best.step || drift < best.drift)
      best = { sheet: BigInt(at / here.length), step, drift };
  }
  return best?.sheet;
}
