import { useMemo } from 'preact/hooks';
import type { Cell, Layer, Trial } from '../../common/types.ts';
import { type Marks, sameCell, sheetOf } from '../heatmap/scene.ts';
import type { Study } from '../state/study.ts';
import { useQuery } from '../ui/use-query.ts';

export interface Failure {
  cell: Cell;
  guessed: bigint;
}

export interface Tested extends Omit<Trial, 'failures'> {
  layer: Layer;
  /** The smallest first. */
  failures: Failure[];
}

function failuresIn(flat: BigInt64Array): Failure[] {
  return Array.from({ length: flat.length / 4 }, (_, index) => {
    const [row = 0n, column = 0n, sheet, guessed = 0n] = flat.subarray(4 * index, 4 * index + 4);
    return { cell: sheet ? { row, column, sheet } : { row, column }, guessed };
  });
}

/** Tests a formula on a study's table, or on its sweep, as it is typed. */
export function useGuess(study: Study | undefined, layer: Layer, text = ''): Tested | undefined {
  const isBlank = text.trim() === '';
  return useQuery(useMemo(() => ({}), [study, layer, isBlank]), async () => {
    if (!study || isBlank) return undefined;
    const trial = await study.ask('testGuess', study.game.rules, layer, text);
    return trial && { ...trial, layer, failures: failuresIn(trial.failures) };
  }, [text]);
}

export const failureAt = (tested: Tested | undefined, cell: Cell | undefined) =>
  tested?.failures.find((failure) => sameCell(failure.cell, cell));

/** The failures on one cell's sheet, as the heatmap marks them; `drawnAt` says where each lies. */
export function useFailureMarks(
  tested: Tested | undefined,
  beside: Cell | undefined,
  drawnAt?: (cell: Cell) => Cell,
): Marks {
  const sheet = sheetOf(beside);
  return useMemo(() => {
    const marks = tested?.failures.flatMap(({ cell, guessed }) => {
      const { row, column } = drawnAt?.(cell) ?? cell;
      return sheetOf(cell) === sheet ? [row, column, guessed] : [];
    });
    if (!marks?.length) return {};
    return { differences: BigInt64Array.from(marks), theirs: { code: 'guess.says' } };
  }, [tested, sheet, drawnAt]);
}
