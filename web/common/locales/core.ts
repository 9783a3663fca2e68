import type { Texts } from './texts.ts';

/** Reading input, and explaining cells in any game. */
export const coreTexts = {
  'read.place': {
    en: 'Line {line}, column {column}: {text}',
    zh: '第 {line} 行第 {column} 列：{text}',
  },
  'read.notANumber': {
    en: '“{token}” is not a number. Use whole numbers from {low:limit} to {high:limit}.',
    zh: '“{token}”不是数字。请输入 {low:limit} 到 {high:limit} 之间的整数。',
  },
  'read.fraction': {
    en: '“{token}” is not a whole number. Use whole numbers from {low:limit} to {high:limit}.',
    zh: '“{token}”不是整数。请输入 {low:limit} 到 {high:limit} 之间的整数。',
  },
  'read.outOfRange': {
    en: '“{token}” is out of range. Use whole numbers from {low:limit} to {high:limit}.',
    zh: '“{token}”超出范围。请输入 {low:limit} 到 {high:limit} 之间的整数。',
  },
  'read.doubtfulCommas': {
    en: '“{token}” is ambiguous: its marks may separate numbers or mark thousands.',
    zh: '“{token}”有歧义：其中的符号可能是分隔符，也可能是千位分隔符。',
  },
  'read.heading': { en: 'Skipped the heading “{token}”.', zh: '已跳过标题“{token}”。' },
  'read.moreHeadings': {
    en: 'Skipped {count|1 more line|# more lines} above the input, from “{token}” on.',
    zh: '还跳过了输入上方的 {count} 行（从“{token}”开始）。',
  },
  'read.garbledHeading': {
    en: 'Skipped a heading that is not UTF-8 text.',
    zh: '已跳过一行不是 UTF-8 文本的标题。',
  },
  'read.notUtf8': {
    en: 'The file is not UTF-8, so its numbers cannot be read. Save it as UTF-8: in Notepad, choose Save As and then that encoding.',
    zh: '文件不是 UTF-8 编码，无法读取其中的数字。请另存为 UTF-8：在记事本中选择“另存为”，再选该编码。',
  },
  'read.afterList': {
    en: 'Ignored what follows the list, from “{token}” on.',
    zh: '已忽略列表之后的内容（从“{token}”开始）。',
  },
  'read.severalLists': {
    en: 'A second list starts at “{token}”. These look like several games, but are read as one.',
    zh: '从“{token}”开始是另一个列表。它们像是多局游戏，但目前被当作一局。',
  },
  'read.maybeThousands': {
    en: '“{token}” is read as {value}. If it belongs to a number with thousands marks, remove them.',
    zh: '“{token}”被读作 {value}。如果它属于带千位分隔符的数，请去掉分隔符。',
  },
  'read.judgesFile': {
    en: 'This looks like a judge’s file ({title}), but all its numbers are read as one game.',
    zh: '这像是评测输入文件（{title}），但目前其中所有的数都被当作一局游戏。',
  },
  'read.doubtfulField': {
    en: '{field:text}: “{token}” is ambiguous. Write one number, with no thousands marks.',
    zh: '{field:text}：“{token}”有歧义。请只写一个数，不要加千位分隔符。',
  },
  'read.leadingCount': {
    en: 'The first line, “{token}”, looks like a count, but is read as part of the game.',
    zh: '第一行“{token}”像是数字的个数，但目前被当作游戏中的数。',
  },
  'read.repeated': {
    en: '“{count} × {value}” is read as {count|one number|# numbers}, each {value}.',
    zh: '“{count} × {value}”已读作 {count} 个 {value}。',
  },
  'read.tooMany': {
    en: '“{token}” is one number too many: this game takes at most {most:limit}.',
    zh: '“{token}”是多余的：本游戏最多 {most:limit} 个数。',
  },
  'read.tooFew': {
    en: 'Enter at least {least|one number|# numbers}.',
    zh: '请至少输入 {least} 个数。',
  },
  'read.field': {
    en: '{field:text}: “{token}” is not a whole number from {low:limit} to {high:limit}.',
    zh: '{field:text}：“{token}”不是 {low:limit} 到 {high:limit} 之间的整数。',
  },
  'read.fieldTooLong': {
    en: '{field:text}: there is room for at most {most:limit} numbers.',
    zh: '{field:text}：最多只能有 {most:limit} 个数。',
  },
  'read.incomplete': {
    en: 'The input ends too soon. Enter {inputs}, in this order.',
    zh: '输入不完整。请依次输入 {inputs}。',
  },
  'read.cutShort': {
    en: '{missing|1 number is|# numbers are} missing. Enter {inputs}, in this order.',
    zh: '缺少 {missing} 个数。请依次输入 {inputs}。',
  },
  'read.surplus': {
    en: '“{token}” is one number too many. Enter {inputs}, in this order, and nothing more.',
    zh: '“{token}”是多余的。请依次输入 {inputs}，不要多写。',
  },
  'read.unclosedList': {
    en: 'The bracket that opens the list {name} is never closed.',
    zh: '列表 {name} 的括号没有闭合。',
  },
  'read.nestedList': {
    en: 'Numbers and lists are mixed here. Write each list {name} in one pair of brackets, with only numbers inside.',
    zh: '这里数字和列表混在了一起。每个列表 {name} 请写在一对括号里，里面只放数字。',
  },
  'read.listLength': {
    en: 'The list {name} must hold from {low:limit} to {high:limit} numbers.',
    zh: '列表 {name} 应有 {low:limit} 到 {high:limit} 个数。',
  },
  'read.fileTooLarge': {
    en: 'The file is larger than 64 MB, the most that can be read.',
    zh: '文件超过了 64 MB 的上限。',
  },
  'read.unknownGame': { en: 'There is no game “{id}”.', zh: '没有名为“{id}”的游戏。' },
  'read.unknownFormat': { en: 'There is no format “{id}”.', zh: '没有名为“{id}”的格式。' },

  'generator.count': { en: 'How many', zh: '个数' },
  'generator.low': { en: 'From', zh: '最小值' },
  'generator.high': { en: 'To', zh: '最大值' },
  'generator.seed': { en: 'Seed', zh: '种子' },

  'judge.inCase': {
    en: '{text} Solving stopped at case {inCase}.',
    zh: '{text}求解停在第 {inCase} 组。',
  },
  'judge.empty': { en: 'The input has no numbers.', zh: '输入中没有数字。' },
  'judge.badCaseCount': {
    en: '“{token}” cannot be the number of cases, which is from {low:limit} to {high:limit}.',
    zh: '“{token}”不能作为数据组数，组数应在 {low:limit} 到 {high:limit} 之间。',
  },
  'judge.badCount': {
    en: '“{token}” cannot be a case’s count of numbers, which is from {low:limit} to {high:limit}.',
    zh: '“{token}”不能作为一组数据的个数，个数应在 {low:limit} 到 {high:limit} 之间。',
  },
  'judge.caseMissing': {
    en: 'Case {case} is missing: the input ends before its numbers begin.',
    zh: '缺少第 {case} 组数据：输入提前结束了。',
  },
  'judge.cutShort': {
    en: 'Case {case} is cut short: {missing|1 number is|# numbers are} missing.',
    zh: '第 {case} 组数据不完整：缺少 {missing} 个数。',
  },
  'judge.listMissing': {
    en: 'Case {case} is cut short: the list {name} is missing.',
    zh: '第 {case} 组数据不完整：缺少列表 {name}。',
  },
  'judge.badLength': {
    en: 'The list {name} cannot have that length: it holds from 0 to {most:limit} numbers.',
    zh: '列表 {name} 的长度不合法：只能有 0 到 {most:limit} 个数。',
  },
  'judge.unevenLayout': {
    en: 'From “{token}” on, case {case} is not broken into lines as the cases before it are. The file may be in the original judge’s layout, which differs from this format’s. Write every case as the sample does.',
    zh: '从“{token}”起，第 {case} 组的分行方式与前面各组不同。这份文件可能是原题的格式，而它与这里的格式不同。请按样例的格式书写每组数据。',
  },
  'judge.noFinalZero': {
    en: 'The input has no final 0, which the judge’s has.',
    zh: '输入末尾缺少评测数据应有的 0。',
  },
  'judge.trailingData': {
    en: 'Ignored the data after the last case, from “{token}” on.',
    zh: '已忽略最后一组之后的数据（从“{token}”开始）。',
  },
  'judge.sampleOutput': {
    en: 'Ignored “{token}” and what follows it: that is the sample’s output.',
    zh: '已忽略“{token}”及其后的内容：那是样例的输出。',
  },
  'judge.notInput': {
    en: 'Ignored {lines|the text|# lines} from “{token}” on: that is not input.',
    zh: '已忽略从“{token}”开始的 {lines} 行：那不是输入。',
  },
  'judge.moreNotInput': {
    en: 'Also ignored “{token}”, and any other prose or comment further down.',
    zh: '还忽略了“{token}”以及后面其他的说明文字和注释。',
  },
  'judge.furtherInputs': {
    en: 'Only the first input was read. Ignored {count|1 more|# more}, from “{token}” on: give one at a time.',
    zh: '只读取了第一份输入，已忽略从“{token}”开始的另外 {count} 份。请每次给出一份。',
  },
  'judge.outputTooLarge': {
    en: 'The answers pass 256 MB before case {case}. Split the input.',
    zh: '在第 {case} 组之前，答案已超过 256 MB。请拆分输入。',
  },
  'judge.pastCases': {
    en: '{token} cases are more than the judge’s limit of {high:limit}.',
    zh: '{token} 组数据超过了题目的上限 {high:limit}。',
  },
  'judge.pastCount': {
    en: 'Case {case} has {token} numbers; the judge’s limits are {low:limit} to {high:limit}.',
    zh: '第 {case} 组有 {token} 个数；题目的范围是 {low:limit} 到 {high:limit}。',
  },
  'judge.pastParameter': {
    en: 'Case {case} sets {token}; the judge’s limits are {low:limit} to {high:limit}.',
    zh: '第 {case} 组的参数为 {token}；题目的范围是 {low:limit} 到 {high:limit}。',
  },
  'judge.pastValues': {
    en: 'Case {case} holds {token}; the judge’s values go from {low:limit} to {high:limit}.',
    zh: '第 {case} 组含有 {token}；题目的取值范围是 {low:limit} 到 {high:limit}。',
  },

  'table.closedForm': {
    en: 'This table is too large to fill, so its cells come from the closed form.',
    zh: '这张表太大，无法逐格填写，格子的值由通项公式得出。',
  },
  'table.tooLarge': {
    en: 'The answer is exact, but there is no table past {most:limit} numbers: it would not fit in a browser’s memory.',
    zh: '答案是精确的，但超过 {most:limit} 个数就不再绘制表格：浏览器的内存放不下。',
  },

  'layer.margin': { en: 'Margin', zh: '分差' },
  'layer.total': { en: 'Mover’s total', zh: '先手总分' },
  'layer.outcome': { en: 'Win or loss', zh: '胜负' },
  'layer.grundy': { en: 'Grundy value', zh: 'SG 值' },

  'recurrence.margin': {
    en: 'margin({state}) = max({terms}) = {value}',
    zh: '分差({state}) = max({terms}) = {value}',
  },
  'recurrence.total': {
    en: 'total({state}) = {sum} - min({terms}) = {value}',
    zh: '总分({state}) = {sum} - min({terms}) = {value}',
  },
  'recurrence.fromTotal': {
    en: 'margin({row},{column}) = 2 × {total:signed} - {sum:signed} = {value}',
    zh: '分差({row},{column}) = 2 × {total:signed} - {sum:signed} = {value}',
  },
  'recurrence.grundy': {
    en: 'Grundy value = mex({terms}) = {value}',
    zh: 'SG = mex({terms}) = {value}',
  },
  'recurrence.win': {
    en: 'W, because some move reaches an L cell',
    zh: '必胜态：存在一步走到必败态',
  },
  'recurrence.loss': {
    en: 'L, because every move reaches a W cell',
    zh: '必败态：每一步都走到必胜态',
  },
  'recurrence.noMove': { en: 'L, because there is no move', zh: '必败态：无法行动' },
  'term.score': {
    en: '{from} - {theirs:signed} = {worth}',
    zh: '{from} - {theirs:signed} = {worth}',
  },
  'term.grundy': { en: 'reaches Grundy value {theirs}', zh: '到达 SG 值 {theirs}' },
  'term.wins': { en: 'wins', zh: '到达必败态，获胜' },
  'term.loses': { en: 'loses', zh: '到达必胜态，落败' },
} satisfies Texts;
