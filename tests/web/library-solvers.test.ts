// The library against searches over real positions, written from the statements with no use of the
// notation, of Grundy values or of a formula. Each also writes its judge's file for itself.
import { describe, expect, test } from 'vitest';
import { problems } from '../../web/common/problems/all.ts';
import { bytesOf, formatNamed, startCore } from './support/core.ts';

const core = await startCore();

let seed = 1;
function draw(low, high) {
  seed = (seed * 48271) % 2147483647;
  return low + (seed % (high - low + 1));
}
const range = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const list = (length, low, high) => Array.from({ length }, () => draw(low, high));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const without = (items, index) => items.toSpliced(index, 1);

function memoised(step) {
  const known = new Map();
  const solve = (position) => {
    const key = JSON.stringify(position);
    if (!known.has(key)) known.set(key, step(position, solve));
    return known.get(key);
  };
  return solve;
}

/** `moves` gives pairs of a score and the next position. */
const margin = (moves) =>
  memoised((position, solve) => {
    const worths = moves(position).map(([score, next]) => score - solve(next));
    return worths.length > 0 ? Math.max(...worths) : 0;
  });

/** `moves` gives the next positions, or else whether the player to move has won already. */
const wins = (moves) =>
  memoised((position, solve) => {
    const next = moves(position);
    return Array.isArray(next) ? next.some((after) => !solve(after)) : next;
  });

/** Plays all the parts at once. `moves` gives, for one part, each list of parts that it can become. */
const winsOnParts = (moves) =>
  wins((parts) =>
    parts.flatMap((part, index) =>
      moves(part).map((left) => [...without(parts, index), ...left].sort()),
    ),
  );

const taking = (amounts) =>
  winsOnParts((heap) =>
    amounts(heap).flatMap((amount) => (amount <= heap ? [[heap - amount]] : [])),
  );
const splitting = () =>
  winsOnParts((heap) =>
    range(1, heap - 1).flatMap((part) =>
      2 * part < heap ? [[part, heap - part].filter((size) => size > 2)] : [],
    ),
  );

/** Covers `length` free cells anywhere in a row of them, which is a ring if `wraps`. */
const covering = (lengths, wraps) =>
  wins((cells) =>
    lengths.flatMap((length) =>
      range(0, cells.length - (wraps ? 1 : length)).flatMap((first) => {
        const covered = range(first, first + length - 1).map((cell) => cell % cells.length);
        if (length > cells.length || covered.some((cell) => cells[cell])) return [];
        return [cells.map((taken, cell) => (covered.includes(cell) ? 1 : taken))];
      }),
    ),
  );

const ends = (row) => (row.length > 0 ? [0, row.length - 1] : []);
const takingEnds = (rows, places) =>
  margin((left) =>
    left.flatMap((row, which) =>
      places(row).map((index) => [row[index], left.with(which, without(row, index))]),
    ),
  )(rows);
const totalOf = (rows, lead) => (sum(rows.flat()) + lead) / 2;
const counted = (numbers) => `${numbers.length}\n${numbers.join(' ')}`;
const brackets = (numbers) => `[${numbers}]`;
const first = (won) => (won ? 'first' : 'second');
const alice = (won) => `Case 1: ${won ? 'Alice' : 'Bob'}`;

