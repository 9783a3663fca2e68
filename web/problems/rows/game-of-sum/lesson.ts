import { codeStep, fillStep, type Lesson, named, text } from '../../../src/learn/lesson.ts';
import cpp from './solution.cpp?raw';
import python from './solution.py?raw';

const all = { covers: named('row.takeAll'), means: { en: 'take everything', zh: '全部取走' } };
const left = {
  when: 'l <= k < r',
  covers: named('row.takeLeft'),
  means: { en: 'take places l to k', zh: '取走第 l 到第 k 个数' },
};
const right = {
  when: 'l < k <= r',
  covers: named('row.takeRight'),
  means: { en: 'take places k to r', zh: '取走第 k 到第 r 个数' },
};

export const lesson: Lesson = {
  solution: {
    format: 'uva10891',
    sources: { cpp, python },
    filling: () => ({ cpp: 'total[l][r] = ', python: 'total[l][r] = ' }),
  },
  steps: [
    {
      id: 'problem',
      blocks: [
        text(
          'This is **UVa 10891, Game of Sum**. A row holds $n$ integers, some of them negative. Alice moves first. A turn takes one or more numbers in a run from the left end or from the right end, perhaps all of them, and scores their sum. The game ends when nothing is left.',
          '这是 **UVa 10891 Game of Sum**。一排 $n$ 个整数，其中可能有负数。Alice 先手。每回合从左端或右端连续取走一个或多个数（可以全部取走），得分为它们的和。取完则游戏结束。',
        ),
        text(
          'Each player wants to end as far ahead as possible, and neither makes a mistake. Print Alice’s total minus Bob’s. We call that difference her **margin**; it is negative if Bob wins.',
          '双方都想让自己尽量领先，而且都不会失误。请输出 Alice 的总分减去 Bob 的总分。我们把这个差叫作她的**分差**；Bob 获胜时它是负数。',
        ),
        text(
          'The input has many cases. Each is $n$, at most 100, and then the $n$ numbers. A lone 0 ends the input. Print one line for each case. LightOJ 1031 is the same game, with the number of cases first and `Case 1: ` before each answer.',
          '输入包含多组数据。每组先是 $n$（不超过 100），再是 $n$ 个数；单独一个 0 表示结束。每组输出一行。LightOJ 1031 是同一个游戏，只是先给出组数，且每个答案前要加 `Case 1: `。',
        ),
        { sample: 'uva10891' },
      ],
    },
    {
      id: 'shortcut',
      title: { en: 'Why 7 and not 13', zh: '为什么是 7 而不是 13' },
      blocks: [
        text(
          'It is tempting to take the largest sum on offer. In `4 -10 -20 7` that is the 7. If Bob then takes 4, Alice -10 and Bob -20, she ends with -3 against -16: ahead by 13.',
          '很容易想到每次取当前最大的和。在 `4 -10 -20 7` 中就是取 7。如果接着 Bob 取 4、Alice 取 -10、Bob 取 -20，她以 -3 对 -16 领先 13 分。',
        ),
        text(
          'But Bob need not play along. After her 7 he takes 4 and -10 **together**, and she is left with the -20. She has -13 against his -6, and loses by 7.',
          '但 Bob 不必配合。她取 7 之后，他可以把 4 和 -10 **一起**取走，把 -20 留给她。结果是 -13 对 -6，她反而输 7 分。',
        ),
        text(
          'Her best move is the modest 4. Bob then faces `-10 -20 7`, where the best that he can do is to end 3 behind. So she wins by $4 + 3 = 7$.',
          '她最好的走法是只取 4。这时 Bob 面对 `-10 -20 7`，最好的结果也是落后 3 分。所以她赢 $4 + 3 = 7$ 分。',
        ),
        text(
          'So a move cannot be judged by what it takes. We must also know how well the opponent can do with **what it leaves**.',
          '由此可见，不能只凭取走了什么来评价一步棋，还必须知道对手面对**剩下的部分**能做到多好。',
        ),
        {
          input: '4 -10 -20 7',
          positions: [
            { name: { en: 'the start', zh: '起点' } },
            {
              name: { en: 'Bob’s turn, after her 7', zh: '她取 7 之后，轮到 Bob' },
              cell: { row: 1n, column: 3n },
            },
            {
              name: { en: 'Bob’s turn, after her 4', zh: '她取 4 之后，轮到 Bob' },
              cell: { row: 2n, column: 4n },
            },
          ],
        },
      ],
    },
    {
      id: 'state',
      blocks: [
        text(
          'Numbers leave only from the ends, so what is left is always one unbroken piece of the row: the places from some $l$ to some $r$, counted from 1.',
          '数只能从两端取走，所以剩下的总是连续的一段：从第 $l$ 个到第 $r$ 个（从 1 数起）。',
        ),
        text(
          'That piece is a smaller game of the same kind. The points already scored do not change which move is best in it. Nor does it matter whose turn it is, since both players have the same moves. So the pair $(l, r)$ is all that we need to know. It is the **state**.',
          '这一段本身就是一个更小的同类游戏。已经得到的分数不影响这一段里哪步最好；轮到谁也无关紧要，因为双方的走法相同。所以只需要知道 $(l, r)$，这就是**状态**。',
        ),
        text(
          'Let $margin(l, r)$ be how far ahead **the player to move** ends on that piece, counting only its numbers. The table has one cell for each state, in row $l$ and column $r$. Select a cell to see its piece on the board.',
          '用 $margin(l, r)$ 表示只算这一段的数时，**当前先手**最终能领先多少。表中每个状态占一格，位于第 $l$ 行第 $r$ 列。点击一格，就能在局面中看到对应的一段。',
        ),
      ],
    },
    {
      id: 'base',
      blocks: [
        text(
          'With one number left, the mover must take it, even if it is negative. These cells are the table’s diagonal. Here $a_l$ is the number in place $l$.',
          '只剩一个数时，先手必须取走它，哪怕它是负数。这些格子就是表的对角线。这里 $a_l$ 是第 $l$ 个数。',
        ),
        { formula: 'margin(l, l) = a_l' },
        text(
          'With nothing left, nobody scores, so the margin is 0.',
          '什么都不剩时没有人得分，分差为 0。',
        ),
      ],
    },
    {
      id: 'transition',
      blocks: [
        text(
          'Say that I take numbers worth $s$. Now it is my opponent’s turn on the rest, and that cell says how far ahead **they** end there. What they are ahead, I am behind. So my move is worth $s$ **minus** that cell, and I choose the move that is worth most.',
          '假设我取走的数之和为 $s$。接下来轮到对手面对剩下的一段，那一格表示**对手**在那里能领先多少。对手领先多少，我就落后多少。所以这一步的价值是 $s$ **减去**那一格，而我选价值最大的一步。',
        ),
        text(
          'Write $sum(i, j)$ for the sum of places $i$ to $j$, and try every $k$ at which the piece can be cut.',
          '用 $sum(i, j)$ 表示第 $i$ 到第 $j$ 个数的和，并枚举每个可以切开的位置 $k$。',
        ),
        {
          recurrence: 'margin(l, r) = max',
          operands: [
            { ...left, formula: 'sum(l, k) - margin(k + 1, r)' },
            { ...all, formula: 'sum(l, r)' },
            { ...right, formula: 'sum(k, r) - margin(l, k - 1)' },
          ],
        },
        { live: 'working' },
        text(
          'The best move may be worth less than 0, so start the search from a real move, such as taking everything, and not from 0.',
          '最优的一步也可能是负的，所以求最大值时要用某个真实的走法（例如全部取走）作初值，不能用 0。',
        ),
      ],
    },
    {
      id: 'total',
      layer: 'total',
      blocks: [
        text(
          'Many solutions store another number in the same cell: $total(l, r)$, what the mover collects from the piece. The opponent collects the rest, $sum - total$, so each view gives the other.',
          '很多解法在同一格里存的是另一个数：$total(l, r)$，即先手能从这一段得到的总分。对手得到其余的 $sum - total$，所以两种写法可以互相换算。',
        ),
        { formula: 'margin(l, r) = 2 * total(l, r) - sum(l, r)' },
        text(
          'In totals the transition is shorter. I get everything that my opponent does not, so I leave them the piece with the **least** total.',
          '用总分来写，转移更简洁：对手拿不到的都归我，所以我要留给对手总分**最小**的一段。',
        ),
        {
          recurrence: 'total(l, r) = sum(l, r) - min',
          operands: [
            { ...left, formula: 'total(k + 1, r)' },
            { ...all, formula: '0' },
            { ...right, formula: 'total(l, k - 1)' },
          ],
        },
        { live: 'working' },
        text(
          'Do not forget the 0. Without it nobody may take everything, and `5 3` gives 2 instead of 8.',
          '别漏掉这个 0。没有它就不能一次取完，`5 3` 会得到 2 而不是 8。',
        ),
      ],
    },
    {
      id: 'order',
      layer: 'total',
      method: 'cubic',
      blocks: [
        text(
          'A cell reads only shorter pieces: those to its left in its row, and those below it in its column. So fill the table **by length**: all pieces of one number, then of two, and so on. For length 1 the inner loop is empty, so the base case needs no code of its own.',
          '每一格只依赖更短的区间：同一行左边的格子和同一列下方的格子。所以要**按长度**填表：先填所有长度为 1 的区间，再填长度为 2 的，依此类推。长度为 1 时内层循环不执行，所以边界不必单独处理。',
        ),
        {
          listing: `for length in 1..n:
  for l in 1..n-length+1:
    r = l + length - 1
    least = 0
    for k in l..r-1:
      least = min(least, total[k+1][r],
                         total[l][k])
    total[l][r] = sum(l, r) - least`,
        },
        { live: 'stepper' },
      ],
    },
    {
      id: 'answer',
      blocks: [
        text(
          'Alice is the mover on the whole row, so the answer is in the top right cell, which is ringed. If your table holds totals, convert it before you print.',
          'Alice 是整排数的先手，所以答案在右上角带圆圈的那一格。如果表里存的是总分，输出前要先换算。',
        ),
        { formula: 'margin(1, n) = 2 * total(1, n) - sum(1, n)' },
        text(
          'To get each sum in one step, first work out the prefix sums $p_0 = 0$ and $p_i = p_{i - 1} + a_i$. Then $sum(l, r) = p_r - p_{l - 1}$. The statement gives no range for the numbers, so use 64-bit integers.',
          '为了一步求出区间和，先算前缀和 $p_0 = 0$，$p_i = p_{i - 1} + a_i$，于是 $sum(l, r) = p_r - p_{l - 1}$。题目没有给出数的范围，请使用 64 位整数。',
        ),
        text(
          'There are about $n^2 / 2$ cells, and each tries up to $2 n$ moves: $O(n^3)$ a case, which is fast enough for $n <= 100$. If you use recursion with a memo instead of loops, clear the memo for every case, and mark unfilled cells with a flag: -1 and 0 are real values here.',
          '共约 $n^2 / 2$ 格，每格最多尝试 $2 n$ 种走法，每组数据 $O(n^3)$，对 $n <= 100$ 足够快。如果用记忆化搜索代替循环，每组数据都要清空，并且要另用标记表示“未计算”：-1 和 0 在这里都是可能的值。',
        ),
      ],
    },
    {
      id: 'minima',
      layer: 'total',
      method: 'running',
      blocks: [
        text(
          'The inner loop repeats itself. Cell $(l, r)$ takes the minimum of all earlier cells in row $l$, and the next cell of that row will read the same ones again, and one more. The same goes for column $r$.',
          '内层循环在做重复劳动。格子 $(l, r)$ 要对第 $l$ 行前面的所有格子取最小值，而这一行的下一格会把它们再读一遍，只多一个。第 $r$ 列也是如此。',
        ),
        text(
          'So keep $A_l$, the least total so far in row $l$, and $B_r$, the least so far in column $r$. In each case start them all at 0, which stands for taking everything.',
          '所以维护 $A_l$（第 $l$ 行目前最小的总分）和 $B_r$（第 $r$ 列目前最小的总分）。每组数据开始时都把它们设为 0，它代表全部取走。',
        ),
        { formula: 'total(l, r) = sum(l, r) - min(A_l, B_r)' },
        text(
          'After filling the cell, lower $A_l$ and $B_r$ to it if it is smaller. Each cell now costs one step, and a case costs $O(n^2)$.',
          '填好这一格后，如果它更小，就用它更新 $A_l$ 和 $B_r$。这样每格只需一步，每组数据 $O(n^2)$。',
        ),
        { live: 'working' },
        { live: 'stepper' },
      ],
    },
    fillStep,
    {
      ...codeStep(
        text('Ours keeps totals, with running minima.', '我们的程序存的是总分，并维护最小值。'),
      ),
      layer: 'total',
      method: 'running',
    },
  ],
};
