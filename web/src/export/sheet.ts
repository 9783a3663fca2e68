import type { Layer, Tile } from '../../common/types.ts';

/** Stands in a cell whose value is hidden. */
export const unfilledText = '?';

/** A part of the table with all that an export says about it, already worded. */
export interface Sheet {
  title: string;
  legend: string;
  /** Says that the dots are a summary, or where the cells come from. */
  notes: string[];
  rowTitle: string;
  columnTitle: string;
  /** One for each row and each column of dots. */
  rowLabels: string[];
  columnLabels: string[];
  /** Row by row, "" where there is no cell; empty if the dots are a summary. */
  texts: string[][];
  /** The index of a column whose cells only stand for others. Its label is starred. */
  aliasColumn: number | undefined;
  /** The state of a cell that has a text, if the labels do not tell it. */
  captionAt: (y: number, x: number) => string;
  mayDraw: boolean;
  tile: Tile;
  /** How many cells of the fill order show their values; all of them if not set. */
  filled: number | undefined;
  layer: Layer;
  extent: number;
}

/** "l, the first number left" is "l" in the corner of a table. */
export function cornerOf({ rowTitle, columnTitle }: Sheet): string {
  return [rowTitle, columnTitle]
    .filter(Boolean)
    .map((title) => title.split(/[,:：，]/)[0])
    .join('\\');
}

export function rowsOf(sheet: Sheet): string[][] {
  const captioned = (y: number) => (text: string, x: number) =>
    text && [sheet.captionAt(y, x), text].filter(Boolean).join(': ');
  return [
    [cornerOf(sheet), ...sheet.columnLabels],
    ...sheet.texts.map((row, index) => [
      sheet.rowLabels[index] ?? '',
      ...row.map(captioned(index)),
    ]),
  ];
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
