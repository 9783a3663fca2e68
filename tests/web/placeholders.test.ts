// A text's placeholders must be among the arguments that it is given. The browser tests hold the
// page's own texts to this; these hold the core's.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../../web/scripts/paths.ts';
import { filesUnder } from '../../web/scripts/sources.ts';
import { bytesOf, engineGames, startCore } from './support/core.ts';
import { allTexts } from './support/texts.ts';

const core = await startCore();
const missing = (code, names) =>
  (allTexts[code]?.en.match(/(?<=\{)\w+/g) ?? [])
    .filter((name) => !names.includes(name))
    .map((name) => `${code} {${name}}`);

function messagesIn(value) {
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return [];
  return value.arguments ? [value] : Object.values(value).flatMap(messagesIn);
}

function* resultsOf({ key, formats }) {
  for (let seed = 0n; seed < 20n; seed++) {
    const { problem } = core.question(key, seed);
    yield core.open(1, key, bytesOf(problem.numbers.join(' ')), String(problem.parameter));
    const table = core.tabulate(1);
    yield [table, core.turns(1, 0n, 20n)];
    for (let step = 0n; step < table.shape.steps && step < 30n; step++) {
      const focus = { cell: core.cellAtStep(1, step), moves: [] };
      yield table.shape.layers.map((layer) => core.inspect(1, focus, layer, 0n, 20n));
    }
  }
  for (const text of ['', 'x', '1,000', '1.5', '1e30', '(3)', 'Sample\n2\n1 2', '9 1']) {
    yield core.open(1, key, bytesOf(text), 'x');
    for (const format of formats) {
      yield [core.judge(format.key, bytesOf(text), false), core.audit(format.key, bytesOf(text))];
      yield core.check(format.key, bytesOf(format.sample), bytesOf(text));
    }
  }
}

test('every message that the core sends fills its text', () => {
  const messages = engineGames.flatMap((game) => [...resultsOf(game)].flatMap(messagesIn));
  expect(new Set(messages.map(({ code }) => code)).size).toBeGreaterThan(50);
  const names = (message) => message.arguments.map(({ name }) => name);
  expect([...new Set(messages.flatMap((one) => missing(one.code, names(one))))]).toEqual([]);
});

/** The text from an opening brace to the one that closes it. */
function braced(source, start) {
  let [end, depth] = [start, 0];
  do depth += { '{': 1, '}': -1 }[source[end++]] ?? 0;
  while (depth > 0);
  return source.slice(start, end);
}

test('so does every message that the source spells out whole', () => {
  const spelled = filesUnder('cpp')
    .filter((file) => /\.(cpp|h)$/.test(file))
    .flatMap((file) => {
      const source = readFileSync(fromRoot(file), 'utf8');
      return [...source.matchAll(/\{"([a-z][\w-]*(?:\.[\w-]+)+)",\s*(?=\{\{")/g)].map((found) => ({
        code: found[1],
        list: braced(source, found.index + found[0].length),
      }));
    });
  // A list that also holds a named argument cannot be read from here.
  const whole = spelled.filter(({ list }) => !/\},\s*\w+\s*(\}$|,\s*\{")/.test(list));
  expect(whole.length).toBeGreaterThan(20);
  // The scanner adds the token to a message that it places at one.
  const names = (list) => ['token', ...list.match(/(?<=\{")\w+/g)];
  expect(whole.flatMap(({ code, list }) => missing(code, names(list)))).toEqual([]);
});
