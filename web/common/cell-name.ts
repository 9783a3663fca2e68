import type { Language } from './locales/texts.ts';
import { word } from './locales/word.ts';
import { stateName } from './states.ts';
import type { Cell, Shape } from './types.ts';

/** A cell by its variables, or in the words of the game whose texts these are. */
export function nameOfCell(game: string, shape: Shape, cell: Cell, language: Language): string {
  if (shape.variables.length > 0) return stateName(shape, cell);
  const index = cell.row * shape.rows.stride + cell.column;
  return word(language, { code: `${game}.cell` }, { ...cell, index });
}