/** For each problem: draws one small case, and gives a file of it and the right output. */
const solvers = {
  leetcode486(row = list(draw(1, 7), 0, 9)) {
    return [brackets(row), takingEnds([row], ends) >= 0];
  },
  leetcode877(row = list(draw(2, 7), 1, 9)) {
    return [brackets(row), takingEnds([row], ends) > 0];
  },
  leetcode1690(row = list(draw(2, 8), 1, 20)) {
    const drops = (left) => ends(left).map((end) => without(left, end));
    return [brackets(row), margin((left) => drops(left).map((rest) => [sum(rest), rest]))(row)];
  },
  leetcode1406(row = list(draw(1, 9), -4, 4)) {
    const lead = margin((left) =>
      range(1, Math.min(3, left.length)).map((k) => [sum(left.slice(0, k)), left.slice(k)]),
    )(row);
    return [brackets(row), ['Bob', 'Tie', 'Alice'][Math.sign(lead) + 1]];
  },
  leetcode1140(row = list(draw(1, 12), 1, 30)) {
    const lead = margin(([left, m]) =>
      range(1, Math.min(2 * m, left.length)).map((x) => [
        sum(left.slice(0, x)),
        [left.slice(x), Math.max(m, x)],
      ]),
    )([row, 1]);
    return [brackets(row), totalOf([row], lead)];
  },
  leetcode1872(row = list(draw(2, 8), -9, 9)) {
    const merges = (left) =>
      range(2, left.length).map((x) => [sum(left.slice(0, x)), ...left.slice(x)]);
    return [brackets(row), margin((left) => merges(left).map((next) => [next[0], next]))(row)];
  },
  'tdpc-b'(rows = [list(draw(1, 5), 1, 20), list(draw(1, 5), 1, 20)]) {
    const lead = takingEnds(rows, (row) => ends(row).slice(0, 1));
    const lines = [rows.map((row) => row.length), ...rows].map((line) => line.join(' '));
    return [lines.join('\n'), totalOf(rows, lead)];
  },
  hdu4597(n = draw(1, 4), rows = [list(n, 1, 20), list(n, 1, 20)]) {
    return [`1\n${counted(rows[0])}\n${rows[1].join(' ')}`, totalOf(rows, takingEnds(rows, ends))];
  },
  cf794e(row = list(draw(1, 9), 1, 9)) {
    const survivor = (left, choose, next) =>
      left.length === 1
        ? left[0]
        : choose(...ends(left).map((end) => survivor(without(left, end), next, choose)));
    return [counted(row), survivor(row, Math.max, Math.min)];
  },
  leetcode1686(n = draw(1, 6), stones = range(1, n).map(() => list(2, 1, 6))) {
    const lead = margin(([left, player]) =>
      left.map((stone, index) => [stone[player], [without(left, index), 1 - player]]),
    )([stones, 0]);
    const values = [0, 1].map((player) => brackets(stones.map((stone) => stone[player])));
    return [values.join('\n'), Math.sign(lead)];
  },
  leetcode810(board = list(draw(1, 7), 0, 7)) {
    const won = wins(
      (left) => left.reduce((x, y) => x ^ y, 0) === 0 || left.map((_, at) => without(left, at)),
    )(board);
    return [brackets(board), won];
  },
  leetcode2029(stones = list(draw(1, 9), 1, 6).sort()) {
    const won = wins(([left, removed, bobMoves]) => {
      if (removed > 0 && removed % 3 === 0) return true;
      if (left.length === 0) return bobMoves;
      return left.map((stone, index) => [without(left, index), removed + stone, !bobMoves]);
    })([stones, 0, false]);
    return [brackets(stones), won];
  },

  leetcode292: (n = draw(1, 60)) => [n, taking(() => [1, 2, 3])([n])],
  hdu1846: (n = draw(1, 40), m = draw(1, 6)) => [
    `1\n${n} ${m}`,
    first(taking(() => range(1, m))([n])),
  ],
  lightoj1020: (n = draw(1, 40)) => [
    `1\n${n}`,
    alice(wins((heap) => heap === 0 || range(Math.max(0, heap - 2), heap - 1))(n)),
  ],
  leetcode1025: (n = draw(1, 90)) => [
    n,
    taking((heap) => range(1, heap - 1).filter((x) => heap % x === 0))([n]),
  ],
  leetcode1510: (n = draw(1, 200)) => [n, taking(() => range(1, 15).map((k) => k * k))([n])],
  poj2505: (n = draw(2, 6000)) => [
    n,
    wins((p) => p < n && range(2, 9).map((k) => p * k))(1) ? 'Stan wins.' : 'Ollie wins.',
  ],
  hdu2516(n = draw(2, 40)) {
    const won = wins(([heap, last]) =>
      range(1, last ? Math.min(heap, 2 * last) : heap - 1).map((k) => [heap - k, k]),
    )([n, 0]);
    return [`${n}\n0`, won ? 'First win' : 'Second win'];
  },
  leetcode464(most = draw(1, 7), target = draw(0, 32)) {
    const canWin = memoised(([free, total], solve) =>
      free.some((x, index) => total + x >= target || !solve([without(free, index), total + x])),
    );
    return [`${most}\n${target}`, sum(range(1, most)) >= target && canWin([range(1, most), 0])];
  },

  hdu2147(n = draw(1, 9), m = draw(1, 9)) {
    const won = wins(([row, column]) =>
      [
        [row + 1, column],
        [row, column - 1],
        [row + 1, column - 1],
      ].filter(([below, left]) => below <= n && left >= 1),
    )([1, m]);
    return [`${n} ${m}\n0 0`, won ? 'Wonderful!' : 'What a pity!'];
  },
  poj2348(pair = list(2, 1, 60)) {
    const won = wins(([x, y]) => {
      const [small, large] = [Math.min(x, y), Math.max(x, y)];
      return (
        small > 0 && range(1, Math.floor(large / small)).map((k) => [small, large - k * small])
      );
    })(pair);
    return [`${pair.join(' ')}\n0 0`, won ? 'Stan wins' : 'Ollie wins'];
  },
  'ioi2005-rectangle'(sides = [draw(1, 5), draw(1, 24)]) {
    const won = wins((now) =>
      now.flatMap((side, which) =>
        range(1, side - 1).map((cut) => now.with(which, Math.max(cut, side - cut))),
      ),
    )(sides);
    return [sides.join(' '), won ? 'First' : 'Second'];
  },
  'agc002-e'(piles = list(draw(1, 7), 1, 7)) {
    const won = wins(
      (left) =>
        left.length === 0 || [
          without(left, left.indexOf(Math.max(...left))),
          left.map((pile) => pile - 1).filter(Boolean),
        ],
    )(piles);
    return [counted(piles), won ? 'First' : 'Second'];
  },

  cses1730: (heaps = list(draw(1, 4), 1, 6)) => [
    `1\n${counted(heaps)}`,
    first(taking((heap) => range(1, heap))(heaps)),
  ],
  cses1098: (heaps = list(draw(1, 3), 1, 9)) => [
    `1\n${counted(heaps)}`,
    first(taking(() => [1, 2, 3])(heaps)),
  ],
  lightoj1296: (heaps = list(draw(1, 3), 1, 14)) => [
    `1\n${counted(heaps)}`,
    alice(taking((heap) => range(1, heap >> 1))(heaps)),
  ],
  lightoj1247(matrix = range(1, draw(1, 3)).map(() => list(2, 0, 2))) {
    const won = winsOnParts(([x, y]) =>
      range(0, x)
        .flatMap((left) => range(0, y).map((right) => [[left, right]]))
        .slice(0, -1),
    )(matrix);
    return [`1\n${matrix.length} 2\n${matrix.map((row) => row.join(' ')).join('\n')}`, alice(won)];
  },
  cses1099(stairs = list(draw(1, 5), 0, 2)) {
    const won = wins((now) =>
      range(1, now.length - 1).flatMap((at) =>
        range(1, now[at]).map((k) => now.with(at, now[at] - k).with(at - 1, now[at - 1] + k)),
      ),
    )(stairs);
    return [`1\n${counted(stairs)}`, first(won)];
  },
  hdu1848: (heaps = list(3, 1, 14)) => [
    `${heaps.join(' ')}\n0 0 0`,
    taking(() => [1, 2, 3, 5, 8, 13])(heaps) ? 'Fibo' : 'Nacci',
  ],
  poj2960: (amounts = list(draw(1, 3), 1, 6), heaps = list(draw(1, 3), 0, 12)) => [
    `${counted(amounts)}\n${counted(heaps)}\n0`,
    taking(() => amounts)(heaps) ? 'W' : 'L',
  ],
  lightoj1315(knights = range(1, draw(1, 2)).map(() => list(2, 0, 7))) {
    const [down, right] = [
      [-1, -1, -2, -3, -2, 1],
      [-3, -2, -1, -1, 1, -2],
    ];
    const won = winsOnParts(([x, y]) =>
      down.map((step, at) => [[x + step, y + right[at]]]).filter(([to]) => Math.min(...to) >= 0),
    )(knights);
    return [`1\n${knights.length}\n${knights.map((at) => at.join(' ')).join('\n')}`, alice(won)];
  },
  'luogu-p2148'(pairs = range(1, draw(1, 2)).map(() => list(2, 1, 8))) {
    const won = winsOnParts((pair) =>
      pair.flatMap((kept) => range(1, kept - 1).map((part) => [[part, kept - part]])),
    )(pairs);
    return [`1\n${counted(pairs.flat())}`, won ? 'YES' : 'NO'];
  },

  cses2207: (n = draw(1, 27)) => [`1\n${n}`, first(splitting()([n]))],
  lightoj1199: (heaps = list(draw(1, 3), 1, 11)) => [
    `1\n${counted(heaps)}`,
    alice(splitting()(heaps)),
  ],
  'poi2000-stripes': (lengths = list(3, 2, 6), cells = draw(1, 14)) => [
    `${lengths.join(' ')}\n${cells}`,
    covering(lengths, false)(Array(cells).fill(0)) ? 1 : 2,
  ],
  hdu3980: (n = draw(1, 13), m = draw(1, 4)) => [
    `1\n${n} ${m}`,
    `Case #1: ${covering([m], true)(Array(n).fill(0)) ? 'aekdycoin' : 'abcdxyzk'}`,
  ],
  poj2311(sheet = [draw(2, 5), draw(2, 7)]) {
    const won = wins((pieces) => {
      if (pieces.some(([w, h]) => w * h === 1)) return false;
      // The next cut makes a single cell, so the search need go no deeper.
      if (pieces.some((piece) => piece.includes(1))) return true;
      return pieces.flatMap((piece, index) =>
        piece.flatMap((side, which) =>
          range(1, side - 1).map((cut) =>
            [
              ...without(pieces, index),
              piece.with(which, cut),
              piece.with(which, side - cut),
            ].sort(),
          ),
        ),
      );
    })([sheet]);
    return [sheet.join(' '), won ? 'WIN' : 'LOSE'];
  },
};

