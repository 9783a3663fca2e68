import type { Texts } from '../texts.ts';

/** The tools of the Judge view. */
export const judgeTexts = {
  'judge.format': { en: 'Format', zh: '题目格式' },
  'judge.input': { en: 'Input file', zh: '输入文件' },
  'judge.dropHint': { en: 'Paste it here, or drop a file', zh: '粘贴到这里，或拖入文件' },
  'judge.sample': { en: 'Use the sample', zh: '使用样例' },
  'judge.openFile': { en: 'Open it in Judge', zh: '在“评测”中打开' },
  'judge.tools': { en: 'Tools', zh: '工具' },
  'judge.output': { en: 'Expected output', zh: '标准输出' },
  'judge.copy': { en: 'Copy', zh: '复制' },
  'judge.download': { en: 'Download', zh: '下载' },
  'judge.cases': {
    en: '{count|1 case|# cases}: choose one to open its table',
    zh: '共 {count} 组：点击可查看它的 DP 表',
  },
  'judge.outputCut': {
    en: 'Only the start is shown. Copy and Download give all of it.',
    zh: '这里只显示开头部分，复制和下载的是完整内容。',
  },
  'judge.inHand': { en: 'What you have', zh: '你手头有什么' },
  'inHand.program': { en: 'My program', zh: '我的程序' },
  'inHand.printed': { en: 'An output or table', zh: '输出或 DP 表' },
  'inHand.file': { en: 'A test file', zh: '测试文件' },
  'tool.answers': { en: 'Answers', zh: '答案' },
  'tool.check': { en: 'Check my output', zh: '检查我的输出' },
  'tool.pack': { en: 'Test pack', zh: '测试数据包' },
  'tool.table': { en: 'Check my table', zh: '检查我的 DP 表' },
  'tool.audit': { en: 'For setters', zh: '出题人工具' },

  'output.yours': { en: 'Your program’s output', zh: '你的程序的输出' },
  'output.intro': {
    en: 'Run your program on this input and paste what it prints. No failing input yet? Get the test pack.',
    zh: '用这份输入运行你的程序，然后粘贴它的输出。还没有出错的数据？试试测试数据包。',
  },
  'output.input': { en: 'Input', zh: '输入' },
  'output.expected': { en: 'Expected', zh: '应为' },
  'output.got': { en: 'Got', zh: '实际为' },
  'output.openTable': { en: 'Open its table', zh: '查看它的 DP 表' },
  'output.checkTable': { en: 'Compare my table for it', zh: '核对我这一组的 DP 表' },

  'pack.intro': {
    en: 'A valid input for this judge, smallest cases first, then edge and largest cases, then small ones again to expose leftover state. Passing it does not guarantee Accepted.',
    zh: '一份符合题目限制的输入：先是最小的数据，再是边界和最大的数据，最后再来一些小数据以暴露未清空的状态。通过它并不保证 Accepted。',
  },
  'pack.zipIntro': {
    en: 'This judge has one case a file, so the pack is a zip. Run your program on each file. Then give all the outputs at once, as files or as one text.',
    zh: '本题每个文件只有一组数据，所以数据包是 zip。请对每个文件运行程序，再把所有输出一次交回：可以是多个文件，也可以合成一份。',
  },
  'pack.overflow': {
    en: 'Include sums that overflow 32 bits (the statement gives no value range)',
    zh: '包含和超出 32 位的数据（题面没有给出取值范围）',
  },
  'pack.badSeed': { en: 'The seed must be a whole number.', zh: '种子必须是整数。' },
  'pack.downloadInput': { en: 'Download the input', zh: '下载输入' },
  'pack.downloadAnswers': { en: 'Download its answers', zh: '下载答案' },
  'pack.downloadZip': { en: 'Download the zip', zh: '下载 zip' },
  'pack.use': { en: 'Check my output for this pack', zh: '检查我对这份数据的输出' },
  'pack.name': { en: 'Test pack, seed {seed}', zh: '测试数据包，种子 {seed}' },

  'grid.yours': { en: 'The table that your program printed', zh: '你的程序输出的 DP 表' },
  'grid.intro': {
    en: 'Square or triangular, 0- or 1-based: the convention is worked out for you.',
    zh: '方形或三角形、下标从 0 或 1 开始都可以，程序会自动识别。',
  },
  'grid.case': { en: 'For case', zh: '对应第几组' },
  'grid.inputOf': { en: 'The input of case {number}', zh: '第 {number} 组的输入' },
  'grid.otherIsWrong': {
    en: 'Your output is wrong on case {number}, and this is another case.',
    zh: '你的输出错在第 {number} 组，而这里是另一组。',
  },
  'grid.useCase': { en: 'Take case {number}', zh: '改为第 {number} 组' },
  'grid.noCase': { en: 'The input has no such case.', zh: '输入中没有这一组。' },
  'grid.values': { en: 'It holds', zh: '表中的值' },
  'grid.layout': { en: 'Read as', zh: '排列方式' },
  'grid.cells': {
    en: 'Each cell',
    zh: '每个格子',
  },
  'grid.stacked': {
    en: 'The turns are two tables, one below the other',
    zh: '两个回合是上下两张表',
  },
  'grid.loss': {
    en: 'A loss is',
    zh: '必败记为',
  },
  'grid.lines': { en: 'First line', zh: '第一行' },
  'grid.entries': { en: 'First entry of a line', zh: '每行第一项' },
  'grid.extra-1': { en: 'the table’s first is left out', zh: '缺少表的第一行或列' },
  'grid.extra0': { en: 'the table’s first (0-based)', zh: '就是表的开头（下标从 0 起）' },
  'grid.extra1': { en: 'padding or a label (1-based)', zh: '是占位或标号（下标从 1 起）' },
  'grid.extra2': { en: 'a label, then padding', zh: '是标号，其后是占位' },

  'audit.intro': {
    en: 'Give your own test file as the input, to see whether it keeps the judge’s limits.',
    zh: '把你的测试文件作为输入，看看它是否符合题目限制。',
  },
  'audit.introMistakes': {
    en: 'You also see which known wrong solvers get through it.',
    zh: '还能看到哪些已知的错误解法能通过它。',
  },
  'audit.valid': {
    en: 'The file keeps the judge’s limits ({cases|1 case|# cases}).',
    zh: '文件符合题目的限制（共 {cases} 组）。',
  },
  'audit.invalid': {
    en: 'The file does not keep the judge’s limits.',
    zh: '文件不符合题目的限制。',
  },
  'audit.caught': {
    en: 'It catches {caught} of {count} known mistakes.',
    zh: '{count} 种已知错误中，它能卡掉 {caught} 种。',
  },
  'audit.missed': { en: 'Not caught: {code:text}.', zh: '没有卡掉：{code:text}。' },
  'pack.backToOwn': { en: 'Back to my file', zh: '回到我的文件' },
  'pack.foreign': {
    en: 'This was given for another pack, so it is not judged against this one. Run your program on this pack and paste the result.',
    zh: '这是针对另一份数据包给出的，因此不会用当前数据包评测。请用当前数据包运行程序，再粘贴结果。',
  },
  'pack.judgeAnyway': { en: 'It is for this pack', zh: '它就是针对这份数据包的' },
} satisfies Texts;
