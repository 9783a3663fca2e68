// A game that is made from typed rules, and the rules that the user last typed.
import { addTexts } from '../../common/locales/word.ts';
import { customId, type GameInfo, keyOfRules, typedGameOf } from '../../common/problems/problem.ts';
import type { Message } from '../../common/types.ts';
import { askCore } from './engine.ts';
import { kept } from './kept.ts';
import { asText } from './storage.ts';

/** While the rules have an error, all but `key` and `rules` is that of the last good ones. */
export interface TypedGame extends GameInfo {
  /** What the rules allow but seldom mean. */
  notices: Message[];
}

const starter = `input n, a[n]
state l, r
start (1, n)
move (l+1, r) gain sum(a, l+1, r) if l < r
move (l, r-1) gain sum(a, l, r-1) if l < r
`;

const record = () => kept('rules', (stored) => ({ text: asText(stored.text) }));

/** The rules that the user last typed, if they have typed any. */
export const typedRules = () => record().value.text;
export const ownRules = () => typedRules() ?? starter;
export const keepRules = (text: string) => record().edit({ text });

export const isTyped = (game: GameInfo): boolean => game.id === customId;

/** Whether these rules are only being looked at, so that the user's own input is not for them. */
export const isBorrowed = (game: GameInfo) => isTyped(game) && game.rules !== ownRules();

export async function describeRules(rules: string, lastGood?: GameInfo): Promise<TypedGame> {
  const key = keyOfRules(rules);
  const [{ rulesTexts }, { game }] = await Promise.all([
    import('../../common/locales/rules.ts'),
    askCore('describe', key),
  ]);
  addTexts(rulesTexts);
  const notices = (game && (await askCore('outline', rules))?.notices) ?? [];
  return {
    ...((game && typedGameOf(game, rules)) ?? lastGood ?? (await describeRules(starter))),
    key,
    rules,
    notices,
  };
}
