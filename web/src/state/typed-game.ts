// A game that is made from typed rules.
import { addTexts } from '../../common/locales/word.ts';
import {
  type GameInfo,
  keyOfRules,
  type MyGame,
  typedGameOf,
} from '../../common/problems/problem.ts';
import type { Message } from '../../common/types.ts';
import { askCore } from './engine.ts';
import { starter } from './my-games.ts';

/** While the rules have an error, all but their texts and `key` is that of the last good ones. */
export interface TypedGame extends GameInfo {
  mine: MyGame;
  /** The rules as they may be seen while the answers are hidden. */
  withoutFormula: string;
  /** What the rules allow but seldom mean. */
  notices: Message[];
}

export async function describeRules(mine: MyGame, lastGood?: GameInfo): Promise<TypedGame> {
  const { rules } = mine;
  const key = keyOfRules(rules);
  const [{ rulesTexts }, { game }] = await Promise.all([
    import('../../common/locales/rules.ts'),
    askCore('describe', key),
  ]);
  addTexts(rulesTexts);
  const withoutFormula = await askCore('withoutFormula', rules);
  const notices = (game && (await askCore('outline', rules))?.notices) ?? [];
  const info =
    (game && typedGameOf(game, rules)) ??
    lastGood ??
    (await describeRules({ ...mine, rules: starter }));
  const formats = info.formats.map((format) => ({ ...format, mine }));
  return { ...info, key, rules, mine, formats, withoutFormula, notices };
}
