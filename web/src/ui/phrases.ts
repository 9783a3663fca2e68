import { nameOfCell } from '../../common/cell-name.ts';
import { texts } from '../../common/locales/word.ts';
import type { GameInfo } from '../../common/problems/problem.ts';
import type { Cell, Layer, Player } from '../../common/types.ts';
import { language, t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';

/** Whether a game is told in words, as a judge's problem is, or only by its rules. */
export const hasStatement = ({ id }: GameInfo) => `${id}.rules` in texts;

export const playerName = (player: Player) =>
  player === 'nobody' ? t('verdict.draw') : t(`player.${player}`);

export function verdictText(
  { winner, margin }: { winner: Player; margin: bigint },
  scored: boolean,
): string {
  if (winner === 'nobody') return t('verdict.draw');
  const values = { player: playerName(winner), margin: margin < 0n ? -margin : margin };
  return t(scored ? 'verdict.winsBy' : 'verdict.wins', values);
}

export function cellName({ game, table }: Solved, cell: Cell): string {
  return nameOfCell(game.texts, table.shape, cell, language.value);
}

/** A value as a cell shows it. */
export function cellText(value: bigint, layer: Layer): string {
  if (layer !== 'outcome') return String(value);
  return value > 0n ? 'W' : 'L';
}
