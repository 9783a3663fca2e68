import { textOfFile } from '../../common/files.ts';
import { markPlace } from '../state/address.ts';
import { askCore, gameNamed } from '../state/engine.ts';
import { openRules } from '../state/navigation.ts';
import { bytesOf, fromText, type Input } from '../state/source.ts';

/** A game's rules read its box as one line, and then its parameter, even one that its judge fixes. */
async function inputForRules({ game, source, parameter }: Input) {
  const bytes =
    source.kind === 'seeded'
      ? (await askCore('generate', game.key, source.fields)).text
      : bytesOf(source);
  const field = game.parameter ? parameter : gameNamed(game.folder)?.examples[0]?.field;
  if (!field) return fromText(textOfFile(bytes), game.id);
  const numbers = textOfFile(bytes)
    .trim()
    .replace(/\s*\n\s*/g, ' ');
  return fromText(`${numbers}\n${field}`, game.id);
}

/** Opens a game as text, or a change to that text, on the same input. */
export async function changeTheRules(input: Input, rules = input.game.rules): Promise<void> {
  const hasStayed = markPlace();
  const source = await inputForRules(input);
  if (hasStayed()) await openRules(rules, source);
}
