import type { GameTexts } from '../texts.ts';

export const aliceAndBobTexts = {
  'alice-and-bob.input': { en: 'The blackboard', zh: '黑板上的数' },
  'alice-and-bob.cell': {
    en: 'ones = {row}, steps = {column}',
    zh: '1 的个数 = {row}，步数 = {column}',
  },
  'alice-and-bob.cellMeans': {
    en: 'A cell is every blackboard with those two counts.',
    zh: '每个格子代表这两个数相同的所有黑板。',
  },
  'alice-and-bob.shortcut': { en: 'Counting turns fails', zh: '只看奇偶会出错' },

  'blackboard.ones': { en: 'ones', zh: '1 的个数' },
  'blackboard.steps': {
    en: 'steps: the turns that the larger numbers last',
    zh: '步数：大于 1 的数可操作的回合数',
  },
  'blackboard.erase': { en: 'erase a 1', zh: '擦去一个 1' },
  'blackboard.erase.hint': { en: 'Erase a number.', zh: '擦去一个数。' },
  'blackboard.lower': { en: 'lower {from} to {to}', zh: '把 {from} 减为 {to}' },
  'blackboard.lower.hint': { en: 'Lower a number above 1.', zh: '把一个大于 1 的数减 1。' },
  'blackboard.mergeOnes': { en: 'merge {first} and {second}', zh: '合并 {first} 和 {second}' },
  'blackboard.mergeOnes.hint': { en: 'Merge two equal numbers.', zh: '合并两个相等的数。' },
  'blackboard.mergeOne': { en: 'merge {first} and {second}', zh: '合并 {first} 和 {second}' },
  'blackboard.mergeOne.hint': {
    en: 'Merge a 1 into a larger number.',
    zh: '把一个 1 并入较大的数。',
  },
  'blackboard.mergeLarger': { en: 'merge {first} and {second}', zh: '合并 {first} 和 {second}' },
  'blackboard.mergeLarger.hint': { en: 'Merge two numbers above 1.', zh: '合并两个大于 1 的数。' },
  'blackboard.eraseRun': { en: 'erase {times} ones, one a turn', zh: '轮流擦去 {times} 个 1' },
  'blackboard.eraseRun.hint': { en: 'Erase a number.', zh: '擦去一个数。' },
  'blackboard.lowerRun': { en: 'lower {from} to {to}, by 1 a turn', zh: '轮流把 {from} 减到 {to}' },
  'blackboard.lowerRun.hint': { en: 'Lower a number above 1.', zh: '把一个大于 1 的数减 1。' },
  'blackboard.mergeRun': { en: 'merge two numbers, {times} times', zh: '轮流合并，共 {times} 次' },
  'blackboard.mergeRun.hint': { en: 'Merge two numbers above 1.', zh: '合并两个大于 1 的数。' },

  'blackboard.reduce': {
    en: 'ones = {ones}. {count|The number above 1 gives|The # numbers above 1 give} steps = sum + count - 1 = {sum} + {count} - 1 = {steps}.',
    zh: '有 {ones} 个 1。大于 1 的数给出：步数 = 和 + 个数 - 1 = {sum} + {count} - 1 = {steps}。',
  },
  'blackboard.reduceOnes': {
    en: 'ones = {ones}. No number is above 1, so steps = 0.',
    zh: '有 {ones} 个 1。没有大于 1 的数，所以步数 = 0。',
  },
  'blackboard.rule.thirds': {
    en: 'Closed form: steps is 0 or 2, and ones ({ones}) is a multiple of 3, so the mover loses.',
    zh: '结论：步数为 0 或 2，且 1 的个数（{ones}）是 3 的倍数，先手必败。',
  },
  'blackboard.rule.notThirds': {
    en: 'Closed form: steps is 0 or 2, and ones ({ones}) is no multiple of 3, so the mover wins.',
    zh: '结论：步数为 0 或 2，且 1 的个数（{ones}）不是 3 的倍数，先手必胜。',
  },
  'blackboard.rule.oddOnes': {
    en: 'Closed form: steps is above 2, and ones ({ones}) is odd, so the mover wins.',
    zh: '结论：步数大于 2，且 1 的个数（{ones}）是奇数，先手必胜。',
  },
  'blackboard.rule.oddSteps': {
    en: 'Closed form: steps ({steps}) is above 2 and odd, so the mover wins.',
    zh: '结论：步数（{steps}）大于 2 且是奇数，先手必胜。',
  },
  'blackboard.rule.bothEven': {
    en: 'Closed form: steps is above 2, and ones ({ones}) and steps ({steps}) are both even, so the mover loses.',
    zh: '结论：步数大于 2，且 1 的个数（{ones}）与步数（{steps}）都是偶数，先手必败。',
  },

  'blackboard.parity': {
    en: 'using only the parity of sum + n - 1',
    zh: '只看 sum + n - 1 的奇偶性',
  },
  'blackboard.parity.fix': {
    en: 'Erasing a 1 also removes a merge, so count the 1s apart from the other numbers.',
    zh: '擦去一个 1 同时少了一次合并，所以要把 1 单独计数。',
  },
  'blackboard.addsThree': {
    en: 'always adding 3 steps when two 1s merge',
    zh: '合并两个 1 时步数总是加 3',
  },
  'blackboard.addsThree.fix': {
    en: 'With no larger number to merge into, the new 2 gives 2 steps, not 3.',
    zh: '没有其他大于 1 的数时，新得到的 2 只有 2 步，而不是 3 步。',
  },
  'blackboard.loweredTwo': {
    en: 'not counting a 2 that is lowered to 1 as a 1',
    zh: '2 减成 1 之后没有算作 1',
  },
  'blackboard.loweredTwo.fix': {
    en: 'Treat (ones, 1) as (ones + 1, 0) before every look-up.',
    zh: '每次查表前都把 (ones, 1) 转成 (ones + 1, 0)。',
  },
  'blackboard.thirds': {
    en: 'using “ones modulo 3” beside large numbers',
    zh: '在有较大的数时仍按“1 的个数模 3”判断',
  },
  'blackboard.thirds.fix': {
    en: 'That rule holds only with no other number or a lone 2. Otherwise the mover wins when ones or steps is odd.',
    zh: '这条规律只在没有其他数或只有一个 2 时成立。其余情况下，1 的个数或步数为奇数则先手胜。',
  },
  'blackboard.narrowTable': { en: 'a table that is too narrow', zh: '数组第二维开小了' },
  'blackboard.narrowTable.fix': {
    en: 'Fifty 1000s give 50,049 steps and merges go further right: make it 50,200 wide or more.',
    zh: '50 个 1000 的步数是 50049，合并后还会更大：第二维至少开到 50200。',
  },
} satisfies GameTexts<'alice-and-bob'>;
