import { codeStep, fillStep, type Lesson, named, text } from '../../../src/learn/lesson.ts';
import cpp from './solution.cpp?raw';
import python from './solution.py?raw';

export const lesson: Lesson = {
  solution: {
    format: 'poj1067',
    sources: { cpp, python },
    filling: () => ({ cpp: 'loses =', python: 'loses =' }),
  },
  steps: [
    {
      id: 'problem',
      blocks: [
        text(
          'This is **Wythoff’s game, POJ 1067**. There are two heaps of stones, and Alice moves first. A turn takes any number from one heap, or the same number from both. Whoever takes the last stone wins.',
          '这是**威佐夫博弈（POJ 1067）**。有两堆石子，Alice 先手。每回合从一堆中取任意多颗，或从两堆中取同样多颗。取走最后一颗的人获胜。',
        ),
        text(
          'Each line of the input, up to its end, holds two heaps of at most $10^9$. Print 1 if Alice wins and 0 if she loses.',
          '输入直到文件结束，每行是两堆的石子数，都不超过 $10^9$。Alice 获胜输出 1，否则输出 0。',
        ),
        { sample: 'poj1067' },
      ],
    },
    {
      id: 'shortcut',
      blocks: [
        text(
          'Without the second kind of move, making the heaps equal would win: you could copy every move on the other heap. Here that loses at once, since the opponent takes both heaps. And from `1 2`, every move loses.',
          '如果没有第二种走法，把两堆取成一样多就能获胜，因为之后可以在另一堆上模仿对手。但在这里这样走会立刻输掉，因为对手可以把两堆一起取完。而面对 `1 2`，怎么走都会输。',
        ),
        { inputs: ['3 3', '1 2'] },
      ],
    },
    {
      id: 'state',
      blocks: [
        text(
          'Both players have the same moves, so the two sizes $(a, b)$ are all that we need to know. The cell in row $a$ and column $b$ says **W** if the player to move wins, and **L** if they lose.',
          '双方的走法相同，所以只需要知道两堆的大小 $(a, b)$。第 $a$ 行第 $b$ 列的格子中，**W** 表示当前先手必胜，**L** 表示必败。',
        ),
        { inputs: ['7 9'] },
      ],
    },
    {
      id: 'base',
      blocks: [
        text(
          'With no stone left, the other player has just won.',
          '石子已经取完，说明对方刚刚获胜。',
        ),
        { formula: 'win(0, 0) = false' },
      ],
    },
    {
      id: 'transition',
      blocks: [
        text(
          'I win if **some** move leaves my opponent on a losing cell. The moves go up, left or diagonally, like a queen’s. Below, $¬$ means “not”.',
          '只要**存在**一步让对手面对必败态，我就必胜。走法像国际象棋的后一样，可以向上、向左或斜着走。下面的 $¬$ 表示“非”。',
        ),
        {
          recurrence: 'win(a, b) = any',
          operands: [
            {
              formula: '¬ win(a - k, b)',
              when: '1 <= k <= a',
              means: { en: 'take from the first heap', zh: '从第一堆取' },
              covers: named('wythoff.takeFirst'),
            },
            {
              formula: '¬ win(a, b - k)',
              when: '1 <= k <= b',
              means: { en: 'take from the second heap', zh: '从第二堆取' },
              covers: named('wythoff.takeSecond'),
            },
            {
              formula: '¬ win(a - k, b - k)',
              when: '1 <= k <= min(a, b)',
              means: { en: 'take from both', zh: '从两堆同时取' },
              covers: named('wythoff.takeBoth'),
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
          'A cell reads only cells above it or to its left, so fill the table row by row.',
          '每一格只依赖上方和左边的格子，所以逐行填表即可。',
        ),
        { live: 'stepper' },
      ],
    },
    {
      id: 'answer',
      blocks: [
        text(
          'Alice wins exactly if the cell of the two starting heaps is W. But the table has about $a * b$ cells, and the judge’s heaps reach $10^9$. No table can do that: we need its pattern.',
          '初始两堆对应的格子是 W 时 Alice 获胜。但这张表约有 $a * b$ 格，而题目中的石子数可达 $10^9$。任何表都放不下，我们需要找出它的规律。',
        ),
      ],
    },
    fillStep,
    {
      id: 'closed',
      blocks: [
        { inputs: ['40 60'] },
        text(
          'The losing cells lie on two rays: (1, 2), (3, 5), (4, 7), (6, 10) and so on, and their mirror images. Each difference occurs once. Wythoff proved that, with $a <= b$ and $d = b - a$, the mover loses exactly when $a$ is $d φ$ rounded down, where $φ$ is the golden ratio, about 1.618.',
          '必败态分布在两条射线上：(1, 2)、(3, 5)、(4, 7)、(6, 10)……以及它们的对称点，每种差值恰好出现一次。威佐夫证明了：设 $a <= b$，$d = b - a$，则先手必败当且仅当 $a$ 等于 $d φ$ 向下取整，其中 $φ$ 是黄金比例，约为 1.618。',
        ),
        text(
          'A double rounds $d φ$ wrongly for some large heaps. Since $φ (φ - 1) = 1$, the same test can be made on 64-bit integers, in $O(1)$:',
          '石子很多时，用 double 计算 $d φ$ 可能取整出错。由于 $φ (φ - 1) = 1$，同样的判断可以只用 64 位整数在 $O(1)$ 内完成：',
        ),
        { formula: 'a (a - d) <= d^2 < (a + 1) (a + 1 - d)' },
        { live: 'closedForm' },
      ],
    },
    codeStep(
      text(
        'Ours needs no table: one line gives any cell.',
        '我们的程序不需要表：一行就能算出任意一格。',
      ),
    ),
  ],
};
