// The ways from one address to another. Only `editInput` and `editRules` are edits; the rest only look.
import { effect } from '@preact/signals';
import { customId } from '../../common/problems/problem.ts';
import {
  type Address,
  address,
  amend,
  firstExampleOf,
  inputAt,
  navigate,
  ownInputOf,
  unfocused,
  unsought,
} from './address.ts';
import { hasCompilers, lookForCompilers } from './compilers.ts';
import { draftOf } from './drafts.ts';
import { gameNamed } from './engine.ts';
import { matchOn, placeOf } from './matches.ts';
import { type Input, type Source, sameInput, sameSource } from './source.ts';
import { describeRules, isBorrowed, keepRules, ownRules } from './typed-game.ts';

/** What is chosen for one game, and means nothing for another. */
const undrawn = {
  lesson: undefined,
  layer: undefined,
  axes: undefined,
  format: undefined,
  ...unsought,
};

/** Where each game was last looked at, and last played, outside questions. */
const lastSeen = new Map<string, Address>();
const lastPlayed = new Map<string, Address>();

effect(() => {
  const shown = address.value;
  if (shown.question !== undefined) return;
  lastSeen.set(shown.game, shown);
  if (shown.view === 'play') lastPlayed.set(shown.game, shown);
});

/** Goes to an input and a view. Play takes up the match that was left on that input. */
function arrive(patch: Partial<Address>) {
  const next = { ...address.value, ...unfocused, ...patch };
  if (next.view !== 'play') return navigate(next);
  const left = lastPlayed.get(next.game);
  const resumable =
    left && (left.moves?.length || left.cell) && sameInput(inputAt(left), inputAt(next));
  navigate({ ...next, ...(resumable ? placeOf(left) : matchOn(inputAt(next))?.place) });
}

/** Types into the input. Whatever was being looked at becomes the user's own. */
export function editInput(patch: Partial<Omit<Input, 'game'>>): void {
  const { game, source, parameter } = { ...address.value, ...patch };
  if (!isBorrowed(inputAt(address.value).game)) draftOf(game).edit({ source, parameter });
  amend({ ...unfocused, source, parameter });
}

/** Types into the rules, which become the user's own. An example gives way to that of the new ones. */
export async function editRules(rules: string): Promise<void> {
  keepRules(rules);
  const typed = await describeRules(rules, address.value.typed);
  const { typed: earlier, source } = address.value;
  if (!earlier || rules !== ownRules()) return;
  const isExample = sameSource(source, firstExampleOf(earlier).source);
  draftOf(customId).edit({ source: isExample ? undefined : source });
  amend({ ...unfocused, typed, ...(isExample && firstExampleOf(typed)) });
}

/** Looks at rules, on the given input or else on the user's own or an example. */
export async function openRules(rules: string, source?: Source): Promise<void> {
  const from = address.value;
  const typed = await describeRules(rules);
  if (address.value !== from) return;
  const shown = source ? { source, parameter: '' } : (ownInputOf(typed) ?? firstExampleOf(typed));
  // Judge has no editor.
  const view = from.view === 'judge' ? undefined : from.view;
  arrive({ ...shown, ...undrawn, game: customId, typed, view });
}

/** Looks at an input, such as an example, and leaves the user's own as it is. */
export const openInput = (shown: Partial<Omit<Input, 'game'>>) => arrive(shown);

export function openView(view: NonNullable<Address['view']>): void {
  if (view === (address.value.view ?? 'solve')) return;
  if (view === 'judge' && !address.value.tool) void openJudge();
  else arrive({ view });
}

/** Judge opens on the program where that can be run, and on Answers elsewhere. */
async function openJudge() {
  arrive({ view: 'judge', tool: hasCompilers.value === false ? undefined : 'run' });
  const opened = address.value;
  await lookForCompilers();
  if (hasCompilers.value === false && address.value === opened) amend({ tool: undefined });
}

/** What opens another game on the user's own input for it. */
export function addressOfGame(id: string): Partial<Address> {
  const info = gameNamed(id);
  const { source, parameter } = ownInputOf(info) ?? lastSeen.get(id) ?? firstExampleOf(info);
  return { ...unfocused, ...undrawn, game: id, typed: undefined, source, parameter };
}

export function openGame(id: string, patch: Partial<Address> = {}): void {
  if (id === address.value.game) return;
  if (id === customId) void openRules(ownRules());
  else arrive({ ...addressOfGame(id), ...patch });
}

/** Returns to what was being played before the questions. */
export function leaveQuestions(): void {
  const { game } = address.value;
  const { source, parameter } =
    lastSeen.get(game) ?? ownInputOf(inputAt(address.value).game) ?? address.value;
  arrive({ source, parameter });
}
