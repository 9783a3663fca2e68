import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../web/scripts/paths.ts';
import { type Comparison, compare, type Side } from './comparison.ts';
import { type Program, shippedRules } from './programs.ts';
import { type Result, speedResult } from './report.ts';

const games = [
  ['coins', 3000, 'coins, n = 3,000'],
  ['sum', 400, 'Game of Sum, n = 400'],
  ['squares', 100_000, 'take a square, 10^5'],
  ['splits', 10_000, 'unequal splits, 10^4'],
  ['mask', 20, 'a 20-bit mask'],
] as const;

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

/** The target is for the mean, so the games' own rows have none. */
async function against(name: string, program: Program, rounds: number, least: number) {
  const comparisons: Comparison[] = [];
  const results: Result[] = [];
  for (const [game, size, title] of games) {
    const args = [game, String(size)];
    const typed = sideOf(shippedRules, [...args, readFileSync(inGames(`${game}.game`), 'utf8')]);
    const comparison = await compare(rounds, typed, sideOf(program, args));
    comparisons.push(comparison);
    results.push(speedResult(`Typed rules: ${title}`, name, comparison));
  }
  const mean = geometricMean(comparisons);
  return [...results, speedResult('Typed rules: geometric mean', name, mean, least)];
}

export async function rules(): Promise<Result[]> {
  return [
    ...(await against('memoised C++', shippedRules, 3, 0.25)),
    ...(await against('Python with `functools.cache`', python, 3, 20)),
  ];
}
