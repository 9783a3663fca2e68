import type { Texts } from './texts.ts';

/** The box in which a formula is tested, which lessons have too. */
export const guessTexts = {
  'guess.title': { en: 'Test a guess', zh: '检验猜想' },
  'guess.label': { en: 'Your guess', zh: '你的猜想' },
  'guess.outcome': {
    en: 'A formula in {names} that is true where the mover wins, such as {first} % 2 == 1. Join conditions with && and ||, or choose with C ? A : B.',
    zh: '一个关于 {names} 的式子，先手必胜时为真，例如 {first} % 2 == 1。条件可用 && 和 || 连接，也可用 C ? A : B 分情况。',
  },
  'guess.margin': {
    en: 'A formula in {names} that gives the mover’s margin.',
    zh: '一个关于 {names} 的式子，给出先手的分差。',
  },
  'guess.total': {
    en: 'A formula in {names} that gives the mover’s total.',
    zh: '一个关于 {names} 的式子，给出先手的总分。',
  },
  'guess.grundy': {
    en: 'A formula in {names} that gives the Grundy value, such as {first} % 3.',
    zh: '一个关于 {names} 的式子，给出 SG 值，例如 {first} % 3。',
  },
  'guess.holds': {
    en: 'It holds for {count|the only cell|all # cells}.',
    zh: '对全部 {count} 个格子都成立。',
  },
  'guess.holdsForFirst': {
    en: 'It holds for the first {count} cells. The table has more, which were not tested.',
    zh: '对前 {count} 个格子都成立。表中其余的格子没有检验。',
  },
  'guess.noProof': { en: 'That is evidence, not a proof.', zh: '这是证据，还不是证明。' },
  'guess.withDraws': {
    en: 'A formula in {names} that is positive where the mover wins, negative where they lose, and 0 in a draw.',
    zh: '一个关于 {names} 的式子：先手必胜时为正，必败时为负，平局时为 0。',
  },
  'guess.failsInState': {
    en: 'It fails in {failures} of {count|the one state|the # states} tested. For {state} it gives {guessed}, not {value}.',
    zh: '在检验的 {count} 个状态中有 {failures} 个不成立。对 {state}，它给出 {guessed}，而应为 {value}。',
  },
  'guess.fails': {
    en: 'It fails in {failures} of {count|the one cell|the # cells} tested. The smallest is {cell}.',
    zh: '在检验的 {count} 个格子中有 {failures} 个不成立，最小的是 {cell}。',
  },
  'guess.says': { en: 'Your guess gives {value} here.', zh: '你的猜想在这里给出 {value}。' },
  'guess.column': { en: 'Column {column}: {text}', zh: '第 {column} 列：{text}' },
  'guess.noTurn': {
    en: 'Both players have the same moves in this game, so a guess cannot use “turn”.',
    zh: '这个游戏中双方的走法相同，所以猜想里不能使用“turn”。',
  },
  'guess.ofInput': {
    en: 'Each cell of a sweep is a whole game, so use the input’s names here, not the state’s.',
    zh: '枚举输入时每个格子是一整局游戏，所以这里要用输入的名字，而不是状态的名字。',
  },
  'guess.tooSlow': {
    en: 'This guess takes too long to work out for every cell.',
    zh: '这个猜想的计算量太大，无法对每个格子求值。',
  },
  'guess.line': {
    en: 'Line {line}, column {column}: {text}',
    zh: '第 {line} 行第 {column} 列：{text}',
  },
  'guess.unread': {
    en: '{count|One cell was|# cells were} left out, where it reads a state that the table lacks.',
    zh: '有 {count} 个格子没有检验：它在那里读到了表中没有的状态。',
  },
  'guess.noCell': {
    en: 'It speaks of no cell here: its “if” never holds, or the table lacks the states that it reads.',
    zh: '它对这里的任何格子都没有结论：“if”从不成立，或者它读的状态不在表中。',
  },
  'guess.notAState': {
    en: 'Give each variable of the state, a list for a list and a number for a number.',
    zh: '请给出状态的每个变量：列表对应列表，数对应数。',
  },
  'guess.noGrundy': {
    en: 'This table has no Grundy values. Read another cell with value(…).',
    zh: '这张表没有 SG 值。请用 value(…) 读其他格子。',
  },
  'guess.noBase': {
    en: 'It cannot be kept yet, since it does not give the table by itself. Add a base case, as in C ? A : B, and read only smaller states.',
    zh: '它还不能保存，因为单靠它推不出整张表。请用 C ? A : B 加上边界情形，并且只读更小的状态。',
  },
  'guess.mayRead': {
    en: 'It may read other cells, with {read}(…).',
    zh: '可以用 {read}(…) 读其他格子。',
  },
  'guess.keep': { en: 'Keep it as the formula', zh: '保存为游戏的公式' },
  'guess.keepMeans': {
    en: 'That makes a new game in My games, in which it answers inputs that no table reaches. It was tested with the rest of the input as it is now.',
    zh: '这会在“我的游戏”中新建一个游戏，表格算不到的输入就由公式来回答。检验时，输入的其余部分保持现在的值。',
  },
  'guess.kept': { en: 'It is the game’s formula.', zh: '它已是游戏的公式。' },
  'guess.only.margin': {
    en: 'Only a formula for the margin can be kept as the game’s.',
    zh: '只有分差的公式才能保存为游戏的公式。',
  },
  'guess.only.grundy': {
    en: 'This game can have several parts, so only a formula for the Grundy value can be kept as its own.',
    zh: '这个游戏可以有多个部分，所以只有 SG 值的公式才能保存为游戏的公式。',
  },
  'guess.switchLayer': { en: 'Show those values', zh: '显示这种值' },
} satisfies Texts;

