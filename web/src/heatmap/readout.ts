import type { Cell } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import { cellName, cellText, outcomeName } from '../ui/phrases.ts';
import { mixedShade } from './palette.ts';
import type { Scene } from './scene.ts';
import { isFilled, markMixed } from './tile-store.ts';

/** What a student's table holds in a cell where it differs from the right one. */
export function theirValue(
  { differences = new BigInt64Array() }: Pick<Scene, 'differences'>,
  cell: Cell,
): bigint | undefined {
  for (let at = 0; at < differences.length; at += 3) {
    if (differences[at] === cell.row && differences[at + 1] === cell.column)
      return differences[at + 2];
  }
  return undefined;
}

export interface Probe {
  cell: Cell;
  text: string;
  /** The cell's place in the fill order, from 1, if the table has one. */
  step: bigint | undefined;
}

/** A cell's exact value in words, at any zoom; nothing where the table has no cell. */
export async function probe(scene: Scene, place: Cell): Promise<Probe | undefined> {
  const { study, layer, filled, sheet } = scene;
  const cell = sheet ? { ...place, sheet } : place;
  const block = { corner: cell, rows: 1n, columns: 1n };
  const tile = markMixed(
    await study.ask('tile', block, 1n, layer, true),
    study.table.shape,
    block,
    1n,
  );
  const exact = tile.exact[0];
  if (exact === undefined || Number.isNaN(tile.shades[0])) return undefined;
  let value = layer === 'outcome' ? outcomeName(exact) : cellText(exact, layer);
  if (tile.lengths[0]) value = t('table.withLength', { value, count: tile.lengths[0] });
  if (tile.shades[0] === mixedShade) value = t('legend.mixed');
  if (!isFilled(tile, 0, filled)) value = t('table.unfilled');
  const theirs = theirValue(scene, cell);
  const remark =
    theirs === undefined
      ? ''
      : ` · ${t(scene.theirs ?? 'table.theirs', { value: cellText(theirs, layer) })}`;
  const [step] = tile.steps;
  return {
    cell,
    text: t('table.cellValue', { cell: cellName(study, cell), value }) + remark,
    step: step === undefined ? undefined : BigInt(step + 1),
  };
}
