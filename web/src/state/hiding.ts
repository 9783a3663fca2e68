// The one place that decides what may be seen while the answers are hidden.
import { computed } from '@preact/signals';
import { type Address, address, amend } from './address.ts';

/** While this holds, no view or export shows a value, a best move or who wins with perfect play. */
export const answersHidden = computed(() => address.value.hide === true);

export const hideAnswers = (hide: boolean) => amend({ hide: hide || undefined });

/**
 * How many cells of the fill order a table may show, given how many its view would; all of them if
 * not set. A view that counts its cells is uncovering them on purpose, as stepping does.
 */
export const cellsUncovered = (wanted: number | undefined) =>
  wanted ?? (answersHidden.value ? 0 : undefined);

/** An address for a class: the problem, without whatever its sender has played, chosen or uncovered. */
export const withAnswersHidden = (shown: Address): Address => ({
  ...shown,
  hide: true,
  step: undefined,
  cell: undefined,
  via: undefined,
  moves: undefined,
  side: undefined,
  guess: undefined,
  sweepGuess: undefined,
});
