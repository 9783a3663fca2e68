// Links carry seeds, so what a seed gives must never change. These values are release d8603ec's.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { gameNamed, startCore } from './support/core.ts';

const core = await startCore();
const games = ['game-of-sum', 'alice-and-bob', 'coins', 'stones', 'wythoff'];
const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

function question(game, seed) {
  const { ask, problem, cell } = core.question(gameNamed(game).key, BigInt(seed));
  return `${ask} [${problem.numbers.join(' ')}] ${problem.parameter} at ${cell.row},${cell.column}`;
}

function generated(game, ...numbers) {
  const [seed, count, low, high] = numbers.map(String);
  return Buffer.from(
    core.generate(gameNamed(game).key, { seed, count, low, high }).text,
  ).toString();
}

test('the first question of each kind', () => {
  const firstThree = (game) => [1, 2, 3].map((seed) => `${game}: ${question(game, seed)}`);
  expect(games.flatMap(firstThree)).toMatchInlineSnapshot(`
    [
      "game-of-sum: bestMove [-9 3 -6 -9] 0 at 1,4",
      "game-of-sum: cellValue [0 -1 -6 -5 -2] 0 at 1,5",
      "game-of-sum: whoWins [-2 1 -4] 0 at 1,3",
      "alice-and-bob: bestMove [1 3 1 3 1 1] 0 at 4,7",
      "alice-and-bob: cellValue [1 1 2] 0 at 0,5",
      "alice-and-bob: whoWins [1 3 1] 0 at 2,3",
      "coins: bestMove [7 8 3 2 5] 2 at 1,5",
      "coins: cellValue [1 4 8 7 9] 2 at 1,5",
      "coins: whoWins [4 6 1 8] 1 at 1,4",
      "stones: bestMove [1 1 2] 14 at 1,2",
      "stones: cellValue [1 3 2] 11 at 0,10",
      "stones: whoWins [5 3 2] 11 at 0,11",
      "wythoff: bestMove [5 4] 0 at 5,4",
      "wythoff: cellValue [2 5] 0 at 2,5",
      "wythoff: whoWins [5 7] 0 at 5,7",
    ]
  `);
});

test('the first thousand questions, and one with a huge seed', () => {
  const seeds = [...Array(1000).keys(), 2n ** 60n];
  const all = (game) => `${game}: ${digest(seeds.map((seed) => question(game, seed)).join())}`;
  expect(games.map(all)).toMatchInlineSnapshot(`
    [
      "game-of-sum: bed06a118a9e68e4",
      "alice-and-bob: c72b42f383c85c60",
      "coins: d827ba185152437a",
      "stones: 3e0075a1e396904d",
      "wythoff: bc317ce1df10861e",
    ]
  `);
});

test('generated inputs', () => {
  expect([
    generated('game-of-sum', 1, 6, -20, 20),
    generated('alice-and-bob', 2, 6, 1, 9),
    generated('coins', 3, 4, -1e12, 1e12),
    generated('stones', 4, 5, 1, 30),
    generated('wythoff', 5, 2, 0, 1e12),
    digest(generated('game-of-sum', 1e12, 100_000, -1000, 1000)),
  ]).toMatchInlineSnapshot(`
    [
      "7 -8 -4 -18 15 13",
      "5 6 1 4 8 7",
      "425002092659 221720652494 92595284036 -955285186430",
      "29 5 28 13 2",
      "160147224007 986009998730",
      "7ea9bb7b1c25e4f2",
    ]
  `);
});
