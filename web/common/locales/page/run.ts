import type { Texts } from '../texts.ts';

/** The tool that runs a program in the page. */
export const runToolTexts = {
  'run.program': { en: 'Your program', zh: '你的程序' },
  'run.paste': {
    en: 'Paste your whole program here.',
    zh: '粘贴完整的程序，和提交时一样。',
  },
  'run.language': { en: 'Language', zh: '语言' },
  'run.start': { en: 'Run', zh: '运行' },
  'run.stop': { en: 'Stop', zh: '停止' },
  'run.result': { en: 'Verdict', zh: '评测结果' },
  'run.intro': {
    en: 'Run tests your program on the sample and a test pack. If it fails, you get the smallest input that breaks it, and its own DP table beside the right one. It all happens in this browser: your program is sent nowhere.',
    zh: '“运行”会用样例和测试包测试你的程序。如果出错，会给出让它出错的最小输入，并把它自己的 DP 表和正确的表并排显示。一切都在这个浏览器里进行，程序不会被发送到任何地方。',
  },
  'run.willDownload': {
    en: 'The first run downloads {language} from this site ({megabytes} MB) and keeps it for offline use.',
    zh: '第一次运行会从本站下载 {language}（{megabytes} MB），并保存下来供离线使用。',
  },
  'run.noCompilers': {
    en: 'This copy of Game DP Lab comes without the compilers, which are too large for it. Use the full site, or test your program from a terminal:',
    zh: '这份 Game DP Lab 不含编译器（体积太大）。请使用完整的网站，或在终端里测试程序：',
  },
  'run.lent': {
    en: 'This is our solution. Editing it makes it yours, and sets your own program aside.',
    zh: '这是我们的题解。修改它之后它就成为你的程序，你原来的程序会放入“之前的内容”。',
  },
  'run.backToOwn': { en: 'Back to my program', zh: '回到我的程序' },
  'run.outdated': {
    en: 'The program has changed since this run.',
    zh: '这次运行之后程序已被修改。',
  },

  'run.stage.download': {
    en: 'Downloading: {done} of {total} MB',
    zh: '正在下载：{done} / {total} MB',
  },
  'run.stage.load': { en: 'Starting the compiler', zh: '正在启动编译器' },
  'run.stage.compile': { en: 'Compiling', zh: '正在编译' },
  'run.stopped': { en: 'Stopped.', zh: '已停止。' },
  'run.downloadFailed': {
    en: 'The download did not finish. Check your connection and try again; if the site has been updated, reload it.',
    zh: '下载没有完成。请检查网络后重试；如果网站已更新，请重新加载页面。',
  },
  'run.broke': {
    en: 'The compiler could not work in this browser, perhaps for want of memory. That says nothing about your program.',
    zh: '编译器无法在这个浏览器中工作，可能是内存不足。这与你的程序是否正确无关。',
  },

  'run.obstacle.recursion': {
    en: 'Its recursion goes deeper than a browser allows, which is a few thousand calls. Judges allow far more. If the input below is tiny, look for a recursion that never ends.',
    zh: '递归深度超过了浏览器的限制（几千层），而评测机允许的深度大得多。如果下面的输入很小，请检查是否有不会结束的递归。',
  },
  'run.obstacle.long': {
    en: 'It depends on the size of long, which has 32 bits here and on Windows judges, and 64 on most others. Write long long to be safe everywhere.',
    zh: '结果取决于 long 的位数：在这里和 Windows 评测机上是 32 位，在多数其他评测机上是 64 位。写成 long long 则处处可靠。',
  },
  'run.obstacle.header': {
    en: 'It includes a header that our compiler does not have.',
    zh: '程序包含了我们的编译器没有的头文件。',
  },
  'run.obstacle.exceptions': {
    en: 'It uses exceptions, which our compiler does not have.',
    zh: '程序使用了异常，而我们的编译器不支持。',
  },
  'run.obstacle.extension': {
    en: 'It uses something that our compiler lacks, and that a judge’s may have.',
    zh: '程序用到了我们的编译器没有、而评测机可能有的功能。',
  },
  'run.obstacle.module': {
    en: 'It imports something that this Python does not have.',
    zh: '程序导入了这里的 Python 没有的模块或名称。',
  },
  'run.obstacle.language': {
    en: 'This looks like Java, and the page runs only C++ and Python.',
    zh: '这看起来是 Java，而本页只能运行 C++ 和 Python。',
  },
  'run.obstacle.memory': {
    en: 'It needs more memory than it can have here, which is at most 1 GB.',
    zh: '程序需要的内存超过了这里的上限（至多 1 GB）。',
  },
  'run.obstacle.slow': {
    en: 'It ran out of time here, but it runs much more slowly here than on a judge.',
    zh: '程序在这里超时了，但它在这里的运行速度比在评测机上慢得多。',
  },
  'run.passedSome': {
    en: 'It passed the sample and {passed} of the pack’s {total} cases, and failed none.',
    zh: '它通过了样例以及测试包 {total} 组中的 {passed} 组，没有一组出错。',
  },
  'run.passedInParts': {
    en: 'It passed the sample, and the pack’s {total} cases when they were cut into smaller files. It could not get through them here as one file, which a judge would give it.',
    zh: '它通过了样例；把测试包的 {total} 组数据拆成较小的文件后也都通过了。但评测机给的是一整个文件，而它在这里无法跑完整个文件。',
  },
  'run.blockedInput': {
    en: 'An input that it could not finish here',
    zh: '在这里无法跑完的一个输入',
  },
  'run.useCommand': {
    en: 'For a full verdict, test it on your own machine:',
    zh: '要得到完整的结果，请在你自己的电脑上测试：',
  },

  'run.clues': { en: 'Clues', zh: '线索' },
  'run.copyInput': { en: 'Copy', zh: '复制' },
  'run.noMain': { en: 'There is no main function.', zh: '没有 main 函数。' },
  'run.clash': {
    en: 'The standard library has a “{name}” too. Some judges refuse a global of that name.',
    zh: '标准库里也有“{name}”，有些评测机不接受同名的全局名称。',
  },
  'run.overflow': {
    en: 'A signed integer overflowed here.',
    zh: '这里发生了有符号整数溢出。',
  },

  'run.theirTable': { en: 'Your program’s table', zh: '你的程序的 DP 表' },
  'run.array': { en: 'The array {name}', zh: '数组 {name}' },
  'run.whichArray': { en: 'Show', zh: '显示' },
  'run.pasteTable': { en: 'Paste my table', zh: '粘贴我的 DP 表' },
  'run.pasteClass': {
    en: 'Paste your class Solution here.',
    zh: '在这里粘贴你的 class Solution。',
  },
  'run.startWithClass': { en: 'Start from the empty class', zh: '从空的类开始' },
  'run.startWithReader': { en: 'Start from code that reads the input', zh: '从读入输入的代码开始' },
  'run.format': { en: 'The input’s format', zh: '输入格式' },
  'run.judgeCalls': {
    en: 'For each case, the judge calls this method of your class Solution:',
    zh: '评测机对每组数据调用你的 class Solution 的这个方法：',
  },
  'run.orWhole': { en: 'A whole program works too.', zh: '也可以提交完整的程序。' },
  'run.framing.single': {
    en: 'The input is one case: {inputs}.',
    zh: '输入只有一组数据：{inputs}。',
  },
  'run.framing.counted': {
    en: 'The input is the number of cases, and then for each: {inputs}.',
    zh: '输入先是数据组数，然后每组是：{inputs}。',
  },
  'run.framing.untilZero': {
    en: 'The input is any number of cases, and then {closing}. Each case is: {inputs}.',
    zh: '输入是若干组数据，以 {closing} 结束。每组是：{inputs}。',
  },
  'run.framing.untilEnd': {
    en: 'The input is any number of cases, up to its end. Each case is: {inputs}.',
    zh: '输入是若干组数据，直到文件结束。每组是：{inputs}。',
  },
  'run.namedFiles': {
    en: 'It is also in {stem}.in, and you may answer in {stem}.out.',
    zh: '输入也在 {stem}.in 中，答案可以写入 {stem}.out。',
  },
  'run.sampleInput': { en: 'Sample input', zh: '样例输入' },
  'run.obstacle.width': {
    en: 'It needs a size or an index past 32 bits, which a judge’s Python has and this one lacks.',
    zh: '程序用到了超过 32 位的长度或下标；评测机的 Python 支持，这里的不支持。',
  },
  'run.obstacle.python2': {
    en: 'This looks like Python 2, and the page runs only Python 3.',
    zh: '这看起来是 Python 2，而本页只能运行 Python 3。',
  },
  'run.notThisArray': {
    en: 'This one could not be matched with the game’s table, so no cell is marked.',
    zh: '它无法与这个游戏的 DP 表对应，因此没有标出任何格子。',
  },
  'run.ourCell': {
    en: 'In the right table, below, the first is at {cell}.',
    zh: '在下面正确的表中，第一个错处是 {cell}。',
  },
  'run.turnedRound': {
    en: 'That table is for the player to move, so your values are converted there.',
    zh: '那张表记的是行动方的值，所以你的值在那里已作换算。',
  },
  'run.together': {
    en: 'A cell lists several entries, such as {names}.',
    zh: '一格中列有多个元素，例如 {names}。',
  },
  'run.partShown': {
    en: 'Showing {count} of the {total} entries that were read.',
    zh: '显示了已读取的 {total} 项中的 {count} 项。',
  },
} satisfies Texts;
