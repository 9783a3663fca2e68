import { signal } from '@preact/signals';
import firstProblems from '#first-problems' with { type: 'json' };
import { addTexts } from '../../common/locales/word.ts';
import { type Listed, listed } from '../../common/problems/problem.ts';
import { type Ask, Stopped } from '../worker/core-worker.ts';
import { hasSimd } from '../worker/download.ts';
import { borrow, downloadFailed, loadCore } from '../worker/pool.ts';

export const games = signal<Listed[]>([]);
export const failure = signal<'app.noSimd' | 'app.loadFailed' | 'app.crashed' | undefined>(
  undefined,
);

export const gameNamed = (id: string) => games.value.find((game) => game.id === id) as Listed;

function addGames(more: Listed[]) {
  for (const { wording } of more) addTexts(wording);
  // What is on screen stays the same object, so that nothing is solved again.
  games.value = more.map((game) => gameNamed(game.id) ?? game);
}

/** The first load knows only the foremost games. This fetches the rest. */
export async function loadAllGames(): Promise<void> {
  const { problems } = await import('../../common/problems/all.ts');
  if (games.value.length < problems.length) addGames(problems);
}

/** For a quick call that leaves nothing in the worker. Long work is a `Job` or an errand. */
export const askCore: Ask = async (name, ...args) => {
  const stop = new AbortController();
  const onCrash = () => {
    failure.value = downloadFailed.value ? 'app.loadFailed' : 'app.crashed';
  };
  try {
    return await borrow(stop.signal, { onCrash })(name, ...args);
  } finally {
    stop.abort();
  }
};

export async function startEngine(): Promise<void> {
  failure.value = hasSimd() ? undefined : 'app.noSimd';
  if (failure.value) return;
  try {
    await loadCore();
  } catch {
    failure.value = 'app.loadFailed';
    return;
  }
  if (games.value.length === 0) addGames(listed(firstProblems));
}

// Stopped work unwinds by throwing, which is no error.
addEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof Stopped) event.preventDefault();
});
