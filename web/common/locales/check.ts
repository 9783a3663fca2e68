import type { Texts } from './texts.ts';

/** Diagnoses of a student's output or table. */
export const checkTexts = {
  'check.passed': {
    en: '{cases|The one case is|All # cases are} right. That does not guarantee Accepted: the judge has other tests.',
    zh: '全部 {cases} 组都正确。这不保证 Accepted：评测机还有别的数据。',
  },
  'check.wrong': {
    en: 'Wrong answer on {wrong} of {cases|1 case|# cases}.',
    zh: '答案错误：{cases} 组中有 {wrong} 组不对。',
  },
  'check.passedTogether': {
    en: 'All {cases} cases are right, read as outputs that ran together: the program prints no final line break. That does not guarantee Accepted.',
    zh: '各次运行的输出连在了一起（程序末尾没有换行），分开来读，全部 {cases} 组都正确。这不保证 Accepted。',
  },
  'check.presentation': {
    en: 'No value is wrong, but the presentation is, and the judge rejects that too.',
    zh: '数值没有错，但输出格式不对，评测机同样不会通过。',
  },
  'check.empty': {
    en: 'Nothing was printed. The program may have crashed, run out of time, or sent its output to a file.',
    zh: '没有任何输出。程序可能崩溃、超时，或把输出写进了文件。',
  },
  'check.stops': {
    en: 'The output stops early: {answers|1 answer|# answers} for {cases} cases, right so far.',
    zh: '输出提前结束：{cases} 组数据只有 {answers} 个答案，已有的都正确。',
  },
  'check.stopsWrong': {
    en: 'The output stops early: {answers|1 answer|# answers} for {cases} cases, {wrong} of them wrong.',
    zh: '输出提前结束：{cases} 组数据只有 {answers} 个答案，其中 {wrong} 个不对。',
  },
  'check.skips': {
    en: 'Some cases have no answer: {answers|1 answer|# answers} for {cases} cases, {wrong} of them wrong.',
    zh: '有的数据没有答案：{cases} 组数据只有 {answers} 个答案，其中 {wrong} 个不对。',
  },
  'check.unreadable': {
    en: '{unread|1 line could not be read as an answer|# lines could not be read as answers}, so only {answers} of {cases|1 case|# cases} could be checked.',
    zh: '有 {unread} 行无法读作答案，因此 {cases} 组中只检查了 {answers} 组。',
  },
  'check.endless': {
    en: 'The output never ends: it goes on long after the {cases|one case|# cases}. The program may miss the end of its input, or print inside an endless loop.',
    zh: '输出没有尽头：{cases} 组数据之后仍在继续。程序可能没有判断输入结束，或在死循环中输出。',
  },
  'check.surplus': {
    en: 'There are more answers than cases: {lines} lines for {cases|1 case|# cases}. The right answers are among them, in order.',
    zh: '答案比数据多：{cases} 组数据有 {lines} 行输出，其中按顺序含有正确答案。',
  },
  'check.otherInput': {
    en: 'The output has {lines} lines for {cases|1 case|# cases}. It belongs to another input, or is full of debug prints; its values were not judged.',
    zh: '{cases} 组数据却有 {lines} 行输出。它属于另一份输入，或混有大量调试输出；其中的数值未作评判。',
  },
  'check.samplesOutput': {
    en: 'This is the sample’s output, and the input is another one, of {cases} cases. Run the program on this input.',
    zh: '这是样例的输出，而当前输入是另一份（共 {cases} 组）。请用这份输入运行程序。',
  },
  'check.unparted': {
    en: 'There is one line for {cases} cases. Either the outputs ran together and not all are right, or only one run printed. Part them and check again.',
    zh: '{cases} 组数据只有一行输出：可能是各次输出连在了一起且不全对，也可能只有一次运行有输出。请把它们分开后再检查。',
  },
  'check.howToPart': {
    en: 'This loop runs each file in turn, and ends each output with a line break:',
    zh: '下面的循环依次运行每个文件，并在每次输出之后换行：',
  },
  'check.wordCount': {
    en: 'Line {line}, “{got}”, has {count|1 item|# items} where an answer such as “{expected}” has {wanted}.',
    zh: '第 {line} 行“{got}”有 {count} 项，而“{expected}”这样的答案只应有 {wanted} 项。',
  },
  'check.notAnAnswer': {
    en: 'Line {line}, “{got}”, is not an answer such as “{expected}”.',
    zh: '第 {line} 行“{got}”不是“{expected}”这样的答案。',
  },
  'check.firstUnanswered': {
    en: 'The first case with no answer is case {case}: {input}. If the program crashed or ran out of time, it did so there or, with its output buffered, later.',
    zh: '第一组没有答案的是第 {case} 组：{input}。如果程序崩溃或超时，就发生在这一组；若输出有缓冲，也可能在其后。',
  },
  'check.zeroMemo': {
    en: 'Case {case} is a long row of zeros. A memo that takes 0 for “not computed” never finishes it: mark the visited cells apart.',
    zh: '第 {case} 组是一长串 0。若记忆化用 0 表示“未计算”，就永远算不完：请另用标记记录是否访问过。',
  },
  'check.allSame': {
    en: 'Every answer is the same: “{got}”.',
    zh: '所有答案都一样：“{got}”。',
  },
  'check.constant': {
    en: 'No bug is named for that. Check that the program reads each case and prints what it computes.',
    zh: '这种情况无法指出具体错误。请检查程序是否读入了每组数据，并输出了计算结果。',
  },
  'check.tooFewAnswers': {
    en: 'There are too few answers to name a bug. The test pack gives enough.',
    zh: '答案太少，不足以指出具体错误。请改用测试数据包。',
  },
  'check.sampled': {
    en: 'To save time, the known mistakes were not tried on {count|1 of the cases|# of the cases}.',
    zh: '为节省时间，有 {count} 组数据没有比对已知错误。',
  },
  'check.notUtf8': {
    en: 'The output is not UTF-8 text. Save it as UTF-8.',
    zh: '输出不是 UTF-8 文本。请以 UTF-8 编码保存。',
  },
  'check.tooManyCases': {
    en: 'The input has more than {cases:limit} cases, the most that can be checked at once.',
    zh: '输入超过 {cases:limit} 组，一次最多只能检查这么多。',
  },
  'check.answersTooLarge': {
    en: 'The answers to the first {cases} cases already pass 64 MB, the most that an output may hold. Check fewer cases at a time.',
    zh: '前 {cases} 组的答案已超过输出的上限 64 MB。请分批检查。',
  },
  'check.extraLine': {
    en: 'Line {line}, “{got}”, is an extra line. Remove debug prints, and print one answer for each case.',
    zh: '第 {line} 行“{got}”是多余的。请删除调试输出，每组只输出一个答案。',
  },
  'check.oneLine': {
    en: 'The answers are all on one line. End each with a line break.',
    zh: '所有答案都在同一行。每个答案之后应换行。',
  },
  'check.blankLine': {
    en: 'Line {line} of the output is blank. It is ignored here; a judge may call it a Presentation Error.',
    zh: '输出的第 {line} 行是空行。这里忽略它，但评测机可能判为格式错误。',
  },
  'check.layout': {
    en: 'Line {line} of the output is spaced or broken differently from the right one. It is ignored here; a judge may call it a Presentation Error.',
    zh: '输出第 {line} 行的空格或换行与正确输出不同。这里忽略它，但评测机可能判为格式错误。',
  },
  'check.lookalike': {
    en: 'Case {case} has a look-alike character, “{character}”, such as a full-width mark or a Unicode minus or space: “{got}” should be “{expected}”.',
    zh: '第 {case} 组含有形似的字符“{character}”（如全角符号、Unicode 减号或空格）：“{got}”应为“{expected}”。',
  },
  'check.otherToken': {
    en: 'Line {line} has “{got}” where case {case} should have “{expected}”.',
    zh: '第 {line} 行是“{got}”，而第 {case} 组此处应为“{expected}”。',
  },
  'check.extraToken': {
    en: 'Line {line} has “{got}” where the output should end, after case {case}.',
    zh: '输出应在第 {case} 组之后结束，但第 {line} 行还有“{got}”。',
  },
  'check.missingToken': {
    en: 'The output ends at line {line}, where case {case} should have “{expected}”.',
    zh: '输出在第 {line} 行结束，而第 {case} 组此处应有“{expected}”。',
  },
  'check.letterCase': {
    en: 'Case {case} has the wrong letter case: “{got}” should be “{expected}”.',
    zh: '第 {case} 组大小写不对：“{got}”应为“{expected}”。',
  },
  'check.label': {
    en: 'Case {case} has the wrong label: “{got}” should be “{expected}”.',
    zh: '第 {case} 组的前缀不对：“{got}”应为“{expected}”。',
  },
  'check.fromZero': {
    en: 'Case {case} is numbered from 0: “{got}” should be “{expected}”.',
    zh: '第 {case} 组从 0 开始编号：“{got}”应为“{expected}”。',
  },
  'check.numbering': {
    en: 'Case {case} has the wrong number: “{got}” should be “{expected}”.',
    zh: '第 {case} 组的编号不对：“{got}”应为“{expected}”。',
  },
  'check.spelling': {
    en: 'Case {case} is not written as the judge writes it: “{got}” should be “{expected}”.',
    zh: '第 {case} 组的写法与评测机不同：“{got}”应为“{expected}”。',
  },
  'check.noSuspect': {
    en: 'No known mistake gives all of these outputs.',
    zh: '没有哪种已知错误能解释全部输出。',
  },
  'check.notModelled': {
    en: 'The known mistakes were not tried, because the input is past the judge’s limits.',
    zh: '输入超出了题目的限制，因此没有比对已知错误。',
  },
  'check.first': { en: 'First wrong case', zh: '第一组错误' },
  'check.smallest': { en: 'Smallest wrong case', zh: '最小的错误数据' },
  'check.case': { en: 'Case {number}', zh: '第 {number} 组' },
  'check.wrongCase': {
    en: '{title}: Case {number}, input {input}: expected {expected}, got {got}.',
    zh: '{title}：第 {number} 组，输入 {input}：应为 {expected}，实际为 {got}。',
  },
  'check.suspect': {
    en: 'Your output is consistent with {code:text}.',
    zh: '你的输出符合这种错误：{code:text}。',
  },
  'check.witness': {
    en: 'On this input the last answer should be {right}, and that mistake gives {wrong}:',
    zh: '对下面的输入，最后一个答案应为 {right}，而这种错误会得到 {wrong}：',
  },

  'audit.notPlain': {
    en: '“{token}” is not a plain integer, so scanf would not read it.',
    zh: '“{token}”不是普通整数，scanf 无法读入。',
  },
  'audit.leftOver': {
    en: '“{token}” is left over after the last case.',
    zh: '最后一组之后还多出了“{token}”。',
  },
  'audit.noCases': {
    en: 'The file has no case.',
    zh: '文件中没有任何一组数据。',
  },
  'audit.untidy': {
    en: 'Case {case} breaks the statement’s other conditions on its numbers, such as being distinct.',
    zh: '第 {case} 组不满足题面对数字的其他要求（例如互不相同）。',
  },

  'grid.right': {
    en: '{compared|The one cell compared is|All # cells compared are} right.',
    zh: '比较的 {compared} 个格子全部正确。',
  },
  'grid.wrong': {
    en: '{count|1 cell differs|# cells differ}, of {compared}. The earliest in fill order is {cell}: start there.',
    zh: '{compared} 个格子中有 {count} 个不同。按填表顺序最早出错的是 {cell}，请从它查起。',
  },
  'grid.incomplete': {
    en: 'The table is incomplete: it lacks {cell}, which the answer rests on. No difference shows in the {compared} that could be compared.',
    zh: '表不完整：缺少 {cell}，而答案依赖于它。能比较的 {compared} 个格子没有差异。',
  },
  'grid.otherCase': {
    en: 'Not checked: most of the print lies outside this case’s table, so it may be for another case, or hold values left over from one. No difference shows in the {compared} compared.',
    zh: '未能核对：这份输出大部分在这一组的表之外，可能属于另一组数据，或留有别组的旧值。已比较的 {compared} 格中没有差异。',
  },
  'grid.mostlyOutside': {
    en: 'Most of the print lies outside this case’s table, so it may be for another case.',
    zh: '这份输出大部分在这一组的表之外，可能属于另一组数据。',
  },
  'grid.noneCompared': {
    en: 'No entry stands for a cell when it is read this way.',
    zh: '按这种方式读取时，没有任何一项对应表中的格子。',
  },
  'grid.ignoredBase': {
    en: '{count|1 base case was|# base cases were} not compared: a program may return them without storing them.',
    zh: '有 {count} 个边界状态未比较：程序可以直接返回它们而不存表。',
  },
  'grid.ignoredUnvisited': {
    en: '{count|1 entry was|# entries were} not compared: they are missing or unset, and a memoised program need not visit them.',
    zh: '有 {count} 项未比较：它们缺失或未赋值，而记忆化程序不必访问它们。',
  },
  'grid.ignoredOutside': {
    en: '{count|1 entry was|# entries were} ignored as outside this case’s table: padding, labels or an answer line.',
    zh: '有 {count} 项在这组数据的表之外（占位、标号或答案行），已忽略。',
  },
  'grid.missing': {
    en: '{count|1 entry is|# entries are} missing or unset.',
    zh: '有 {count} 项缺失或未赋值。',
  },
  'grid.unlessUnstored': {
    en: 'Every base case holds 0. If your program never stores them, the first wrong cell is {cell} instead.',
    zh: '所有边界状态都是 0。如果程序本来就不存它们，那么最早出错的是 {cell}。',
  },
  'grid.rightIfUnstored': {
    en: 'Only base cases differ, and all hold 0. If your program never stores them, the table is right.',
    zh: '只有边界状态不同，且都是 0。如果程序本来就不存它们，这张表就是对的。',
  },
  'grid.rightIfUnvisited': {
    en: 'Each difference is a 0 where the answer does not need the cell. If your program never visited those, the table is right: print -1 for them to be sure.',
    zh: '不同之处都是 0，且答案用不到这些格子。如果程序没有访问过它们，这张表就是对的：可以对未访问的格子输出 -1 来确认。',
  },
  'grid.readAs': {
    en: 'Read as: {convention}.',
    zh: '读取方式：{convention}。',
  },
  'grid.linesMore': { en: '{count|1 extra line|# extra lines}', zh: '多出 {count} 行' },
  'grid.linesFewer': { en: 'without the first line', zh: '缺少第一行' },
  'grid.entriesMore': {
    en: '{count|1 extra entry|# extra entries} a line',
    zh: '每行多出 {count} 项',
  },
  'grid.entriesFewer': { en: 'without the first entry of each line', zh: '每行缺少第一项' },
  'grid.rival': {
    en: 'A table this small has another reading ({convention}): {verdict}',
    zh: '这么小的表还有另一种读法（{convention}）：{verdict}',
  },
  'grid.square': {
    en: 'square',
    zh: '方形',
  },
  'grid.triangular': {
    en: 'triangular',
    zh: '三角形',
  },
  'grid.transposed': {
    en: 'square, transposed',
    zh: '方形（转置）',
  },
  'grid.list': {
    en: 'a list in fill order',
    zh: '按填表顺序排列',
  },
  'grid.byLength': {
    en: 'by length, dp[len][l]',
    zh: '按长度，dp[len][l]',
  },
  'grid.none': {
    en: 'one value',
    zh: '一个值',
  },
  'grid.moverFirst': {
    en: 'a pair, the mover’s first',
    zh: '一对值，行动方在前',
  },
  'grid.moverSecond': {
    en: 'a pair, the mover’s second',
    zh: '一对值，行动方在后',
  },
  'grid.twice': {
    en: 'the mover’s, for each turn',
    zh: '每个回合各一个行动方的值',
  },
  'grid.lastLine': {
    en: 'Skipped the last line, “{token}”.',
    zh: '已跳过最后一行“{token}”。',
  },
  'grid.unindexed': {
    en: '{count|1 value was|# values were} ignored, because the others name their cells and they do not.',
    zh: '其他值都写明了下标，有 {count} 个没有写明，已忽略。',
  },
  'grid.elided': {
    en: '“{token}” stands for entries that were left out. Print them all; in numpy, use print(dp.tolist()).',
    zh: '“{token}”表示有内容被省略。请完整输出；numpy 可用 print(dp.tolist())。',
  },
  'grid.tooManyVariables': {
    en: 'A printed table can be checked for one or two variables, and this game’s states have more.',
    zh: '只能检查一维或二维的表，而这个游戏的状态多于两个变量。',
  },
  'grid.empty': { en: 'The pasted table has no values.', zh: '粘贴的表格中没有数值。' },
  'grid.tooLarge': {
    en: 'The table has more than {most} entries. Print it for a smaller case.',
    zh: '表格超过了 {most} 个值，请换一组较小的数据再输出。',
  },
  'grid.notAnEntry': {
    en: '“{token}” is no table entry. Print a row on each line: whole numbers, or W and L in a win table.',
    zh: '“{token}”不是表格中的值。请每行输出表的一行：整数，胜负表也可用 W 和 L。',
  },
} satisfies Texts;
