import type { Texts } from '../../common/locales/texts.ts';
import { withTexts } from '../state/settings.ts';

const learnTexts = {
  'learn.title': { en: 'Lesson', zh: '讲解' },
  'learn.asStated': { en: 'The game as stated', zh: '照题面写的游戏' },
  'learn.steps': { en: 'Steps of the lesson', zh: '讲解的步骤' },
  'learn.place': { en: 'Step {number} of {count}', zh: '第 {number} 步，共 {count} 步' },
  'learn.back': { en: 'Back', zh: '上一节' },
  'learn.next': { en: 'Next: {title}', zh: '下一节：{title}' },
  'learn.hidden': { en: 'The lesson is hidden with the answers.', zh: '讲解已随答案一起隐藏。' },
  'learn.sampleInput': { en: 'Sample input', zh: '样例输入' },
  'learn.sampleOutput': { en: 'Its output', zh: '样例输出' },
  'learn.try': { en: 'Put on the board:', zh: '放到局面上：' },
  'learn.afterMove': { en: 'Show on the board:', zh: '在局面上查看：' },
  'learn.of': { en: 'of', zh: '取自' },
  'learn.point': {
    en: 'Point at a line to light the cells that it reads.',
    zh: '指向某一行，即可点亮它所依赖的格子。',
  },
  'learn.reads': { en: 'From {cell} it reads {cells}.', zh: '在 {cell}，它依赖 {cells}。' },
  'learn.readsNothing': {
    en: 'From {cell} it reads no cell.',
    zh: '在 {cell}，它不依赖任何格子。',
  },
  'learn.noSuchMove': {
    en: 'From {cell} there is no such move. Select another cell.',
    zh: '在 {cell} 没有这种走法。请另选一格。',
  },
  'learn.tooManyMoves': {
    en: 'This cell has too many moves to light. Select a smaller one.',
    zh: '这一格的走法太多，无法点亮。请选一个小一些的格子。',
  },
  'learn.yourCell': { en: 'On your input, at {cell}:', zh: '在你的输入上，{cell}：' },
  'learn.moreTerms': { en: '{count|1 more move|# more moves}', zh: '还有 {count} 种走法' },
  'learn.yourAnswer': { en: 'On your input, the judge wants:', zh: '在你的输入上，评测要求输出：' },
  'learn.oneGame': {
    en: 'Your input starts as one game, so its own Grundy value decides.',
    zh: '你的输入开始时只有一个子游戏，胜负由它自己的 SG 值决定。',
  },
  'learn.play': { en: 'Play {input} against the computer', zh: '与电脑对弈：{input}' },

  'course.title': { en: 'Course', zh: '入门课程' },
  'course.place': { en: 'Lesson {number}: {title}', zh: '第 {number} 课：{title}' },
  'course.progress': {
    en: 'The course: {done} of {count} lessons done',
    zh: '入门课程：已完成 {done} 课，共 {count} 课',
  },
  'course.done': { en: 'done', zh: '已完成' },
  'course.programLeft': { en: 'program to do', zh: '还差程序' },
  'course.back': { en: 'Back to the lesson', zh: '回到讲解' },
  'course.offer': { en: 'New to this? Take the course', zh: '初学者？请看入门课程' },
  'course.open': { en: 'not yet', zh: '未完成' },
  'course.answered': { en: 'Answer the question:', zh: '回答问题：' },
  'course.passed': { en: 'Pass Judge with a program of your own:', zh: '用自己的程序通过评测：' },
  'course.output': { en: 'The judge’s output, on one line', zh: '评测要求的输出（写在一行）' },
  'course.check': { en: 'Check', zh: '检查' },
  'course.right': { en: 'Right.', zh: '对了。' },
  'course.wrong': {
    en: 'Not that. Work it out again, or put a case into the input box to see why.',
    zh: '不对。请再算一次，或把某组数据填入输入框看看原因。',
  },
  'course.next': { en: 'Next lesson: {title}', zh: '下一课：{title}' },

  'code.show': { en: 'Show a solution', zh: '查看参考程序' },
  'code.language': { en: 'Language', zh: '语言' },
  'code.source': { en: 'The solution’s code', zh: '参考程序的代码' },
  'code.copy': { en: 'Copy', zh: '复制' },
  'code.send': { en: 'Send to Judge', zh: '送去评测' },
  'code.own': { en: 'Test my own program', zh: '测试我自己的程序' },

  'fill.title': { en: 'Your table', zh: '你填的表' },
  'fill.tooLarge': {
    en: 'This table is too large to fill by hand.',
    zh: '这张表太大，不适合手填。',
  },
  'fill.small': { en: 'Take a small input', zh: '换一个小的输入' },
  'fill.letters': { en: 'Type W or L.', zh: '请输入 W 或 L。' },
  'fill.lettersOrDraw': { en: 'Type W, L or D.', zh: '请输入 W、L 或 D。' },
  'fill.notReady': {
    en: 'Not yet: this cell reads {cells}, so fill those first.',
    zh: '还不能填：这一格依赖 {cells}，请先填好它们。',
  },
  'fill.right': { en: 'Right: {cell} holds {value}.', zh: '对了：{cell} 的值是 {value}。' },
  'fill.wrong': {
    en: 'Not {value}. This cell reads the lit cells, {cells}. Try again.',
    zh: '不是 {value}。这一格依赖点亮的格子：{cells}。请再试一次。',
  },
  'fill.wrongAlone': {
    en: 'Not {value}. This cell reads no other: look at the board.',
    zh: '不是 {value}。这一格不依赖其他格子，请看局面。',
  },
  'fill.show': { en: 'Show the value', zh: '显示答案' },
  'fill.progress': { en: '{done} of {count} cells filled', zh: '已填 {done} 格，共 {count} 格' },
  'fill.complete': { en: 'The table is complete.', zh: '整张表都填好了。' },
  'fill.clear': { en: 'Start again', zh: '重新填' },
  'fill.homework': { en: 'Copy as homework', zh: '复制为作业链接' },
  'fill.sheets': {
    en: 'Only a table of one or two variables can be filled by hand.',
    zh: '只有一维或二维的表可以手填。',
  },
  'learn.readsPieces': {
    en: 'From {cell} it reads {cells}, and the other pieces of each split.',
    zh: '在 {cell}，它依赖 {cells}，以及每种分法的其余部分。',
  },
} satisfies Texts;

export const t = withTexts(learnTexts);
