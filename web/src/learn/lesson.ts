// What a lesson is made of. The lessons themselves are in `web/problems`.
import type { Language } from '../../common/locales/texts.ts';
import type { ProgramLanguage } from '../../common/run/source/unit.ts';
import type { Cell, Layer, Problem, Term } from '../../common/types.ts';

/** Within a text, `code` is code, $x$ is a formula and **this** is stressed. */
export type Wording = Record<Language, string>;

/** One operand of a recurrence. */
export interface Operand {
  formula: string;
  /** The range of its loop, or its condition. */
  when?: string | undefined;
  means?: Wording | undefined;
  /** Whether a move from a cell is one of those that the operand stands for. */
  covers: (term: Term, from: Cell) => boolean;
}

export type Block =
  | { text: Wording }
  /** A text that has no markup. */
  | { plain: Wording }
  /** A `verbatim` formula is the rules' own text, in which `^` and `_` mean what they do there. */
  | { formula: string; verbatim?: boolean }
  | { recurrence: string; operands: Operand[]; verbatim?: boolean }
  | { listing: string }
  /** The sample of the format with this id, and its answers. */
  | { sample: string }
  /** Inputs that a click puts on the board. */
  | { inputs: string[]; parameter?: string }
  /** An input that a click opens in Play. */
  | { play: string }
  /** Rules that a click opens in Find the pattern, on their states or on a sweep. */
  | { rules: string; label: Wording; sweep?: string }
  /** A file for the game's judge, whose output the student works out. */
  | { question: string }
  /** The steps of the course; or how far this one is done, and the way on. */
  | { course: 'steps' | 'tasks' }
  /** Positions in the game on one input, which a click selects. */
  | { input: string; positions: { name: Wording; cell?: Cell }[] }
  /** A box for a formula in these names, which is tested on the live table. */
  | { guess: string[] }
  /** Something about the selected cell of the user's own input. */
  | { live: 'working' | 'notes' | 'closedForm' | 'terms' | 'xor' | 'answer' | 'stepper' | 'code' };

export interface Step {
  /** Its name in links. */
  id: keyof typeof titles;
  title?: Wording;
  blocks: Block[];
  layer?: Layer;
  /** Which of the core's ways of filling a cell the step is about. */
  method?: string;
}

export interface Solution {
  format: string;
  sources: Record<ProgramLanguage, string>;
  /** A part of the line that fills a cell; nothing if the program does not fill this table. */
  filling?: (cell: Cell, problem: Problem) => Record<ProgramLanguage, string> | undefined;
}

export interface Lesson {
  steps: Step[];
  solution?: Solution;
}

export const titles = {
  course: { en: 'What is new', zh: '新的想法' },
  problem: { en: 'The problem', zh: '题目' },
  idea: { en: 'The idea', zh: '思路' },
  shortcut: { en: 'The tempting shortcut', zh: '诱人的捷径' },
  reduction: { en: 'The reduction', zh: '转化' },
  turns: { en: 'Large numbers only count turns', zh: '大数只提供回合数' },
  state: { en: 'The state', zh: '状态' },
  base: { en: 'The base case', zh: '边界' },
  transition: { en: 'The transition', zh: '转移' },
  xor: { en: 'Adding the games up', zh: '把子游戏合起来' },
  total: { en: 'Margin and total', zh: '分差与总分' },
  order: { en: 'The fill order', zh: '填表顺序' },
  answer: { en: 'The answer and the cost', zh: '答案与复杂度' },
  minima: { en: 'Running minima', zh: '维护最小值' },
  fill: { en: 'Fill it yourself', zh: '自己填表' },
  pattern: { en: 'Spot the pattern', zh: '找规律' },
  closed: { en: 'The closed form', zh: '结论' },
  contest: { en: 'How a contestant finds it', zh: '比赛中怎样找到它' },
  slip: { en: 'The usual slip', zh: '常见错误' },
  code: { en: 'The program', zh: '程序' },
  check: { en: 'Your turn', zh: '轮到你了' },
} satisfies Record<string, Wording>;

export const text = (en: string, zh: string): Block => ({ text: { en, zh } });

/** Covers the moves that the core names by these codes. */
export const named =
  (...codes: string[]) =>
  (term: Term) =>
    codes.includes(term.description.code);

export const fillStep: Step = {
  id: 'fill',
  blocks: [
    text(
      'The table is now blank. Type a cell’s value and press Enter. Any order will do, as long as the cells that a cell reads are filled before it.',
      '现在表格是空的。输入某一格的值并按回车。顺序不限，只要一格所依赖的格子都已先填好。',
    ),
  ],
};

export const codeStep = (...remarks: Block[]): Step => ({
  id: 'code',
  blocks: [
    text(
      'You now have all that a program needs, so try writing it first. **Judge** tests it, and finds the smallest input that breaks it.',
      '写程序所需的内容你都已经知道了，请先自己试着写。**评测**可以测试你的程序，并找出让它出错的最小输入。',
    ),
    ...remarks,
    { live: 'code' },
  ],
});
