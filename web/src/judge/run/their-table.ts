// Finds, among a program's arrays, the one that is its DP table.

import type { GameInfo } from '../../../common/problems/problem.ts';
import { bytesOf } from '../../../common/run/trial.ts';
import type { Axis, Convention, Shape, TableCheck } from '../../../common/types.ts';
import { type Input, inputOf } from '../../state/source.ts';
import { newStudyId, readInput } from '../../state/study.ts';
import type { Ask } from '../../worker/core-worker.ts';
import type { Entries, TheirArray } from './sandbox/protocol.ts';

export interface TheirTable extends TheirArray {
  check: TableCheck;
}

export interface Tables {
  /** The case that they are for. */
  input: Input;
  /** The best fit first. */
  arrays: TheirTable[];
  /** Whether the first is close enough to the right table to be taken for it. */
  fits: boolean;
}

export interface Probe {
  ask: Ask;
  game: GameInfo;
  format: string;
  /** Runs the program, and gives its arrays as they are at its end. */
  arraysAfter: (input: string, reach: number) => Promise<TheirArray[]>;
}

/** A case that has been solved, with what the program made of it. */
interface Specimen {
  id: number;
  input: Input;
  /** How many indices a program needs down and across, or along a list. */
  extent: number[];
  arrays: TheirArray[];
}

/** How much of an array to take: the table's extent, this much more, and perhaps turned over. */
interface Cut {
  spare: number[];
  turned: boolean;
}

const longestSide = 1000;
const cuts: Cut[] = [false, true].flatMap((turned) =>
  [
    [0, 0],
    [1, 1],
    [1, 0],
    [0, 1],
  ].map((spare) => ({ spare, turned })),
);

/** An axis may skip values that play never reaches, and an array cannot. */
const spanOf = ({ labels, count }: Axis) =>
  Number(labels.length > 0 ? (labels.at(-1) ?? 0n) - (labels[0] ?? 0n) + 1n : count);

function extentOf({ rows, columns, steps }: Shape): number[] {
  const isList = rows.stride > 1n || rows.count === 1n;
  return isList ? [Number(steps || columns.count)] : [spanOf(rows), spanOf(columns)];
}

const depthOf = (entries: Entries): number =>
  Array.isArray(entries) ? 1 + Math.max(0, ...entries.map(depthOf)) : 0;

const crop = (entries: Entries, [length, ...inner]: number[]): Entries =>
  Array.isArray(entries) && length
    ? entries.slice(0, length).map((item) => crop(item, inner))
    : entries;

/** Nothing if the array has the wrong number of indices. One more may be a turn, first or last. */
function cutDown({ entries }: TheirArray, extent: number[], { spare, turned }: Cut) {
  const sides = (turned ? extent.toReversed() : extent).map((side, at) => side + (spare[at] ?? 0));
  const surplus = depthOf(entries) - sides.length;
  if (surplus !== 0 && surplus !== 1) return undefined;
  const startsWithTurn = surplus === 1 && entries.length === 2;
  const pair = surplus === 1 ? [2] : [];
  return crop(entries, startsWithTurn ? [2, ...sides] : [...sides, ...pair]) as Entries[];
}

/** As Python would print it, a row a line. */
const printed = (entries: Entries): string =>
  Array.isArray(entries) ? `[${entries.map(printed).join(', ')}]` : String(entries ?? 'None');

async function compare(
  ask: Ask,
  specimen: Specimen,
  array: TheirArray,
  cut: Cut,
  convention?: Convention,
) {
  const entries = cutDown(array, specimen.extent, cut);
  const check =
    entries && (await ask('checkTable', specimen.id, bytesOf(printed(entries)), convention));
  if (!entries || !check || check.error) return undefined;
  // What lies outside the table is only what we chose to take.
  const remarks = check.remarks.filter(({ code }) => !code.endsWith('Outside'));
  return { name: array.name, entries, check: { ...check, remarks }, cut };
}

/** Nothing if the input's last case has no table, or too large a one. */
async function examine(probe: Probe, file: string): Promise<Specimen | undefined> {
  const { ask, game, format, arraysAfter } = probe;
  const last = await ask('countCases', format, bytesOf(file));
  const problem = await ask('caseOf', format, bytesOf(file), last);
  if (!problem) return undefined;
  const input = { game, ...inputOf(problem) };
  const id = newStudyId();
  await readInput(ask, id, input);
  const table = await ask('tabulate', id);
  const extent = table && extentOf(table.shape);
  if (!extent || Math.max(...extent) > longestSide) return undefined;
  return { id, input, extent, arrays: await arraysAfter(file, Math.max(...extent) + 2) };
}

const byFit = (one: TheirTable, other: TheirTable) => one.check.misfit - other.check.misfit;
const areaOf = ({ extent }: Specimen) => extent.reduce((area, side) => area * side);

async function rank(ask: Ask, guide: Specimen) {
  const best = [];
  for (const array of guide.arrays) {
    const readings = await Promise.all(cuts.map((cut) => compare(ask, guide, array, cut)));
    best.push(
      ...readings
        .filter((one) => one !== undefined)
        .sort(byFit)
        .slice(0, 1),
    );
  }
  return best.sort(byFit);
}

/**
 * The program's arrays after a failing input, laid over the table of its last case. That is often
 * too small to tell a table from any other array, or index 0 from 1, so the sample settles those.
 */
export async function readTables(
  probe: Probe,
  failing: string,
  sample: string,
): Promise<Tables | undefined> {
  const { ask, format } = probe;
  const specimen = await examine(probe, failing);
  if (!specimen) return undefined;
  const firstOfSample = await ask('casesBetween', format, bytesOf(sample), 1n, 1n);
  const other = await examine(probe, firstOfSample);
  const isBetter = other?.arrays.length && areaOf(other) > areaOf(specimen);
  const ranked = await rank(ask, isBetter ? other : specimen);
  const arrays: TheirTable[] = [];
  for (const { name, cut, check } of ranked) {
    const array = specimen.arrays.find((one) => one.name === name);
    const table = array && (await compare(ask, specimen, array, cut, check.convention));
    if (table) arrays.push(table);
  }
  const guide = ranked.find(({ name }) => name === arrays[0]?.name)?.check;
  const wrong = (guide?.differences.length ?? 0) / 3;
  return { input: specimen.input, arrays, fits: Number(guide?.compared) > wrong };
}
