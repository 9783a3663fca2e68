// The examples of the manual print what it says, and the editor's starters and words are the notation's.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { keyOfRules } from '../../web/common/problems/problem.ts';
import { fromRoot } from '../../web/scripts/paths.ts';
import { choicesFor } from '../../web/src/rules/completion.ts';
import { starters } from '../../web/src/rules/starters.ts';
import { functions, statements } from '../../web/src/rules/vocabulary.ts';
import { bytesOf, startCore } from './support/core.ts';

const core = await startCore();
const manual = readFileSync(fromRoot('docs/rules.md'), 'utf8');
const examples = manual
  .split('\n### ')
  .slice(1)
  .map((section) => {
    const [, rules, printed] = /```rules\n(.*?)```\s+This prints ((?:`[^`]*`(?:, )?)+)\./s.exec(
      section,
    );
    return { title: section.split('\n')[0], rules, lines: printed.slice(1, -1).split('`, `') };
  });

function judgeSample(rules) {
  const { game, error } = core.describe(keyOfRules(rules));
  expect(error).toBeUndefined();
  expect(core.outline(rules).notices).toEqual([]);
  return core.judge(keyOfRules(rules), bytesOf(game.sample), false);
}

test('the manual has an example of each kind', () => expect(examples).toHaveLength(11));

test.each(examples)('$title prints what the manual says', ({ rules, lines }) => {
  const { output, notices, error } = judgeSample(rules);
  expect({ output, error }).toEqual({ output: `${lines.join('\n')}\n`, error: undefined });
  expect(notices.filter(({ code }) => code !== 'rules.formulaAlone')).toEqual([]);
});

test.each(Object.entries(starters))(
  'the starter %s has a pack that passes its own check',
  (_, rules) => {
    expect(judgeSample(rules)).toMatchObject({ notices: [], error: undefined });
    const key = keyOfRules(rules);
    const { files, error } = core.pack(key, 1n, false);
    expect(error).toBeUndefined();
    const joined = (part) => bytesOf(files.map((file) => file[part]).join(''));
    expect(core.check(key, joined('input'), joined('output')).finding).toBe('passed');
  },
);

describe('completion', () => {
  const above =
    'input n in 1..min(a, b), (k, to[k])[n] # not, these\nlet far(x) = x\nstate sorted heaps[], last\n';
  const offered = (line, before = line) =>
    choicesFor(above, line, before).map(({ label }) => label);

  test('offers only what the core knows', () => {
    const codeOf = (line) => core.describe(keyOfRules(`state h\nstart (0)\n${line}`)).error?.code;
    for (const line of statements) expect(codeOf(line) ?? '').not.toMatch(/unknownLine|misspelt/);
    for (const name of Object.keys(functions))
      expect(codeOf(`answer ${name}()`)).toMatch(/arguments|wrongWidth/);
  });

  test('offers the names above and those of the line, and lines only at the start', () => {
    expect(offered('move (he) for take in 1..3', 'move (he').slice(0, 7)).toEqual([
      'n',
      'k',
      'to',
      'far',
      'heaps',
      'last',
      'take',
    ]);
    expect(offered('mo')).toEqual(statements);
    expect(offered('input e[n][2] as d')).toContain('dag');
  });

  test('is silent in comments and in texts, but for what they fill in', () => {
    expect(offered('misere # he')).toEqual([]);
    expect(offered('answer "he')).toEqual([]);
    expect(offered('answer "{he')).toContain('heaps');
    expect(offered("lose if last == '#' && he")).toContain('heaps');
  });
});