function answer(key, file) {
  const { output, error } = core.judge(key, bytesOf(`${file}\n`), false);
  return error?.code ?? output;
}

describe.each(Object.entries(solvers))('%s', (id, solver) => {
  test('answers as a search over real positions does, by its table and by its formula', () => {
    seed = 20_011;
    const cases = range(1, 120).map(() => solver());
    expect(new Set(cases.map(([, output]) => output)).size).toBeGreaterThan(1);
    const { key } = formatNamed(id);
    const formulaAlone = `${key.replace(/^table if .*\n/m, '')}table if 0\n`;
    for (const rules of /^formula /m.test(key) ? [key, formulaAlone] : [key]) {
      for (const [file, output] of cases) expect(answer(rules, file), file).toBe(`${output}\n`);
    }
  });
});

test('every group has a solver', () => {
  const groupsOf = (some) => new Set(some.map(({ group }) => group));
  expect(groupsOf(problems.filter(({ id }) => id in solvers))).toEqual(groupsOf(problems));
});

test('the losing heaps of Grundy’s game are those of its table, well past the last', () => {
  const { key: rules } = formatNamed('cses2207');
  const file = `5000\n${range(1, 5000).join('\n')}`;
  const byFormula = answer(`${rules}table if 0\n`, file);
  expect(byFormula).toBe(answer(rules.replace(/^formula .*\n/m, ''), file));
  expect(byFormula.match(/second/g)).toHaveLength(41);
});
