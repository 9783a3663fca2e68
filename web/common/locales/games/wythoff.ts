import type { GameTexts } from '../texts.ts';

export const wythoffTexts = {
  'wythoff.input': { en: 'The two heaps', zh: '两堆石子的数量' },
  'wythoff.cell': { en: 'heaps {row} and {column}', zh: '两堆为 {row} 和 {column}' },
  'wythoff.cellMeans': { en: 'A cell is a pair of heaps.', zh: '每个格子是两堆石子的数量。' },
  'wythoff.shortcut': { en: 'Nim’s rule fails', zh: 'Nim 的结论不成立' },

  'wythoff.first': { en: 'first heap', zh: '第一堆' },
  'wythoff.second': { en: 'second heap', zh: '第二堆' },
  'wythoff.takeFirst': { en: 'take {count} from the first heap', zh: '从第一堆取 {count} 颗' },
  'wythoff.takeFirst.hint': { en: 'Take from the first heap only.', zh: '只从第一堆取。' },
  'wythoff.takeSecond': { en: 'take {count} from the second heap', zh: '从第二堆取 {count} 颗' },
  'wythoff.takeSecond.hint': { en: 'Take from the second heap only.', zh: '只从第二堆取。' },
  'wythoff.takeBoth': { en: 'take {count} from both heaps', zh: '从两堆各取 {count} 颗' },
  'wythoff.takeBoth.hint': { en: 'Take from both heaps.', zh: '从两堆同时取。' },

  'wythoff.rule.onRay': {
    en: 'Closed form: d = {larger} - {smaller} = {difference}, and floor(d × φ) = {floor} is the smaller heap, so the mover loses. φ is (1 + √5) / 2.',
    zh: '结论：d = {larger} - {smaller} = {difference}，floor(d × φ) = {floor} 恰为较小的一堆，先手必败。其中 φ = (1 + √5) / 2。',
  },
  'wythoff.rule.offRay': {
    en: 'Closed form: d = {larger} - {smaller} = {difference}, and floor(d × φ) = {floor} is not the smaller heap, so the mover wins. φ is (1 + √5) / 2.',
    zh: '结论：d = {larger} - {smaller} = {difference}，floor(d × φ) = {floor} 不等于较小的一堆，先手必胜。其中 φ = (1 + √5) / 2。',
  },

  'wythoff.nim': {
    en: 'playing Nim, where equal heaps lose',
    zh: '当成了 Nim：认为两堆相等时必败',
  },
  'wythoff.nim.fix': {
    en: 'Also try the moves that take the same number from both heaps.',
    zh: '还要考虑从两堆取走同样多颗的走法。',
  },
  'wythoff.assumesOrder': {
    en: 'assuming that the smaller heap comes first',
    zh: '默认较小的一堆在前',
  },
  'wythoff.assumesOrder.fix': {
    en: 'Swap the heaps when the first is larger, before taking their difference.',
    zh: '求差之前，若第一堆较大则先交换两堆。',
  },
  'wythoff.fewDigits': { en: 'a golden ratio with too few digits', zh: '黄金比例的位数不够' },
  'wythoff.fewDigits.fix': {
    en: 'Stay in integers: with a the smaller heap and d the difference, the mover loses when a * (a - d) <= d * d < (a + 1) * (a + 1 - d).',
    zh: '请只用整数：设 a 为较小的一堆、d 为差，a * (a - d) <= d * d < (a + 1) * (a + 1 - d) 时先手必败。',
  },
  'wythoff.doubles': { en: 'the golden ratio in doubles', zh: '用 double 计算黄金比例' },
  'wythoff.doubles.fix': {
    en: 'A double can round d × φ up to an integer. With a the smaller heap and d the difference, test a * (a - d) <= d * d < (a + 1) * (a + 1 - d) in 64 bits.',
    zh: 'double 可能把 d × φ 进位成整数。设 a 为较小的一堆、d 为差，请用 64 位整数判断 a * (a - d) <= d * d < (a + 1) * (a + 1 - d)。',
  },
} satisfies GameTexts<'wythoff'>;
