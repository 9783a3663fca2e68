import { axesOf, captionOf, labelText, type ShownAxis, sheetName } from '../../common/states.ts';
import type { Block } from '../../common/types.ts';
import { extentOf, type Scene } from '../heatmap/scene.ts';
import { isFilled, markMixed, textAt } from '../heatmap/tile-store.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { nameOfGame } from '../ui/phrases.ts';
import { type Sheet, unfilledText } from './sheet.ts';

export interface Limit {
  rows: number;
  columns: number;
  /** Whether a larger block may be shown as a summary. */
  summarises?: boolean;
}

function titleOf({ game, problem: { numbers, box, field }, table }: Solved, sheet: bigint): string {
  const most = 30;
  const words = box ? box.replaceAll('\n', '; ').split(' ') : numbers;
  const list =
    words.slice(0, most).join(' ') + (words.length > most ? ` … (n = ${words.length})` : '');
  const parameter = game.parameter && `${t({ code: `${game.texts}.parameter` })} = ${field}`;
  const details = [list, parameter, sheetName(table.shape, sheet)].filter(Boolean).join('; ');
  return [nameOfGame(game), details].filter(Boolean).join(': ');
}

/** The cells that each dot must stand for if the block is to keep the limit; nothing if it cannot. */
export function scaleFor({ table }: Solved, block: Block, limit: Limit): bigint | undefined {
  const fits = (scale: bigint) =>
    block.rows <= scale * BigInt(limit.rows) && block.columns <= scale * BigInt(limit.columns);
  if (fits(1n)) return 1n;
  if (!limit.summarises || table.shape.summary === 'none') return undefined;
  let scale = 2n;
  while (!fits(scale)) scale *= 2n;
  return scale;
}

/** Holds what the scene shows and no more: a cell that is blank on the page is blank here. */
export async function makeSheet(
  { study, layer, filled, sheet = 0n }: Scene,
  wanted: Block,
  scale: bigint,
): Promise<Sheet> {
  const { shape } = study.table;
  const { summary, note, aliasColumn, hasUnreached } = shape;
  const { rows, columns } = axesOf(shape);
  // Dots start a whole number of steps from the table's first cell.
  const [up, back] = [
    (wanted.corner.row - rows.first) % scale,
    (wanted.corner.column - columns.first) % scale,
  ];
  const corner = { row: wanted.corner.row - up, column: wanted.corner.column - back, sheet };
  const block = { corner, rows: wanted.rows + up, columns: wanted.columns + back };
  const tile = markMixed(
    await study.ask('tile', block, scale, layer, Boolean(filled)),
    shape,
    block,
    scale,
  );
  const labels = (length: number, first: bigint, axis: ShownAxis) =>
    Array.from({ length }, (_, index) => labelText(axis, first + BigInt(index) * scale));
  const rowTexts = (_: unknown, y: number) =>
    Array.from(tile.exact.subarray(y * tile.width, (y + 1) * tile.width), (_, x) => {
      const pixel = y * tile.width + x;
      if (Number.isNaN(tile.shades[pixel])) return '';
      return isFilled(tile, pixel, filled) ? textAt(tile, pixel, layer) : unfilledText;
    });
  const columnLabels = labels(tile.width, corner.column, columns);
  const alias = scale === 1n ? columnLabels.indexOf(String(aliasColumn)) : -1;
  return {
    title: titleOf(study, sheet),
    legend: t('legend.mover', { layer: t(`layer.${layer}`) }),
    notes: [
      ...(scale > 1n && summary !== 'none' ? [t(`legend.${summary}`, { scale })] : []),
      ...(hasUnreached ? [t('legend.unreached')] : []),
      ...(shape.hasLengths ? [t('legend.means.lengths')] : []),
      ...(note && filled !== 0 ? [t(note)] : []),
      ...(alias < 0 ? [] : [`* ${t('legend.alias')}`]),
    ],
    rowTitle: rows.title ? t(rows.title) : '',
    columnTitle: t(columns.title),
    rowLabels: rows.title ? labels(tile.height, corner.row, rows) : [''],
    columnLabels: columnLabels.map((label, x) => (x === alias ? `${label}*` : label)),
    aliasColumn: alias < 0 ? undefined : alias,
    texts: scale === 1n ? Array.from({ length: tile.height }, rowTexts) : [],
    captionAt: (y, x) =>
      captionOf(shape, { row: corner.row + BigInt(y), column: corner.column + BigInt(x) }),
    mayDraw: shape.mayDraw,
    tile,
    filled,
    layer,
    extent: extentOf(study, layer),
  };
}
