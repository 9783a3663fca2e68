import { codeStep, fillStep, type Lesson, named, text } from '../../../src/learn/lesson.ts';
import cpp from './solution.cpp?raw';
import python from './solution.py?raw';

const spends = named('blackboard.lower', 'blackboard.mergeLarger');

const asStated = `input n in 1..50, a[n] in 1..1000
state sorted b[]
start (a)
move (b[i] > 1 ? with(b, i, b[i]-1) : without(b, i)) for i in 1..len(b)
move (without(b, i, j) + [b[i] + b[j]]) for i in 1..len(b) for j in i+1..len(b)
example "4" "1 1 2 3"
`;

export const lesson: Lesson = {
  solution: {
    format: 'hdu4111',
    sources: { cpp, python },
    filling: ({ column: steps }) =>
      steps === 1n
        ? { cpp: 'if (steps == 1)', python: 'if steps == 1' }
        : { cpp: 'win[ones][steps] =', python: steps <= 2n ? 'ones % 3' : 'ones % 2' },
  },
  steps: [
    {
      id: 'problem',
      blocks: [
        text(
          'This is **Alice and Bob: UVALive 5760, HDU 4111 and UVa 1500**. A blackboard holds $n$ positive integers. Alice moves first. A turn either **lowers** one number by 1, erasing it if it reaches 0, or **merges** two numbers into their sum. Whoever has no move, because the blackboard is empty, loses. Who wins if neither makes a mistake?',
          '这是 **Alice and Bob（UVALive 5760、HDU 4111、UVa 1500）**。黑板上有 $n$ 个正整数，Alice 先手。每回合要么把一个数**减 1**（减到 0 就擦掉），要么把两个数**合并**成它们的和。黑板空了、无法行动的人输。双方都不失误时谁获胜？',
        ),
        text(
          'The input starts with the number of cases, at most 4,000. Each case is $n$, at most 50, and then $n$ numbers from 1 to 1,000. Print `Case #1: Alice` or `Case #1: Bob`, counting the cases from 1. BZOJ 3895 has the same input, and wants `YES` or `NO`.',
          '输入先给出组数（不超过 4000）。每组先是 $n$（不超过 50），再是 $n$ 个 1 到 1000 的数。输出 `Case #1: Alice` 或 `Case #1: Bob`，组号从 1 开始。BZOJ 3895 的输入相同，要求输出 `YES` 或 `NO`。',
        ),
        { sample: 'hdu4111' },
      ],
    },
    {
      id: 'shortcut',
      blocks: [
        text(
          'Lowering takes 1 from the sum, and merging takes 1 from the count. So the game seems to last $sum + n - 1$ turns, whatever is played, and Alice should win when that is odd.',
          '减 1 使总和少 1，合并使个数少 1。看起来无论怎么走，游戏都持续 $sum + n - 1$ 回合，它是奇数时 Alice 获胜。',
        ),
        text(
          'Try `1 2`. That gives 4 turns, which promises Bob the win. But Alice erases the 1, Bob lowers the 2, and Alice erases what is left: three turns.',
          '试试 `1 2`。算出来是 4 回合，应该 Bob 赢。但 Alice 擦掉 1，Bob 把 2 减成 1，Alice 再擦掉它：只用了三回合。',
        ),
        text(
          'Erasing a 1 takes from the sum **and** from the count. It uses up two turns in one, and so changes who moves last. The 1s need care of their own.',
          '擦掉一个 1 会让总和**和**个数同时减少，一步用掉两个回合，从而改变谁走最后一步。所以 1 必须单独处理。',
        ),
        { inputs: ['1 2', '3 4', '2 3 5'] },
      ],
    },
    {
      id: 'turns',
      blocks: [
        text(
          'Call a number **large** if it is 2 or more, and take a blackboard with no 1s. There the shortcut is right. The player whom it favours only has to stop the other from erasing a 1 early.',
          '把不小于 2 的数叫作**大数**，先看没有 1 的黑板。这时刚才的捷径是对的：它对谁有利，谁只需不让对方提前擦掉 1。',
        ),
        text(
          'That is easy. The other player can make a 1 only by lowering a 2, and the favoured player at once merges that 1 into a large number. Those were two ordinary turns, and there is again no 1. At other times the favoured player merges, for as long as there are two numbers.',
          '这很容易做到。对方只有把 2 减成 1 才能造出 1，而占优的一方可以立刻把这个 1 并入一个大数。这只是普通的两个回合，黑板上又没有 1 了。其他时候，只要还有两个数，占优的一方只管合并。',
        ),
        text(
          'So it does not matter how the large numbers are divided. Together they act like one number, and all that counts is how many turns they last:',
          '所以大数怎么分并不重要。它们合起来就像一个数，唯一要紧的是它们还能走多少回合：',
        ),
        { formula: 'steps = sum + count - 1' },
        text(
          'Here $sum$ and $count$ are those of the large numbers only. With no large number, $steps$ is 0.',
          '这里的 $sum$ 和 $count$ 只算大数的和与个数。没有大数时，$steps$ 为 0。',
        ),
        { live: 'notes' },
      ],
    },
    {
      id: 'state',
      blocks: [
        text(
          'The same holds beside 1s: whoever can win never needs to lower a 2 while another large number is there. (The closed form, later on, proves it.) So two counts decide the game: $ones$, the number of 1s, and $steps$. That pair is the **state**.',
          '旁边有 1 时也是如此：只要还有别的大数，能赢的一方就不需要把 2 减成 1（后面的结论会证明这一点）。于是胜负只由两个数决定：1 的个数 $ones$，以及 $steps$。这一对数就是**状态**。',
        ),
        text(
          'The table has a cell for each state, $win(ones, steps)$. It says **W** if the player to move wins and **L** if they lose, whether that is Alice or Bob. These three blackboards all have $ones = 1$ and $steps = 8$. Try them, and watch the ringed cell stay where it is.',
          '表中每个状态占一格，即 $win(ones, steps)$：当前先手必胜记为 **W**，必败记为 **L**，与先手是 Alice 还是 Bob 无关。下面三块黑板都是 $ones = 1$、$steps = 8$。依次点击，带圆圈的格子始终是同一个。',
        ),
        { inputs: ['1 8', '1 3 4', '1 2 2 2'] },
        { live: 'notes' },
      ],
    },
    {
      id: 'base',
      blocks: [
        text(
          'On the empty blackboard the mover has no move, and loses.',
          '黑板为空时，先手无法行动，必败。',
        ),
        { formula: 'win(0, 0) = false' },
        text(
          'One more case needs a rule. If $steps$ falls to 1, a lone 2 has been lowered. It is no longer large: it is one more 1. So the column $steps = 1$ is hatched, and only stands for other cells. Convert it before anything else.',
          '还有一种情况要特别处理。$steps$ 降到 1，说明唯一的大数 2 被减成了 1，它不再是大数，而是多出来的一个 1。所以 $steps = 1$ 这一列画着斜线，只代表别的格子。请先做这个转换。',
        ),
        { formula: 'win(ones, 1) = win(ones + 1, 0)' },
      ],
    },
    {
      id: 'transition',
      blocks: [
        text(
          'I win if **some** move leaves my opponent on a losing cell. If every move leaves them on a winning one, I lose. Below, $¬$ means “not”, and a line counts only where its conditions hold.',
          '只要**存在**一步让对手面对必败态，我就必胜；如果每一步都让对手面对必胜态，我就必败。下面的 $¬$ 表示“非”，每一行只在它的条件成立时才算数。',
        ),
        {
          recurrence: 'win(ones, steps) = any',
          operands: [
            {
              formula: '¬ win(ones - 1, steps)',
              when: 'ones >= 1',
              means: { en: 'erase a 1', zh: '擦掉一个 1' },
              covers: named('blackboard.erase'),
            },
            {
              formula: '¬ win(ones - 1, steps + 1)',
              when: 'ones >= 1, steps > 0',
              means: {
                en: 'merge a 1 into a large number: the sum grows by 1',
                zh: '把一个 1 并入大数：总和加 1',
              },
              covers: named('blackboard.mergeOne'),
            },
            {
              formula: '¬ win(ones - 2, steps + 3)',
              when: 'ones >= 2, steps > 0',
              means: {
                en: 'merge two 1s: the sum grows by 2 and the count by 1',
                zh: '合并两个 1：总和加 2，个数加 1',
              },
              covers: (term, from) => named('blackboard.mergeOnes')(term) && from.column > 0n,
            },
            {
              formula: '¬ win(ones - 2, 2)',
              when: 'ones >= 2, steps = 0',
              means: {
                en: 'the same, when it makes the only large number',
                zh: '同上，但得到的是唯一的大数',
              },
              covers: (term, from) => named('blackboard.mergeOnes')(term) && from.column === 0n,
            },
            {
              formula: '¬ win(ones, steps - 1)',
              when: 'steps > 0',
              means: {
                en: 'spend a step: lower a large number, or merge two',
                zh: '消耗一步：把大数减 1，或合并两个大数',
              },
              // Lowering a 2 beside other large numbers is the move that nobody needs.
              covers: (term, from) =>
                spends(term) && (term.to?.row === from.row || from.column === 2n),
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
          'Filling row by row fails: $(ones, 2)$ reads $(ones + 1, 0)$, in the next row. Column by column fails too, since merges move right. What does always fall is $sum + n - 1$ of the whole blackboard, and the table here fills in that order.',
          '按行填表行不通：$(ones, 2)$ 依赖下一行的 $(ones + 1, 0)$。按列也不行，因为合并会向右走。始终在减小的是整块黑板的 $sum + n - 1$，这里的表就按这个顺序填。',
        ),
        text(
          'A program can leave the order to recursion. Write the transition as a function that calls itself, and store each result, so that no cell is worked out twice. That store is called a **memo**.',
          '写程序时可以把顺序交给递归：把转移写成一个调用自身的函数，并把每个结果存下来，使每一格只算一次。这叫作**记忆化**。',
        ),
        {
          listing: `wins(ones, steps):
  if steps == 1: return wins(ones+1, 0)
  if not known[ones][steps]:
    result = false
    for (o, s) in moves(ones, steps):
      if not wins(o, s): result = true
    win[ones][steps] = result
    known[ones][steps] = true
  return win[ones][steps]`,
        },
        { live: 'stepper' },
      ],
    },
    {
      id: 'answer',
      title: { en: 'The answer, and the table’s size', zh: '答案与表的大小' },
      blocks: [
        text(
          'For each case, count the 1s and work out $steps$. Alice moves first, so she wins exactly if that cell is W.',
          '对每组数据，数出 1 的个数并算出 $steps$。Alice 先手，所以那一格是 W 时她获胜。',
        ),
        text(
          'How large must the table be? Fifty 1000s give $steps = 50000 + 50 - 1 = 50049$, so 50,005 columns are too few, and C++ would silently read the next row. Merges also move right from a cell, and a lowered 2 moves down. Make it **52 by 50,200**.',
          '表要开多大？五十个 1000 得到 $steps = 50000 + 50 - 1 = 50049$，所以 50005 列不够，C++ 会悄悄读到下一行。合并还会继续向右走，把 2 减成 1 则会向下走。请开到 **52 × 50200**。',
        ),
        text(
          'That is 2.6 million cells with four moves each. A cell does not depend on the case, so keep one memo for all of them: filling it again for each of 4,000 cases would run out of time.',
          '一共 260 万格，每格四种走法。格子的值与是哪一组数据无关，所以所有数据共用一份记忆化数组；4000 组每组都重填会超时。',
        ),
        text(
          'The recursion can go 50,000 calls deep. The judges allow that in C++, but a browser does not. To keep it shallow, ask for every cell once at the start: $steps$ from 0 to 50,049 in the outer loop, and $ones$ from 0 to 50 in the inner one.',
          '递归可能深达 50000 层。评测机上的 C++ 可以承受，浏览器则不行。想让递归变浅，可以在一开始把每一格都求一遍：外层循环 $steps$ 从 0 到 50049，内层循环 $ones$ 从 0 到 50。',
        ),
      ],
    },
    fillStep,
    {
      id: 'pattern',
      blocks: [
        text(
          'A table can tell you more than one answer. Open a larger one, and look at where the dark L cells lie.',
          '一张表能告诉你的不只是一个答案。打开一张大一些的表，看看深色的 L 格都在哪里。',
        ),
        { inputs: ['1 1 1 1 1 1 1 4'] },
        text(
          'From column 4 on, which rows and which columns hold an L? Columns 0 and 2 behave differently: how far apart are their L cells? Type your guess: the cells where it fails get a red outline.',
          '从第 4 列起，哪些行、哪些列有 L？第 0 列和第 2 列与众不同：它们的 L 相隔多远？请输入你的猜想：不成立的格子会被红框标出。',
        ),
        { guess: ['ones', 'steps'] },
        { live: 'working' },
      ],
    },
    {
      id: 'closed',
      blocks: [
        text(
          'If $steps$ is 0 or 2, the mover loses exactly when $ones$ is a multiple of 3. Otherwise the mover loses exactly when $ones$ and $steps$ are **both even**.',
          '若 $steps$ 为 0 或 2，则先手必败当且仅当 $ones$ 是 3 的倍数；否则先手必败当且仅当 $ones$ 和 $steps$ **都是偶数**。',
        ),
        { live: 'closedForm' },
        text(
          'To prove such a guess, check two things. First, no move leads from one of these cells to another: with both counts even, every move makes one of them odd, even lowering a 2. Second, from every other cell past column 3 some move leads to one: erase a 1 if only $ones$ is odd, spend a step if only $steps$ is, and merge a 1 into a large number if both are.',
          '要证明这样的猜想，只需验证两点。第一，这些格子之间不能一步互达：两个数都是偶数时，任何一步（包括把 2 减成 1）都会让其中一个变成奇数。第二，第 3 列之后的其他每一格都能一步走到这样的格子：只有 $ones$ 是奇数就擦掉一个 1，只有 $steps$ 是奇数就消耗一步，都是奇数就把一个 1 并入大数。',
        ),
        text(
          'In columns 0 and 2, a move changes $ones$ by 1 or 2, or leaves for an odd column, which has no L. Where $ones$ is no multiple of 3, erase a 1 if it is one too many. If it is two, merge two 1s in column 0, and lower the 2 in column 2. In column 3, merge a 1 into the 3 if $ones$ is odd; otherwise merge two 1s, or lower the 3 if there are none.',
          '在第 0 列和第 2 列，一步要么使 $ones$ 改变 1 或 2，要么走到没有 L 的奇数列。$ones$ 不是 3 的倍数时，余 1 就擦掉一个 1；余 2 时，在第 0 列合并两个 1，在第 2 列把 2 减成 1。在第 3 列，$ones$ 是奇数就把一个 1 并入 3；否则合并两个 1，没有 1 就把 3 减成 2。',
        ),
        text(
          'That covers every move of a real blackboard, and the rule reads only $ones$ and $steps$. So those two do decide the game.',
          '以上涵盖了真实黑板上的每一种走法，而结论只用到 $ones$ 和 $steps$。所以这两个数确实决定了胜负。',
        ),
        text(
          'Now a case costs $O(n)$, with no table at all.',
          '这样每组数据只需 $O(n)$，完全不用表。',
        ),
      ],
    },
    {
      id: 'contest',
      blocks: [
        text(
          'In a contest nobody tells you to count $ones$ and $steps$. You can get there with no insight at all. First **type the statement** as it stands. The state is the whole blackboard:',
          '比赛时不会有人告诉你要数 $ones$ 和 $steps$。不靠任何灵感也能走到那一步。首先**照题面写出规则**，状态就是整块黑板：',
        ),
        { listing: asStated },
        text(
          'Then **list the small losing blackboards**. Among them are `[4]`, `[1, 1, 1]` and `[2, 3]`, but not `[2, 2]`. Which numbers seem to matter? Go Back to return here.',
          '然后**列出小的必败黑板**。其中有 `[4]`、`[1, 1, 1]` 和 `[2, 3]`，却没有 `[2, 2]`。哪些数看起来起作用？按浏览器的“后退”可以回到这里。',
        ),
        {
          rules: asStated,
          sweep: 'a in lists(1..4, 1..6)',
          label: { en: 'List the losing blackboards', zh: '列出必败的黑板' },
        },
        text(
          'Next look for **two numbers that decide** every blackboard, and for **the formula** in them. Find a formula does both from the moves alone. Its second number is not our $steps$, and serves as well. Like a contestant’s guess, the result is not proved: the last step did that.',
          '接着找**能决定每块黑板胜负的两个数**，以及关于它们的**公式**。“寻找公式”只凭走法就能做到这两点。它的第二个数不是我们的 $steps$，但同样管用。和选手的猜想一样，这个结果未经证明：证明在上一步。',
        ),
        { rules: asStated, label: { en: 'Open it, and find a formula', zh: '打开它并寻找公式' } },
      ],
    },
    codeStep(
      text(
        'Our C++ fills the memo. Python would be slow on so many cells, so it uses the closed form.',
        '我们的 C++ 程序使用记忆化。格子太多，Python 会很慢，所以它直接用结论。',
      ),
    ),
  ],
};
