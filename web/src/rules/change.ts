import { textOfFile } from '../../common/files.ts';
import type { Address } from '../state/address.ts';
import { gameNamed } from '../state/engine.ts';
import { runErrand } from '../state/errand.ts';
import { newGame } from '../state/my-games.ts';
import { addMyGame, openMyGame } from '../state/navigation.ts';
import { bytesOf, fromText, type Input } from '../state/source.ts';
import { nameOfGame } from '../ui/phrases.ts';
import type { Ask } from '../worker/core-worker.ts';
import { t } from './texts.ts';

/** A game's rules read its box as one line, and then its parameter, even one that its judge fixes. */
async function inputForRules(ask: Ask, { game, source, parameter }: Input) {
  const bytes =
    source.kind === 'seeded'
      ? (await ask('generate', game.key, source.fields)).text
      : bytesOf(source);
  const field = game.parameter ? parameter : gameNamed(game.folder)?.examples[0]?.field;
  if (!field) return fromText(textOfFile(bytes), game.id);
  const numbers = textOfFile(bytes)
    .trim()
    .replace(/\s*\n\s*/g, ' ');
  return fromText(`${numbers}\n${field}`, game.id);
}

/** Opens a game as text on the same input. It becomes one of the user's when they edit it. */
export function changeTheRules(input: Input): void {
  const copy = newGame(input.game.rules, t('editor.changed', { name: nameOfGame(input.game) }));
  runErrand('work.read', async (ask) => openMyGame(copy, await inputForRules(ask, input)));
}

/** Makes a new game of the user's from rules that have gained a formula, or what `title` tells of. */
export function keepFormula(
  input: Input,
  rules: string,
  shown: Partial<Address>,
  title = 'editor.withFormula',
): void {
  const mine = newGame(rules, t({ code: title }, { name: nameOfGame(input.game) }));
  runErrand('work.read', async (ask) => addMyGame(mine, await inputForRules(ask, input), shown));
}
