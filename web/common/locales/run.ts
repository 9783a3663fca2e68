import type { Texts } from './texts.ts';

/** What the page and the command say of a program that they have run. */
export const runTexts = {
  'run.passed': {
    en: 'Passed: the sample and all {total} cases of the test pack.',
    zh: '通过：样例和测试包的全部 {total} 组数据都正确。',
  },
  'run.wrongAnswer': { en: 'Wrong answer', zh: '答案错误' },
  'run.presentation': { en: 'Presentation error', zh: '格式错误' },
  'run.timeLimit': { en: 'Time limit exceeded', zh: '超出时间限制' },
  'run.crashed': { en: 'Crashed', zh: '运行错误' },
  'run.cannotJudge': { en: 'Cannot be judged here', zh: '无法在这里评测' },

  'run.onSample': { en: 'It fails on the sample already.', zh: '样例就没有通过。' },
  'run.afterSample': {
    en: 'The sample does not show this fault; the test pack does.',
    zh: '样例没有暴露这个问题，测试包暴露了。',
  },
  'run.partOfPack': {
    en: 'The run stopped early, so this counts only {count} of the pack’s {total} cases:',
    zh: '测试提前停止，所以下面只统计了测试包 {total} 组中的 {count} 组：',
  },
  'run.stillRunning': {
    en: 'It was still running after {seconds} s.',
    zh: '运行 {seconds} 秒后仍未结束。',
  },
  'run.endlessOutput': {
    en: 'It printed more than {kilobytes} kB and was stopped. Look for a loop that never ends, such as one that misses the end of the input, or for debugging output.',
    zh: '输出超过 {kilobytes} kB，已被终止。请检查是否有不会结束的循环（例如没有判断输入结束），或忘了删除调试输出。',
  },
  'run.signal': { en: 'It was ended by {signal}.', zh: '程序被信号 {signal} 终止。' },
  'run.status': {
    en: 'It exited with status {status}; judges ask for 0.',
    zh: '程序的退出码是 {status}，而评测机要求为 0。',
  },
  'run.badAddress': {
    en: 'It used memory that is not its own.',
    zh: '程序访问了不属于它的内存。',
  },
  'run.aborted': { en: 'It aborted.', zh: '程序异常中止。' },
  'run.division': { en: 'It divided by zero.', zh: '程序除以了零。' },

  'run.smallest': { en: 'Smallest failing input found', zh: '找到的最小出错输入' },
  'run.budgetSpent': {
    en: 'The search stopped at its budget of {runs} runs or {seconds} s, so a smaller one may exist.',
    zh: '搜索已用完预算（{runs} 次运行或 {seconds} 秒），可能还有更小的输入。',
  },
  'run.severalCases': {
    en: 'It takes {count} cases in one file, so look for something that is not reset between cases.',
    zh: '需要同一个文件中的 {count} 组数据才会出错，请检查各组之间是否有东西没有重置。',
  },
  'run.expected': { en: 'Right output', zh: '正确输出' },
  'run.got': { en: 'Your output', zh: '你的输出' },
  'run.lastWords': { en: 'Its last error messages', zh: '最后的错误信息' },
  'run.nothing': { en: '(nothing)', zh: '（空）' },

  'run.stage.sample': { en: 'Running the sample', zh: '正在运行样例' },
  'run.stage.pack': {
    en: 'Running the test pack: {done} of {total} cases',
    zh: '正在运行测试包：{done} / {total} 组',
  },
  'run.stage.shrink': {
    en: 'Looking for a smaller failing input: run {done}',
    zh: '正在寻找更小的出错输入：第 {done} 次运行',
  },
  'run.doesNotCompile': { en: 'Does not compile', zh: '编译错误' },
  'run.unfit': { en: 'Cannot be run as it is', zh: '无法直接运行' },
  'run.takesNoClass': {
    en: 'This judge takes a whole program, which reads the input and prints the answers. This is only a class.',
    zh: '这道题需要读入输入并输出答案的完整程序，而这只是一个类。',
  },
  'run.noClass': {
    en: 'This must be a method of class Solution: {signature}',
    zh: '它必须是 class Solution 的方法：{signature}',
  },
  'run.noMethod': {
    en: 'Solution lacks the method that the judge calls: {signature}',
    zh: 'Solution 缺少评测机要调用的方法：{signature}',
  },
  'run.otherArguments': {
    en: 'This method takes another number of arguments than the judge gives. It must be: {signature}',
    zh: '这个方法的参数个数与评测机传入的不同。它应当是：{signature}',
  },
  'run.cannotCall': {
    en: 'The judge cannot call the method. It must be public, and be: {signature}',
    zh: '评测机无法调用这个方法。它必须是 public 的，并且形如：{signature}',
  },
  'run.asClass': {
    en: 'Run as on LeetCode: a new Solution for each case, and a call of {name}.',
    zh: '按 LeetCode 的方式运行：每组数据新建一个 Solution 并调用 {name}。',
  },
  'run.asWhole': {
    en: 'Run as a whole program, which reads the input itself.',
    zh: '作为自己读入输入的完整程序运行。',
  },
  'run.wasCut': {
    en: 'As one file the pack took more than {seconds} s, so it was cut into smaller ones. The statement does not say how much one of the judge’s files holds.',
    zh: '整个测试包作为一个文件运行超过了 {seconds} 秒，因此被拆成了较小的文件。题面没有说明评测机的一个文件有多少数据。',
  },
  'run.printedNothing': {
    en: 'It ended normally, and printed nothing.',
    zh: '程序正常结束，但没有任何输出。',
  },
  'run.stackOverflow': { en: 'It ran out of stack.', zh: '程序的栈溢出了。' },
  'run.line': { en: 'Line {line}', zh: '第 {line} 行' },
  'run.wroteToFile': {
    en: 'It wrote to the file {name}, which the judge does not read. Print to standard output.',
    zh: '程序把输出写进了文件 {name}，而评测机不会读取它。请输出到标准输出。',
  },
  'run.readFromFile': {
    en: 'It tried to take its input from the file {name}, which the judge does not have. Read standard input.',
    zh: '程序试图从文件 {name} 读入，而评测机上没有这个文件。请从标准输入读入。',
  },
  'run.outOfBounds': {
    en: 'Index {index} is out of bounds: the array has {length|1 entry|# entries} in that direction.',
    zh: '下标 {index} 越界：数组的这一维只有 {length} 个元素。',
  },
  'run.sharedRows': {
    en: 'The rows of {name} are all one and the same list, as [[0] * n] * n makes them. Write [[0] * n for _ in range(n)].',
    zh: '{name} 的各行其实是同一个列表（[[0] * n] * n 会造成这种情况）。请写成 [[0] * n for _ in range(n)]。',
  },
  'run.callsItself': {
    en: '{call} calls itself, so the recursion never ends.',
    zh: '{call} 调用了它自己，所以递归永不结束。',
  },
  'run.callsItselfThrough': {
    en: '{call} calls itself by way of {chain}, so the recursion never ends.',
    zh: '{call} 经由 {chain} 又调用了它自己，所以递归永不结束。',
  },
  'run.runsAway': {
    en: 'The recursion passes every base case. It goes {chain}, and was stopped at {last}.',
    zh: '递归越过了所有边界情形：{chain}，直到 {last} 才被终止。',
  },
  'run.again': {
    en: 'The same call is worked out again and again: {call}, {times} times before the count was stopped. No memo remembers it.',
    zh: '同一个调用被反复计算：在停止计数之前，{call} 已算了 {times} 次。没有任何记忆化记住它。',
  },
  'run.againValue': {
    en: 'The same call is worked out again and again: {call}, {times} times before the count was stopped, and it gave {value} each time. No memo remembers it.',
    zh: '同一个调用被反复计算：在停止计数之前，{call} 已算了 {times} 次，每次都得到 {value}。没有任何记忆化记住它。',
  },
  'run.againZero': {
    en: 'The same call is worked out again and again: {call}, {times} times before the count was stopped, and it gave {value} each time. No memo remembers it. If yours takes {value} for “not worked out yet”, that may be why.',
    zh: '同一个调用被反复计算：在停止计数之前，{call} 已算了 {times} 次，每次都得到 {value}。没有任何记忆化记住它。如果你用 {value} 表示“还没算过”，这可能就是原因。',
  },
  'run.callsUnfollowed': {
    en: 'Its calls could not be followed, since it does not compile with the code that counts them.',
    zh: '无法跟踪它的调用：加入计数代码后程序无法编译。',
  },
  'run.firstWrongEntry': {
    en: 'The first wrong cell is {name}. It holds {theirs} and should hold {right}, {meaning:text}.',
    zh: '第一个错误的格子是 {name}：它是 {theirs}，应当是 {right}，即{meaning:text}。',
  },
  'run.firstWrongCall': {
    en: 'The first wrong call is {name}. It gives {theirs} and should give {right}, {meaning:text}.',
    zh: '第一个错误的调用是 {name}：它返回 {theirs}，应当返回 {right}，即{meaning:text}。',
  },
  'run.meaning.margin': { en: 'the margin of the player to move', zh: '轮到的一方的分差' },
  'run.meaning.marginOfOther': {
    en: 'the margin of the player who is not to move',
    zh: '未轮到的一方的分差',
  },
  'run.meaning.total': { en: 'the total of the player to move', zh: '轮到的一方的总分' },
  'run.meaning.totalOfOther': {
    en: 'the total of the player who is not to move',
    zh: '未轮到的一方的总分',
  },
  'run.meaning.outcome': {
    en: 'which says whether the player to move wins',
    zh: '轮到的一方是否获胜',
  },
  'run.meaning.outcomeOfOther': {
    en: 'which says whether the player who is not to move wins',
    zh: '未轮到的一方是否获胜',
  },
  'run.meaning.grundy': { en: 'the Grundy value', zh: 'SG 值' },
  'run.wrongEntries': {
    en: '{count|1 entry is|# entries are} wrong, of {compared} compared.',
    zh: '比较了 {compared} 项，其中 {count} 项有误。',
  },
  'run.tableIsRight': {
    en: '{compared|The one entry|All # entries} of {name} that could be compared {compared|is|are} right.',
    zh: '{name} 中可以比较的 {compared} 项都正确。',
  },
  'run.startIsRight': {
    en: 'The entry for the start is right, so look at how the answer is taken from it.',
    zh: '起始状态对应的项是正确的，请检查答案是如何从表中得出的。',
  },
  'run.tableTooLarge': {
    en: 'This input has no table, or one too large to compare with your program’s.',
    zh: '这个输入没有 DP 表，或者表太大，无法与你的程序比较。',
  },
  'run.tableUnread': {
    en: 'Its arrays could not be read: with the code that reads them, it did not compile or did not run as before.',
    zh: '无法读取它的数组：加入读取代码后，程序无法编译或运行结果与之前不同。',
  },
  'run.noTable': {
    en: 'None of its arrays could be matched with this game’s table, so no cell is marked.',
    zh: '它的数组都无法与这个游戏的 DP 表对应，因此没有标出任何格子。',
  },
  'run.noArrays': {
    en: 'It left no array or recursive call that can be read.',
    zh: '程序没有留下可读取的数组或递归调用。',
  },
  'run.stage.cause': { en: 'Looking for the cause', zh: '正在寻找原因' },
} satisfies Texts;
