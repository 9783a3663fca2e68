import { nameOfCell } from '../../common/cell-name.ts';
import { texts } from '../../common/locales/word.ts';
import type { GameInfo, Owner } from '../../common/problems/problem.ts';
import type { Cell, Layer, Player } from '../../common/types.ts';
import { nameOfMine } from '../state/my-games.ts';
import { language, t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';

/** Whether a game is told in words, as a judge's problem is, or only by its rules. */
export const hasStatement = ({ id }: GameInfo) => `${id}.rules` in texts;

export const nameOfGame = ({ id, mine }: Owner) =>
  mine ? nameOfMine(mine, t('custom.name')) : t({ code: `${id}.name` });

/** What a game's files are called, before their extension. */
export const fileStemOf = (game: Owner) =>
  game.mine
    ? nameOfGame(game)
        .replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-')
        .replace(/^[-.\s]+|[.\s]+$/g, '') || 'game'
    : game.id;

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
  return value > 0n ? 'W' : value < 0n ? 'L' : 'D';
}

export const outcomeName = (value: bigint) =>
  t(value > 0n ? 'legend.win' : value < 0n ? 'legend.loss' : 'legend.draw');
