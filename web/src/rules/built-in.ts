import { textOfFile } from '../../common/files.ts';
import type { GameInfo } from '../../common/types.ts';
import { markPlace } from '../state/address.ts';
import { askCore } from '../state/engine.ts';
import { openRules } from '../state/navigation.ts';
import { bytesOf, fromText, type Input } from '../state/source.ts';

const files = import.meta.glob<string>('../../../cpp/games/*/*.game', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A built-in game's rules read its numbers as one line, and then its parameter. */
async function inputForRules({ game, source, parameter }: Input) {
  const bytes =
    source.kind === 'seeded'
      ? (await askCore('generate', game.key, source.fields)).text
      : bytesOf(source);
  if (!game.parameter) return fromText(textOfFile(bytes), game.id);
  const numbers = textOfFile(bytes)
    .trim()
    .replace(/\s*\n\s*/g, ' ');
  return fromText(`${numbers}\n${parameter}`, game.id);
}

/** A game in the notation. Unless it is built in, its key is its rules. */
export function rulesOf({ id, key }: GameInfo): string {
  const path = Object.keys(files).find((name) => name.endsWith(`/${id}.game`));
  return files[path ?? ''] ?? key;
}

/** Opens a game as text, or a change to that text, on the same input. */
export async function changeTheRules(input: Input, rules = rulesOf(input.game)): Promise<void> {
  const hasStayed = markPlace();
  const source = await inputForRules(input);
  if (hasStayed()) await openRules(rules, source);
}
