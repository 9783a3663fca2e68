import type { Cell, Findings, Layer } from '../../common/types.ts';
import type { Solved, Study } from '../state/study.ts';

/** A table or a sweep with its findings. Cells are numbered as the core does unless called drawn. */
export interface Plot {
  /** The study whose table or sweep it is. */
  study: Study;
  layer: Layer;
  findings: Findings;
  /** What the heatmap is given. */
  drawn: Solved;
  drawnAt: (cell: Cell) => Cell;
  drawnFrom: (drawn: Cell) => Cell;
  /** The cell to open on. */
  home: Cell;
}

const mostRowsInView = 16n;

/** The place of a cell of one variable when its rows have another width. */
function rewrap({ row, column }: Cell, from: bigint, to: bigint): Cell {
  const state = row * from + column;
  const rest = ((state % to) + to) % to;
  return { row: (state - rest) / to, column: rest };
}

/** A study with no table of its own has been swept. */
export function plotOf(study: Study, layer: Layer, findings: Findings): Plot {
  const { table } = study;
  const { shape, wrap, colourExtent } = findings;
  const stride = table?.shape.rows.stride ?? 1n;
  const drawnAt = (cell: Cell) => (wrap ? rewrap(cell, stride, wrap.width) : cell);
  const drawnFrom = (cell: Cell) => (wrap ? rewrap(cell, wrap.width, stride) : cell);
  const plot = { study, layer, findings, drawnAt, drawnFrom };
  if (table && !wrap) return { ...plot, drawn: study as Solved, home: table.start };

  const corner = wrap
    ? rewrap({ row: wrap.first, column: 0n }, 1n, stride)
    : { row: shape.rows.first, column: shape.columns.first };
  const start = table && wrap && rewrap(table.start, stride, 1n).row <= wrap.last && table.start;
  // A pattern is read from the smallest states on, so a start that is far from them is not shown first.
  const home = (shape.rows.count <= mostRowsInView && start) || corner;
  const none = new BigInt64Array();
  const query = study.ask as (name: string, ...args: unknown[]) => Promise<never>;
  const drawn: Solved = {
    ...study,
    ask: (name, ...args) =>
      name === 'tile' ? query('patternTile', wrap, ...args.slice(0, 3)) : query(name, ...args),
    table: {
      shape,
      colourExtents: Float64Array.from(shape.layers, () => colourExtent),
      start: drawnAt(start || corner),
      // No start is marked where there is no one cell for it.
      startsAsSum: !start || table.startsAsSum,
      position: none,
      states: [],
      lineCircles: false,
      path: none,
      hauls: none,
      lineLength: 0n,
      lineComplete: true,
      playable: false,
    },
  };
  return { ...plot, drawn, home };
}
