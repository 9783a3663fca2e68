import { useMemo } from 'preact/hooks';
import { isByLevel } from '../../common/states.ts';
import type { Cell, Explanation, Layer } from '../../common/types.ts';
import { wholeTable } from '../heatmap/viewport.ts';
import { focusOn } from '../panels/use-explanation.ts';
import { answersHidden } from '../state/hiding.ts';
import { kept } from '../state/kept.ts';
import { nameOf } from '../state/link.ts';
import { stampWith } from '../state/stamps.ts';
import { asText } from '../state/storage.ts';
import type { Solved } from '../state/study.ts';
import { useQuery } from '../ui/use-query.ts';

const largest = { rows: 12n, columns: 18n };
const mostKept = 8;

/** A cell that the student is asked for. */
export interface Blank {
  /** Its place in the grid, row by row. */
  index: number;
  cell: Cell;
  explanation: Explanation;
  reads: Blank[];
}

export interface Filling {
  /** In the fill order. */
  blanks: Blank[];
  /** By place in the grid: a blank, a cell that only stands for another, or nothing. */
  grid: (Blank | 'alias' | undefined)[];
  isDone: (blank: Blank) => boolean;
  finish: (blank: Blank) => void;
  clear: () => void;
}

export const fitsByHand = ({ table: { shape } }: Solved) =>
  shape.steps > 0n && shape.rows.count <= largest.rows && shape.columns.count <= largest.columns;

function isWithin({ row, column }: Cell, blocks: BigInt64Array): boolean {
  for (let at = 0; at < blocks.length; at += 4) {
    const [top = 0n, left = 0n, rows = 0n, columns = 0n] = blocks.subarray(at, at + 4);
    if (top <= row && row < top + rows && left <= column && column < left + columns) return true;
  }
  return false;
}

async function layOut(study: Solved, layer: Layer): Promise<Pick<Filling, 'blanks' | 'grid'>> {
  const { shape } = study.table;
  const block = wholeTable(shape);
  const tile = await study.ask('tile', block, 1n, layer, true);
  const grid = await Promise.all(
    Array.from(tile.shades, async (shade, index) => {
      if (Number.isNaN(shade)) return undefined;
      const cell = {
        row: block.corner.row + BigInt(Math.floor(index / tile.width)),
        column: block.corner.column + BigInt(index % tile.width),
      };
      if (cell.column === shape.aliasColumn) return 'alias' as const;
      const found = await study.ask('inspect', focusOn(cell), layer, 0n, 0n);
      return found && { index, cell, explanation: found.explanation, reads: [] as Blank[] };
    }),
  );
  const blanks = grid.filter((one) => typeof one === 'object');
  blanks.sort((one, another) => Number(tile.steps[one.index]) - Number(tile.steps[another.index]));
  // Where states recur, a cell is decided before some of those that it leads to.
  for (const [place, blank] of blanks.entries())
    blank.reads = blanks
      .slice(0, place)
      .filter(({ cell }) => isWithin(cell, blank.explanation.sources));
  return { blanks, grid };
}

/** The blank table of a study, with the cells that the student has filled, which are their work. */
export function useFilling(study: Solved, layer: Layer): Filling | undefined {
  const laidOut = useQuery(
    useMemo(() => ({}), [study, layer]),
    () => layOut(study, layer),
  );
  const record = kept(`filled.${study.game.id}`, ({ tables }) => ({
    tables: (Array.isArray(tables) ? tables : []).flatMap((table) => asText(table) ?? []),
  }));
  // A table is stored as its name, and then the places of its finished cells. What was filled with
  // the answers in view is hidden with them, so the work done while they are hidden has its own.
  const layout = isByLevel(study.table.shape.axes) ? ['level'] : [];
  const nameFor = (...more: string[]) =>
    `${stampWith(study.game, nameOf(study.source), study.parameter, layer, ...layout, ...more)} `;
  const names = answersHidden.value ? [nameFor('hidden')] : [nameFor(), nameFor('hidden')];
  const done = () =>
    record.value.tables.flatMap((table) => {
      const name = names.find((one) => table.startsWith(one));
      return name ? table.slice(name.length).split(' ') : [];
    });
  function keep(own: string[], replaces: boolean) {
    const isReplaced = (table: string) =>
      names.slice(0, replaces ? undefined : 1).some((name) => table.startsWith(name));
    const others = record.value.tables.filter((table) => !isReplaced(table));
    record.edit({ tables: [...own, ...others].slice(0, mostKept) }, replaces);
  }
  return (
    laidOut && {
      ...laidOut,
      isDone: ({ index }) => done().includes(String(index)),
      finish: ({ index }) => keep([names[0] + [...new Set(done()), index].join(' ')], false),
      clear: () => keep([], true),
    }
  );
}
