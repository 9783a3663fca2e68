// The ways from one address to another. Only those that edit or keep something write the user's work.
import { effect } from '@preact/signals';
import {
  customId,
  exactFormatOf,
  foremostGames,
  type GameInfo,
  type MyGame,
  ownerId,
} from '../../common/problems/problem.ts';
import {
  type Address,
  address,
  amend,
  firstExampleOf,
  input,
  inputAt,
  isOwnInput,
  keptPlace,
  markPlace,
  navigate,
  ownInputOf,
  withoutPosition,
  withoutSearch,
} from './address.ts';
import { hasCompilers, lookForCompilers } from './compilers.ts';
import { type Draft, draftOf } from './drafts.ts';
import { gameNamed } from './engine.ts';
import { placeOf } from './matches.ts';
import { deleteGame, keepRules, lastAdopted, lastGame, myGame } from './my-games.ts';
import { type Input, type Source, sameInput, sameSource } from './source.ts';
import { describeRules, type TypedGame } from './typed-game.ts';

/** What is chosen for one game, and means nothing for another. */
const withoutChoices = {
  lesson: undefined,
  course: undefined,
  form: undefined,
  width: undefined,
  layer: undefined,
  axes: undefined,
  format: undefined,
  ...withoutSearch,
};

/** Where each game was last looked at, and last played, outside questions. */
const lastSeen = new Map<string, Address>();
const lastPlayed = new Map<string, Address>();
const idAt = ({ typed, game }: Address) => (typed ? ownerId(typed) : game);

effect(() => {
  const shown = address.value;
  if (shown.question !== undefined) return;
  lastSeen.set(idAt(shown), shown);
  if (shown.view === 'play') lastPlayed.set(idAt(shown), shown);
});

const isExample = ({ game, source }: Input) => sameSource(source, firstExampleOf(game).source);

// A game goes on the shelf with the input that it is being looked at on.
lastAdopted.subscribe((mine) => {
  if (!mine || mine.id !== address.peek().typed?.mine.id) return;
  const { game, source, parameter } = input.peek();
  if (!ownInputOf(game) && !isExample(input.peek())) draftOf(game).edit({ source, parameter });
});

/** Goes to an input and a view. Play takes up the match that was left on that input. */
function arrive(patch: Partial<Address>) {
  const next = { ...address.value, ...withoutPosition, ...patch };
  if (next.view !== 'play') return navigate(next);
  const left = lastPlayed.get(idAt(next));
  const resumable =
    left &&
    (left.moves?.length || left.cell) &&
    (left.hide || !next.hide) &&
    sameInput(inputAt(left), inputAt({ ...next, form: next.form ?? left.form }));
  navigate({ ...next, ...(resumable ? { ...placeOf(left), form: left.form } : keptPlace(next)) });
}

/** Makes an input the user's own. If they were looking at another, theirs is set aside. */
export function keepInput(draft: Draft & Omit<Input, 'game'>, replaces = false): void {
  const { source, parameter, paste } = draft;
  draftOf(input.value.game).edit(
    { source, parameter, paste },
    replaces || !isOwnInput(input.value),
  );
  amend({ ...withoutPosition, source, parameter });
}

/** Types into the input, which is then no longer a case of any pasted file. */
export function editInput(patch: Partial<Omit<Input, 'game'>>, replaces = false): void {
  const { game, source, parameter } = { ...input.value, ...patch };
  keepInput({ source, parameter }, replaces || Boolean(draftOf(game).value.paste));
}

/** The reading of the typed game that was last asked for. */
let opening: Promise<TypedGame> | undefined;

/** Types into the rules of a typed game. An example gives way to that of the new rules. */
export async function editRules(mine: MyGame, replaces = false): Promise<void> {
  keepRules(mine, replaces);
  const earlier = opening;
  const typed = await describeRules(mine, address.value.typed);
  // A game that was asked for since goes first, or it would take this change for the user leaving.
  if (opening !== earlier) await opening;
  if (address.value.typed?.mine.id !== mine.id || myGame(mine.id)?.rules !== mine.rules) return;
  amend({ ...withoutPosition, typed, ...(isExample(input.value) && firstExampleOf(typed)) });
}

function usualInputOf(game: GameInfo): Omit<Input, 'game'> {
  const { source, parameter } =
    ownInputOf(game) ?? lastSeen.get(ownerId(game)) ?? firstExampleOf(game);
  return { source, parameter };
}

/** Looks at a typed game, on the given input or else on its usual one. */
export async function openMyGame(
  mine: MyGame,
  source?: Source,
  patch?: Partial<Address>,
): Promise<void> {
  const hasStayed = markPlace();
  opening = describeRules(mine);
  const typed = await opening;
  if (!hasStayed()) return;
  const from = address.value;
  const shown = source ? { source, parameter: '' } : usualInputOf(typed);
  // A game that is not on the shelf is there to be edited, and Judge has no editor.
  const view = from.view === 'judge' && !myGame(mine.id) ? undefined : from.view;
  arrive({ ...shown, ...withoutChoices, game: customId, typed, view, ...patch });
}

/** Puts a game on the shelf, and opens it. */
export function addMyGame(mine: MyGame, source?: Source, patch?: Partial<Address>): Promise<void> {
  keepRules(mine);
  if (source) draftOf({ id: customId, mine }).edit({ source, parameter: '' });
  return openMyGame(mine, source, patch);
}

export function deleteMyGame(mine: MyGame): void {
  deleteGame(mine);
  openGame(foremostGames[0] as string);
}

/** Looks at an input, such as an example, and leaves the user's own as it is. */
export const openInput = (shown: Partial<Omit<Input, 'game'> & Pick<Address, 'cell' | 'view'>>) =>
  arrive(shown);

/** A lesson's inputs are in the judge's own format, which a released problem may not be. */
export function openLessonInput(shown: Parameters<typeof openInput>[0]): void {
  const exact = exactFormatOf(input.value.game, address.value.game);
  arrive({ ...shown, ...(exact && { game: exact.problem, axes: undefined }) });
}

export function openView(view: NonNullable<Address['view']>): void {
  if (view === (address.value.view ?? 'solve')) return;
  if (view === 'judge' && !address.value.tool) void openJudge();
  else arrive({ view, ...(address.value.form && inForm(undefined)) });
}

/** The two forms of a game have different tables, so what was chosen for one goes. */
export const inForm = (form: Address['form']) => ({ form, axes: undefined, layer: undefined });

export const openForm = (form: Address['form']) => arrive(inForm(form));

/** Judge opens on the program where that can be run, and on Answers elsewhere. */
async function openJudge() {
  arrive({ view: 'judge', tool: hasCompilers.value === false ? undefined : 'run' });
  const opened = address.value;
  await lookForCompilers();
  if (hasCompilers.value === false && address.value === opened) amend({ tool: undefined });
}

/** What opens another game on the user's own input for it. */
export function addressOfGame(id: string): Partial<Address> {
  const shown = usualInputOf(gameNamed(id));
  return { ...withoutPosition, ...withoutChoices, game: id, typed: undefined, ...shown };
}

export function openGame(id: string, patch: Partial<Address> = {}): void {
  if (id === customId) void openMyGame(lastGame());
  else if (id !== address.value.game) arrive({ ...addressOfGame(id), ...patch });
}

/** Returns to what was being played before the questions. */
export function leaveQuestions(): void {
  const { source, parameter } =
    lastSeen.get(idAt(address.value)) ?? ownInputOf(input.value.game) ?? address.value;
  arrive({ source, parameter });
}
