import type { GameTexts } from '../texts.ts';

export const coinsTexts = {
  'coins.input': { en: 'The row', zh: '一排数' },
  'coins.parameter': { en: 'k, the most a turn takes', zh: 'k：每回合最多取的个数' },
  'coins.cell': { en: 'l = {row}, r = {column}', zh: 'l = {row}，r = {column}' },
  'coins.cellMeans': {
    en: 'A cell is the part of the row from l to r.',
    zh: '每个格子是第 l 到第 r 个数这一段。',
  },
  'coins.shortcut': { en: 'Greedy fails', zh: '贪心失败' },
  'coins.tooMany': {
    en: 'With k = {k}, a row may have at most {most} numbers. Shorten it, or set k to 1.',
    zh: 'k = {k} 时最多只能有 {most} 个数。请缩短这排数，或把 k 设为 1。',
  },

  'coins.everyMove': { en: 'Every move', zh: '枚举所有走法' },
  'coins.sliding': { en: 'Sliding minimum', zh: '滑动窗口最小值' },
  'coins.sliding.minima': {
    en: 'The least total within {k} cells is {ofRow} in row {row} and {ofColumn} in column {column}; an empty interval counts as 0.',
    zh: '相邻 {k} 格内最小的总分（空区间算 0）：第 {row} 行为 {ofRow}，第 {column} 列为 {ofColumn}。',
  },
  'coins.sliding.total': {
    en: 'total({row},{column}) = {sum} - min({ofRow}, {ofColumn}) = {total}',
    zh: '总分({row},{column}) = {sum} - min({ofRow}, {ofColumn}) = {total}',
  },

  'coins.greedy': { en: 'greedily taking the larger end', zh: '贪心地取较大的一端' },
  'coins.greedy.fix': {
    en: 'The larger end may uncover a better number: subtract what the opponent makes of the rest.',
    zh: '取较大的一端可能让出更好的数：还要减去对手在剩余区间上的最优值。',
  },
  'coins.oddsOrEvens': {
    en: 'giving Alice all the odd places or all the even ones',
    zh: '让先手取走所有奇数位或所有偶数位',
  },
  'coins.oddsOrEvens.fix': {
    en: 'That avoids defeat on a row of even length, but is not the best play: fill the table.',
    zh: '这只能保证长度为偶数时不输，并不是最优策略：请用区间 DP。',
  },
  'coins.printsMargin': {
    en: 'printing the margin instead of Alice’s total',
    zh: '输出了分差而不是先手总分',
  },
  'coins.printsMargin.fix': {
    en: 'Print Alice’s total, which is (sum + margin) / 2.',
    zh: '应输出先手总分，即 (sum + margin) / 2。',
  },
} satisfies GameTexts<'coins'>;
