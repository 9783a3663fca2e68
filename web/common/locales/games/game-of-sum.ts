import type { GameTexts } from '../texts.ts';

export const gameOfSumTexts = {
  'game-of-sum.input': { en: 'The row', zh: '一排数' },
  'game-of-sum.cell': { en: 'l = {row}, r = {column}', zh: 'l = {row}，r = {column}' },
  'game-of-sum.cellMeans': {
    en: 'A cell is the part of the row from l to r.',
    zh: '每个格子是第 l 到第 r 个数这一段。',
  },
  'game-of-sum.shortcut': { en: 'Greedy fails', zh: '贪心失败' },

  'method.cubic': { en: 'Cubic', zh: '三次方递推' },
  'method.running': { en: 'Running minimum', zh: '维护最小值' },
  'method.running.minima': {
    en: 'The least total so far, 0 included, is {ofRow} in row {row} and {ofColumn} in column {column}.',
    zh: '目前最小的总分（含 0）：第 {row} 行为 {ofRow}，第 {column} 列为 {ofColumn}。',
  },
  'method.running.total': {
    en: 'total({row},{column}) = {sum} - min({ofRow}, {ofColumn}) = {total}',
    zh: '总分({row},{column}) = {sum} - min({ofRow}, {ofColumn}) = {total}',
  },

  'sum.greedy': { en: 'greedily taking the largest sum on offer', zh: '贪心地取当前最大的和' },
  'sum.greedy.fix': {
    en: 'Subtract what the opponent then makes of the rest; that needs the table.',
    zh: '还要减去对手在剩余区间上的最优值，这需要区间 DP。',
  },
  'sum.oneAtATime': { en: 'taking only one number a turn', zh: '每回合只取一个数' },
  'sum.oneAtATime.fix': {
    en: 'Try every count from each end, up to the whole interval.',
    zh: '两端都要枚举所有个数，直到取完整个区间。',
  },
  'sum.leftOnly': { en: 'taking from the left end only', zh: '只从左端取' },
  'sum.leftOnly.fix': {
    en: 'Also try the moves from the right end, which leave (l, k).',
    zh: '还要枚举从右端取、留下 (l, k) 的走法。',
  },
  'sum.rightOnly': { en: 'taking from the right end only', zh: '只从右端取' },
  'sum.rightOnly.fix': {
    en: 'Also try the moves from the left end, which leave (k, r).',
    zh: '还要枚举从左端取、留下 (k, r) 的走法。',
  },
  'sum.absoluteValue': { en: 'printing the absolute value', zh: '输出了绝对值' },
  'sum.absoluteValue.fix': {
    en: 'Keep the sign: the answer is negative when Bob wins.',
    zh: '保留符号：后手获胜时答案为负。',
  },
  'sum.neverTakesAll': { en: 'never taking everything that is left', zh: '没有考虑一次取完' },
  'sum.neverTakesAll.fix': {
    en: 'Put 0 into the minimum: taking everything leaves the opponent nothing.',
    zh: '取最小值时要包含 0：一次取完，对手得 0 分。',
  },
  'sum.smallInfinity': { en: 'an “infinity” that is too small', zh: '“无穷大”不够大' },
  'sum.smallInfinity.fix': {
    en: 'Start the search from the value of a real move, such as taking everything.',
    zh: '请用某个真实走法（例如一次取完）的值作为初值。',
  },
  'sum.staleMemo': {
    en: 'a memo that is not cleared between cases',
    zh: '多组数据之间没有清空记忆化数组',
  },
  'sum.staleMemo.fix': {
    en: 'Clear the memo, or its visited marks, at the start of every case.',
    zh: '每组数据开始时都要清空记忆化数组或访问标记。',
  },
} satisfies GameTexts<'game-of-sum'>;
