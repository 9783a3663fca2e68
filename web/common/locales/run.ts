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
} satisfies Texts;
