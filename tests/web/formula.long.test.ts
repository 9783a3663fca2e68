import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOfRules } from '../../web/common/problems/problem.ts';
import { scratchFolder } from './support/command.ts';
import { bytesOf, startCore } from './support/core.ts';
import { findFor, movesOf, withFormulas } from './support/formula-games.ts';

const core = await startCore();
const scratch = scratchFolder();

test.each(Array.from({ length: 50 }, (_, seed) => seed))(
  'random table %i has no formula',
  (seed) => {
    const [count, top] = [[64, 100, 200, 400, 1000][seed % 5], [1, 1, 3, 7][seed % 4]];
    const values = fc.sample(fc.noBias(fc.integer({ min: 0, max: top })), { seed, numRuns: count });
    // Every third table holds margins. In the others, any value but 0 wins.
    const ending = seed % 3 === 0 ? 'end t[h] if 1' : 'win if t[h]';
    const rules = `input n in 1..${count}\nlet t = [${values}]\nstate h\nstart (n)\n${ending}\n`;
    const { formula, error, terms } = findFor(core, rules);
    expect([formula?.lines, error]).toEqual([undefined, undefined]);
    expect(terms).toBeGreaterThan(0n);
  },
);

test.each([...withFormulas, 'usaco-stone-game'])(
  'the C++ and the Python for %s give what its formula does',
  (id) => {
    const { lines, cpp, python } = findFor(core, movesOf(core, id)).formula;
    const [, name, list] = /^def (\w+)\((.*)\):\n(?: .*\n)+$(?!\n)/m.exec(python);
    const parameters = list.split(', ');
    const isList = (parameter) => cpp.includes(`& ${parameter}`);
    const number = fc.noBias(fc.integer({ min: 1, max: 9 }));
    const one = (parameter) =>
      isList(parameter) ? fc.array(number, { minLength: 1, maxLength: 4 }) : number;
    const calls = fc
      .sample(fc.tuple(...parameters.map(one)), { seed: 1, numRuns: 300 })
      .map((call) => call.map((part) => JSON.stringify(part)));

    const inputs = parameters.map((parameter) =>
      isList(parameter) ? `${parameter}[]` : parameter,
    );
    const answer = lines
      .replace(/^summary (.*), (\w+ = )/m, 'let $1\nlet $2')
      .replace(/^formula (.*?)( at start)?$/m, 'answer $1');
    const key = keyOfRules(`input ${inputs}\nstate none\nstart (0)\ncases until end\n${answer}`);
    const { output } = core.judge(key, bytesOf(`${calls.flat().join('\n')}\n`), false);
    expect(new Set(output.trim().split('\n')).size).toBeGreaterThan(1);

    const printed = calls.map((call) => `print(int(${name}(${call})))\n`).join('');
    expect(execFileSync('python3', { input: python + printed, encoding: 'utf8' })).toBe(output);
    const body = calls.map((call) =>
      `std::cout << ${name}(${call}) << '\\n';`.replaceAll('[', '{').replaceAll(']', '}'),
    );
    writeFileSync(
      scratch('main.cpp'),
      `#include <bits/stdc++.h>\n${cpp}int main() { ${body.join('\n')} }`,
    );
    execFileSync('c++', ['-std=c++17', '-o', scratch('main'), scratch('main.cpp')]);
    expect(execFileSync(scratch('main'), { encoding: 'utf8' })).toBe(output);
  },
);
