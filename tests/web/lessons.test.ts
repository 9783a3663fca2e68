import { describe, expect, test } from 'vitest';
import { bytesOf, engineGames, startCore } from './support/core.ts';

const core = await startCore();

const lessons = import.meta.glob('../../web/problems/*/*/lesson.ts', {
  import: 'lesson',
  eager: true,
});

describe.each(engineGames)('the lesson of $id', ({ id, key, group, examples }) => {
  const { steps, solution } = lessons[`../../web/problems/${group}/${id}/lesson.ts`];
  const blocks = steps.flatMap((step) => step.blocks);

  test('goes from the problem to the program', () => {
    const wanted = [
      'problem',
      'shortcut',
      'state',
      'base',
      'transition',
      'order',
      'answer',
      'fill',
      'code',
    ];
    expect(steps.map((step) => step.id).filter((step) => wanted.includes(step))).toEqual(wanted);
  });

  test('has the same formulas and code in both languages', () => {
    const marked = (text) => new Set(text.match(/`[^`]+`|\$[^$]+\$/g));
    for (const { text } of blocks.filter((block) => block.text)) {
      expect.soft(marked(text.zh), text.en).toEqual(marked(text.en));
    }
  });

  test('offers only inputs that can be read', () => {
    for (const { inputs, parameter = '' } of blocks.filter((block) => block.inputs)) {
      for (const text of inputs)
        expect(core.open(1, key, bytesOf(text), parameter).error).toBeUndefined();
    }
  });

  test('has a recurrence that gives every cell, and a line of code that fills it', () => {
    const { operands } = blocks.find((block) => block.recurrence);
    for (const { box, field } of [
      examples[0],
      ...[1n, 2n, 3n].map((seed) => core.question(key, seed).problem),
    ]) {
      const { problem } = core.open(1, key, bytesOf(box), field);
      const { shape } = core.tabulate(1);
      for (let step = 0n; step < shape.steps; step++) {
        const cell = core.cellAtStep(1, step);
        const { explanation } = core.inspect(1, { cell, moves: [] }, shape.layers[0], 0n, 999n);
        const covered = explanation.terms.filter((term) =>
          operands.some(({ covers }) => covers(term, explanation.cell)),
        );
        expect(covered.some((term) => term.best)).toBe(explanation.terms.length > 0);
        for (const [language, part] of Object.entries(solution.filling(cell, problem) ?? {})) {
          expect(solution.sources[language].split(part), part).toHaveLength(2);
        }
      }
    }
  });
});
