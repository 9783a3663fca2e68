// The native tests run the same kernels, but not as WebAssembly's SIMD instructions.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOf, gameNamed, startCore } from './support/core.ts';

const core = await startCore();

/** The rows of the margin table that start at these places, each indexed by the right end. */
function plainRows(numbers: bigint[], wanted: number[]): Map<number, BigInt64Array> {
  const prefix = new BigInt64Array(numbers.length + 1);
  for (const [index, number] of numbers.entries()) {
    prefix[index + 1] = (prefix[index] as bigint) + number;
  }
  // The best move from each end so far, less the part of its sum that depends on the cell.
  const fromLeft = prefix.slice(1);
  const fromRight = new BigInt64Array(1);
  const row = new BigInt64Array(numbers.length);
  const rows = new Map<number, BigInt64Array>();
  const at = (array: BigInt64Array, index: number) => array[index] as bigint;
  const raise = (array: BigInt64Array, index: number, value: bigint) => {
    if (value > at(array, index)) array[index] = value;
  };
  for (let left = numbers.length - 1; left >= 0; left--) {
    fromRight[0] = -at(prefix, left);
    for (let right = left; right < numbers.length; right++) {
      row[right] = at(fromLeft, right) - at(prefix, left);
      raise(row, right, at(fromRight, 0) + at(prefix, right + 1));
      raise(fromLeft, right, at(prefix, left) - at(row, right));
      raise(fromRight, 0, 0n - at(prefix, right + 1) - at(row, right));
    }
    if (wanted.includes(left)) rows.set(left, row.slice());
  }
  return rows;
}

function randomRow(count: number, min: bigint, max: bigint): bigint[] {
  return fc.sample(fc.noBias(fc.bigInt({ min, max })), { seed: count, numRuns: count });
}

function marginOf(numbers: bigint[]): bigint | undefined {
  expect(
    core.open(1, gameNamed('game-of-sum').key, bytesOf(numbers.join(' ')), '').error,
  ).toBeUndefined();
  return core.verdict(1)?.margin;
}

const answerOf = (numbers: bigint[]) => plainRows(numbers, [0]).get(0)?.at(-1);
const TRILLION = 10n ** 12n;

test('the plain recurrence gives the samples', () => {
  expect([answerOf([4n, -10n, -20n, 7n]), answerOf([5n, 3n])]).toEqual([7n, 8n]);
});

describe.each([
  ['32-bit lanes, negative', -1000n, -1n],
  ['32-bit lanes, mixed', -1000n, 1000n],
  ['32-bit lanes, leaning negative', -1000n, 900n],
  ['sums that leave 32 bits part of the way', -4_000_000n, 1_000_000n],
  ['double lanes, negative', -(10n ** 10n), -1n],
  ['double lanes, mixed', -TRILLION, TRILLION],
  ['the largest values', -TRILLION, 1000n - TRILLION],
])('%s', (_name, min, max) => {
  const sizes = [1, 2, 3, 5, 9, 17, 127, 128, 129, 130, 159, 160, 161, 162, 1023, 1025, 1026, 2100];
  test.each(sizes)('the answer for %i numbers', (count) => {
    const numbers = randomRow(count, min, max);
    expect(marginOf(numbers)).toBe(answerOf(numbers));
  });

  test('the table, across the edges of its tiles', () => {
    const numbers = randomRow(1100, min, max);
    marginOf(numbers);
    const { start } = core.tabulate(1) ?? expect.unreachable();
    const edges = [0, 1, 511, 512, 513, 1023, 1024, 1099];
    const rows = plainRows(numbers, edges);
    for (const left of edges) {
      for (const right of edges.filter((edge) => edge >= left)) {
        const cell = { row: start.row + BigInt(left), column: start.row + BigInt(right) };
        expect(core.valueAt(1, cell, 'margin')).toBe(rows.get(left)?.[right]);
      }
    }
  });
});

test('sums on either side of where 32-bit lanes stop being exact', () => {
  for (let sum = 2n ** 27n; sum < 2n ** 34n; sum += sum / 8n) {
    const numbers = randomRow(150, -sum / 150n - 1000n, -sum / 150n);
    expect(marginOf(numbers), `a sum of -${sum}`).toBe(answerOf(numbers));
  }
});

// Offsets within a block keep shorter or steadier rows in doubles, however large their sums.
test('a long fall and a long rise, which need 64-bit lanes', () => {
  const rise = randomRow(10_000, (TRILLION / 100n) * 99n, TRILLION);
  const numbers = [...rise.map((number) => -number), ...rise.slice(1)];
  expect(marginOf(numbers)).toBe(answerOf(numbers));
});