export const patternTexts = {
  'pattern.over': { en: 'Look at', zh: '观察对象' },
  'pattern.states': { en: 'This game’s states', zh: '本局的状态' },
  'pattern.inputs': { en: 'A range of inputs', zh: '一批输入' },
  'pattern.period': { en: 'Period {length}', zh: '周期为 {length}' },
  'pattern.proved': {
    en: 'Proved: the values repeat every {length} from {name} = {start} on, for ever.',
    zh: '已证明：从 {name} = {start} 起，值以 {length} 为周期永远重复。',
  },
  'pattern.proof': {
    en: 'A large heap always has the same moves, so the values just below it decide its own. Such a run of values has come round again, and all that follows it must too.',
    zh: '足够大的堆总有相同的走法，所以它的值由紧挨着的前几个值决定。这样的一段值已经再次出现，其后的值也必然随之重复。',
  },
  'pattern.seen': {
    en: 'The values repeat every {length} from {name} = {start} on. That holds for all {cells} cells, and may fail beyond them.',
    zh: '从 {name} = {start} 起，值以 {length} 为周期重复。这对全部 {cells} 个格子成立，更远处则未必。',
  },
  'pattern.sameSoFar': {
    en: 'No period shows. The last {cells} cells, from {name} = {start} on, are all alike, which may not last beyond them.',
    zh: '看不出周期。从 {name} = {start} 起的最后 {cells} 个格子都相同，更远处则未必。',
  },
  'pattern.noPeriod': {
    en: 'No period shows in these {cells} cells. A longer range may show one.',
    zh: '这 {cells} 个格子中看不出周期，范围更大时也许能看出来。',
  },
  'pattern.losingCount': {
    en: '{count|1 losing position|# losing positions}',
    zh: '{count} 个必败态',
  },
  'pattern.among': { en: '{count} of the {cells} cells.', zh: '{cells} 个格子中有 {count} 个。' },
  'pattern.amongFirst': {
    en: '{count} of the first {cells} cells. The table has more.',
    zh: '前 {cells} 个格子中有 {count} 个。表中还有更多格子。',
  },
  'pattern.losing': { en: 'Losing positions', zh: '必败态' },
  'pattern.listed': { en: 'The smallest {count} are listed.', zh: '这里列出最小的 {count} 个。' },
  'pattern.hidden': {
    en: 'A pattern would give the answers away, and they are hidden.',
    zh: '规律会泄露答案，而答案已被隐藏。',
  },

  'pattern.width': { en: 'Cells in a row: {width}', zh: '每行格数：{width}' },
  'pattern.copy': {
    en: 'Copy as a sequence, from {name} = {first}',
    zh: '复制为数列（从 {name} = {first} 起）',
  },

  'sweep.label': { en: 'Sweep', zh: '枚举' },
  'sweep.help': {
    en: 'You can sweep {names}, at most two at once. The rest of the input stays as it is.',
    zh: '可以枚举 {names}，一次最多两个。输入的其余部分不变。',
  },
  'sweep.helpLists': {
    en: 'For all small lists, give their lengths and their items: {lists}.',
    zh: '要枚举所有小列表，请给出长度和各项的范围：{lists}。',
  },
  'sweep.sums': { en: 'sum of {name}', zh: '{name} 的总和' },
  'sweep.ofSum': { en: 'the lists with that sum, side by side', zh: '总和相同的各个列表' },
  'sweep.unknownList': {
    en: '“{token}” cannot range over lists. Name a list of numbers whose length sizes nothing else.',
    zh: '“{token}”无法枚举列表。请写一个数的列表，且它的长度不决定其他输入的长度。',
  },
  'sweep.working': { en: 'Solving every input', zh: '正在逐个求解' },
  'sweep.cellMeans': {
    en: 'A cell is a whole game, on another input.',
    zh: '每个格子是另一组输入下的一整局游戏。',
  },
  'sweep.startFor': { en: 'From the game with {input}.', zh: '来自 {input} 的那一局。' },
  'sweep.open': { en: 'Open this input', zh: '打开这组输入' },
  'sweep.wantedName': { en: 'a name from the input', zh: '输入中的一个名字' },
  'sweep.unknownNumber': {
    en: '“{token}” cannot be swept. Name a number of the input that is not a list’s length, or an item such as a[1]. A whole list takes lists(1..4, 1..6).',
    zh: '无法枚举“{token}”。请写输入中的一个数（不能是列表的长度），或 a[1] 这样的一项。整个列表请用 lists(1..4, 1..6)。',
  },
  'sweep.emptyRange': {
    en: '“{token}” is empty. Put the lower end first.',
    zh: '“{token}”是空的。请把较小的一端写在前面。',
  },
  'sweep.oneOrTwo': {
    en: 'Sweep one list, one number, or two different numbers.',
    zh: '请枚举一个列表、一个数，或两个不同的数。',
  },
  'sweep.tooManyCells': {
    en: 'A sweep can have at most {most} cells. Narrow a range.',
    zh: '一次最多枚举 {most} 个格子，请缩小范围。',
  },
  'sweep.longInput': {
    en: 'Only an input of at most {most} numbers can be swept.',
    zh: '只有不超过 {most} 个数的输入才能枚举。',
  },
  'sweep.onInput': {
    en: 'There is no answer for {input}. {text}',
    zh: '{input} 时没有答案。{text}',
  },
} satisfies Texts;
