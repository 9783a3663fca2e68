import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../web/scripts/paths.ts';
import { type Comparison, compare, median, type Side } from './comparison.ts';
import { type Program, shippedRules } from './programs.ts';
import { type Result, speedResult } from './report.ts';

/** A game's file, its size, the size at which it has about a tenth of the moves, and its row's title. */
type Game = [name: string, size: number, tenth: number, title: string];

const ofNumbers: Game[] = [
  ['coins', 3000, 950, 'coins, n = 3,000'],
  ['sum', 400, 185, 'Game of Sum, n = 400'],
  ['squares', 100_000, 21_500, 'take a square, 10^5'],
  ['splits', 10_000, 3160, 'unequal splits, 10^4'],
  ['mask', 20, 17, 'a 20-bit mask'],
];
const ofLists: Game[] = [
  ['blackboard', 13, 10, 'the raw blackboard, 13 numbers'],
  ['flip', 28, 24, 'Flip Game, 28 signs'],
];
const withDraws: Game = ['cat', 200, 93, 'Cat and Mouse, 200 vertices'];

const rounds = 3;
const inPython = 'Python with `functools.cache`';

const inGames = (file: string) => fromRoot('tests/bench/games', file);
const python: Program = (args) =>
  execFileSync('python3', [inGames('memoised.py'), ...args], { encoding: 'utf8' });

const sideOf =
  (program: Program, args: string[]): Side =>
  () => {
    const [seconds, answer = ''] = program(args).split('\n');
    return { seconds: Number(seconds), answer };
  };

function geometricMean(comparisons: Comparison[]): Comparison {
  const of = (field: keyof Comparison) =>
    comparisons.reduce((product, each) => product * each[field], 1) ** (1 / comparisons.length);
  return { ours: of('ours'), theirs: of('theirs'), ratio: of('ratio') };
}

const withRules = (game: string, size: number) => [
  game,
  String(size),
  readFileSync(inGames(`${game}.game`), 'utf8'),
];

async function against(name: string, program: Program, games: Game[], least: number) {
  const comparisons: Comparison[] = [];
  const results: Result[] = [];
  for (const [game, size, , title] of games) {
    const typed = sideOf(shippedRules, withRules(game, size));
    const comparison = await compare(rounds, typed, sideOf(program, [game, String(size)]));
    comparisons.push(comparison);
    results.push(speedResult(`Typed rules: ${title}`, name, comparison, least));
  }
  return { results, mean: geometricMean(comparisons) };
}

async function withMean(name: string, program: Program, least: number, leastMean: number) {
  const { results, mean } = await against(name, program, ofNumbers, least);
  return [...results, speedResult('Typed rules: geometric mean', name, mean, leastMean)];
}

/** If growth is linear, a move takes the same time and memory at both sizes. Caches blur that. */
function growth([game, size, tenth, title]: Game): Result {
  function perMove(of: number) {
    const runs = Array.from({ length: rounds }, () =>
      shippedRules(withRules(game, of)).split('\n').map(Number),
    );
    const [, , moves = 1, bytes = 0] = runs[0] ?? [];
    return {
      time: (1e9 * median(runs.map(([seconds = 0]) => seconds))) / moves,
      bytes: bytes / moves,
    };
  }
  const [whole, small] = [perMove(size), perMove(tenth)];
  const told = ({ time, bytes }: typeof whole) =>
    `${time.toPrecision(2)} ns, ${bytes.toPrecision(2)} B`;
  const ratio = small.time / whole.time;
  return {
    work: `A move of ${title}`,
    against: 'a tenth of the moves',
    ours: told(whole),
    theirs: told(small),
    ratio: `${ratio.toPrecision(2)}x`,
    target: '0.5x, in time and in memory',
    met: ratio >= 0.5 && whole.bytes <= 2 * small.bytes,
  };
}

export async function rules(): Promise<Result[]> {
  return [
    ...(await withMean('memoised C++', shippedRules, 0.5, 1)),
    ...(await against('memoised C++ over `std::map`', shippedRules, ofLists, 1)).results,
    ...(await against('a backward search in C++', shippedRules, [withDraws], 0.5)).results,
    ...(await withMean(inPython, python, 0, 20)),
    ...(await against(inPython, python, ofLists, 10)).results,
    ...[...ofNumbers, ...ofLists, withDraws].map(growth),
  ];
}
