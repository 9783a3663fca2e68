import { codeStep, fillStep, type Lesson, named, text } from '../../../src/learn/lesson.ts';
import cpp from './solution.cpp?raw';
import python from './solution.py?raw';

const counts = '1 <= i <= min(k, r - l + 1)';

export const lesson: Lesson = {
  solution: {
    format: 'atcoder-dp-l',
    sources: { cpp, python },
    filling({ row, column }, { parameter }) {
      if (parameter !== 1n) return undefined;
      return row === column
        ? { cpp: 'margin[l][l] = ', python: 'margin = a[:]' }
        : { cpp: 'margin[l][r] = ', python: 'max(left - ' };
    },
  },
  steps: [
    {
      id: 'problem',
      blocks: [
        text(
          'A row holds $n$ numbers. Alice moves first. A turn takes 1 to $k$ numbers from one end and scores their sum, until nothing is left. Each player wants to end as far ahead as possible. Alice’s total minus Bob’s is her **margin**.',
          '一排 $n$ 个数，Alice 先手。每回合从一端取走 1 到 $k$ 个数，得分为它们的和，直到取完。双方都想让自己尽量领先。Alice 的总分减去 Bob 的总分叫作她的**分差**。',
        ),
        text(
          'These judges have $k = 1$, and one case: $n$, then the numbers. **AtCoder DP L** ($n <= 3000$) wants the margin, **CSES 1097** ($n <= 5000$) Alice’s total, and **USACO A Game** both totals.',
          '下面几道题都是 $k = 1$，且只有一组数据：先是 $n$，再是这些数。**AtCoder DP L**（$n <= 3000$）要求输出分差，**CSES 1097**（$n <= 5000$）要求 Alice 的总分，**USACO A Game** 要求双方的总分。',
        ),
        { sample: 'atcoder-dp-l' },
      ],
    },
    {
      id: 'shortcut',
      blocks: [
        text(
          'Taking the larger end looks right, but it may uncover something better. In `4 5 1 3` the 4 hands Bob the 5, and Alice wins by only 1. If she takes the 3, he must uncover the 5 for her, and she wins by 3.',
          '取较大的一端看似正确，却可能把更好的数露给对手。在 `4 5 1 3` 中，取 4 就把 5 让给了 Bob，Alice 只赢 1 分。若她取 3，Bob 就不得不把 5 露给她，她赢 3 分。',
        ),
        { inputs: ['4 5 1 3'], parameter: '1' },
      ],
    },
    {
      id: 'state',
      blocks: [
        text(
          'What is left is always one piece of the row, from some place $l$ to some place $r$. Earlier points do not change the best move in it, and both players have the same moves, so $(l, r)$ is all that we need to know.',
          '剩下的总是连续的一段，从第 $l$ 个到第 $r$ 个。之前的得分不影响这一段里哪步最好，双方的走法也相同，所以只需要知道 $(l, r)$。',
        ),
        text(
          'The cell in row $l$ and column $r$ holds $margin(l, r)$: how far ahead **the player to move** ends on that piece.',
          '第 $l$ 行第 $r$ 列的格子存 $margin(l, r)$：**当前先手**在这一段上最终能领先多少。',
        ),
      ],
    },
    {
      id: 'base',
      blocks: [
        text(
          'An empty piece has margin 0, and a single number $a_l$ goes to the mover.',
          '空区间的分差为 0；只剩一个数 $a_l$ 时，它归先手。',
        ),
        { formula: 'margin(l, l) = a_l' },
      ],
    },
    {
      id: 'transition',
      blocks: [
        text(
          'After my move, the cell of the rest says how far ahead my **opponent** ends there. So a move is worth the sum of the places that it takes, minus that cell. Here $i$ is how many numbers it takes; for the judges it is always 1.',
          '我走完之后，剩下那一段的格子表示**对手**能领先多少。所以一步的价值是取走的数之和减去那一格。这里 $i$ 是取走的个数，在这几道题中总是 1。',
        ),
        {
          recurrence: 'margin(l, r) = max',
          operands: [
            {
              formula: 'sum(l, l + i - 1) - margin(l + i, r)',
              when: counts,
              means: { en: 'take from the left', zh: '从左端取' },
              covers: named('row.takeLeft', 'row.takeAll'),
            },
            {
              formula: 'sum(r - i + 1, r) - margin(l, r - i)',
              when: counts,
              means: { en: 'take from the right', zh: '从右端取' },
              covers: named('row.takeRight', 'row.takeAll'),
            },
          ],
        },
        { live: 'working' },
      ],
    },
    {
      id: 'order',
      blocks: [
        text(
          'A cell reads only shorter pieces, so fill the table **by length**: the diagonal first, and the top right corner last.',
          '每一格只依赖更短的区间，所以**按长度**填表：先填对角线，最后填右上角。',
        ),
        { live: 'stepper' },
      ],
    },
    {
      id: 'answer',
      blocks: [
        text(
          'Alice’s margin is $margin(1, n)$. The two totals add up to the sum of the row, so hers is $(sum + margin) / 2$ and Bob’s is $(sum - margin) / 2$. Use 64-bit integers.',
          'Alice 的分差是 $margin(1, n)$。双方总分之和等于整排的和，所以她的总分是 $(sum + margin) / 2$，Bob 的是 $(sum - margin) / 2$。请使用 64 位整数。',
        ),
        text(
          'There are about $n^2 / 2$ cells with $2 k$ moves each: $O(n^2)$ for $k = 1$. Each length then reads only the one before it, so one list of $n$ cells is enough if memory is short.',
          '共约 $n^2 / 2$ 格，每格 $2 k$ 种走法，$k = 1$ 时为 $O(n^2)$。这时每种长度只依赖上一种长度，内存不够的话，用一个长为 $n$ 的数组就行。',
        ),
      ],
    },
    fillStep,
    codeStep(
      text(
        'Ours is for AtCoder, so $k = 1$. The Python keeps only the cells of one length.',
        '我们的程序针对 AtCoder，即 $k = 1$。Python 版只保留同一种长度的格子。',
      ),
    ),
  ],
};
