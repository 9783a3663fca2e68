import { axesOf, labelOf, labelText } from '../../common/states.ts';
import type { Axis, Shape } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import { type Brush, figureWidth, fontOf } from './paint-cells.ts';
import type { Box } from './viewport.ts';

const typeShare = 0.75;
const longestLabel = 7;
const keptDigits = 3;

/** Labels rise along an axis, so the longest is at one end. */
function labelLength(axis: Axis, from = axis.first, count = axis.count): number {
  return Math.max(...[from, from + count - 1n].map((index) => String(labelOf(axis, index)).length));
}

/** What is left of the canvas once the axes have their room. */
export function plotWithin(shape: Shape, width: number, height: number, rem: number): Box {
  const left = Math.round(rem * (1.9 + typeShare * figureWidth * labelLength(shape.rows)));
  const top = Math.round(rem * 2.6);
  return { left, top, width: Math.max(1, width - left - 4), height: Math.max(1, height - top - 4) };
}

/** The round indices among `count` from `from`, at least `room` pixels apart. */
function ticks(from: bigint, count: bigint, cellSize: number, room: number): bigint[] {
  const least = Math.max(1, room / cellSize);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = BigInt(power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10));
  const result = [];
  for (let index = from + ((step - (from % step)) % step); index < from + count; index += step)
    result.push(index);
  return result;
}

/** The labels hug the table while it is small, and stay at the edges once it is larger than the view. */
export function paintAxes({ context, view, rem }: Brush, ink: string): void {
  const { plot, cellSize } = view;
  const shape = axesOf(view.shape);
  const { corner, rows, columns } = view.visible();
  const left = Math.max(plot.left, view.left(corner.column));
  const top = Math.max(plot.top, view.top(corner.row));
  const right = Math.min(plot.left + plot.width, view.left(corner.column + columns));
  const bottom = Math.min(plot.top + plot.height, view.top(corner.row + rows));
  const size = typeShare * rem;
  context.font = fontOf(size);
  context.fillStyle = ink;
  context.textBaseline = 'middle';

  context.textAlign = 'right';
  for (const row of ticks(corner.row, rows, cellSize, 1.4 * size)) {
    const y = view.top(row) + cellSize / 2;
    if (shape.rows.title && y >= top && y <= bottom)
      context.fillText(labelText(shape.rows, row), left - 6, y);
  }
  context.textAlign = 'center';
  const [first, last] = [0n, columns - 1n].map((x) =>
    labelOf(shape.columns, corner.column + x),
  ) as [bigint, bigint];
  const length = labelLength(shape.columns, corner.column, columns);
  // Neighbouring long labels differ only in their last digits, and the title gives the rest.
  const cut = length > longestLabel && last - first < 100n;
  const labelWidth = size * figureWidth * (cut ? keptDigits + 1 : length);
  const rightmost = plot.left + plot.width + 4 - labelWidth / 2;
  const shown = ticks(corner.column, columns, cellSize, labelWidth + 0.7 * size)
    .map((column) => ({
      label: String(labelOf(shape.columns, column)),
      x: view.left(column) + cellSize / 2,
    }))
    .filter(({ x }) => x >= left && x <= Math.min(right, rightmost));
  for (const { label, x } of shown)
    context.fillText(cut ? `…${label.slice(-keptDigits)}` : label, x, top - 0.6 * rem);

  context.font = fontOf(size, 600);
  const range = cut || (shown.length === 0 && columns > 0n) ? ` (${first} – ${last})` : '';
  context.fillText(t(shape.columns.title) + range, (left + right) / 2, top - 1.8 * rem, plot.width);
  const rowTitle = shape.rows.title ? t(shape.rows.title) : '';
  context.save();
  context.translate(left - plot.left + 0.7 * rem, (top + bottom) / 2);
  // On its side, a title such as "l" would be a dash.
  if (rowTitle.length > 2) context.rotate(-Math.PI / 2);
  context.fillText(rowTitle, 0, 0, plot.height);
  context.restore();
}
