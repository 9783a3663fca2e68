// From any name that the catalogue knows to a game that the page can show.
import { gameOf, type LibraryProblem, problemNamed } from '../../common/library/problems.ts';
import { customTexts } from '../../common/locales/games/custom.ts';
import { libraryTexts } from '../../common/locales/library.ts';
import { rulesTexts } from '../../common/locales/rules.ts';
import { addTexts } from '../../common/locales/word.ts';
import { isNamed } from '../../common/names.ts';
import type { GameInfo, Problem } from '../../common/types.ts';
import { askCore, games, openedProblems } from '../state/engine.ts';
import { bytesOf, typed } from '../state/source.ts';

/** Gives a problem the texts that the views ask every game for. */
function addTextsOf({ id, name, statement, idea, differs, reach }: LibraryProblem) {
  const notes = [statement, differs, reach];
  addTexts({
    ...rulesTexts,
    ...libraryTexts,
    [`${id}.name`]: name,
    [`${id}.rules`]: {
      en: notes.flatMap((note) => note?.en ?? []).join(' '),
      zh: notes.flatMap((note) => note?.zh ?? []).join(''),
    },
    [`${id}.idea`]: idea,
    [`${id}.input`]: customTexts['custom.input'],
    [`${id}.shortcut`]: customTexts['custom.shortcut'],
    ...(differs && { [`${id}.differs`]: differs }),
  });
}

export interface Found {
  game: GameInfo;
  /** If the name was that of a built-in game's format: its id, and its sample's first case. */
  posed?: { format: string; problem: Problem };
}

/** Finds a library problem or a format by its id or an alias. `gameNamed` then knows the game. */
export async function find(name: string): Promise<Found | undefined> {
  const problem = problemNamed(name);
  if (problem) {
    if (!openedProblems.has(problem.id)) {
      const { game } = await askCore('describe', problem.rules);
      addTextsOf(problem);
      openedProblems.set(problem.id, gameOf(problem, game as GameInfo));
    }
    return { game: openedProblems.get(problem.id) as GameInfo };
  }
  for (const game of games.value) {
    const format = game.formats.find(isNamed(name));
    if (!format) continue;
    const first = await askCore('caseOf', format.key, bytesOf(typed(format.sample)), 1n);
    return { game, posed: { format: format.id, problem: first as Problem } };
  }
  return undefined;
}

/** The link that one by another name stands for. A name that nothing has is left as it is. */
export async function resolveLink(name: string, search: string): Promise<string> {
  const { game, posed } = (await find(name)) ?? {};
  const query = new URLSearchParams(search);
  if (game && posed) {
    const hasInput = ['input', 'z', 'seed', 'omitted'].some((part) => query.has(part));
    const defaults = {
      format: posed.format,
      ...(!hasInput && { input: posed.problem.box }),
      ...(game.parameter && { [game.parameter]: posed.problem.field }),
    };
    for (const [part, value] of Object.entries(defaults)) {
      if (!query.has(part)) query.set(part, value);
    }
  }
  return `#/${game?.id ?? name}?${query}`;
}
