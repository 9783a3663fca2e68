// What an empty editor offers: the class that the judge calls, or a program that reads its input.
import type { Method } from '../../problems/problem.ts';
import type { FileLayout, InputLayout } from '../../types.ts';
import type { ProgramLanguage } from './unit.ts';

export function signatureOf({ name, parameters, returns }: Method, language: ProgramLanguage) {
  if (language === 'cpp') {
    const list = parameters.map(({ name, isList }) => `${isList ? 'vector<int>&' : 'int'} ${name}`);
    return `${returns} ${name}(${list.join(', ')})`;
  }
  const list = parameters.map(({ name, isList }) => `${name}: ${isList ? 'List[int]' : 'int'}`);
  return `def ${name}(self, ${list.join(', ')}) -> ${returns === 'string' ? 'str' : returns}`;
}

export function classStarter(method: Method, language: ProgramLanguage): string {
  const signature = signatureOf(method, language);
  if (language === 'python') return `class Solution:\n    ${signature}:\n        pass\n`;
  return `class Solution {\npublic:\n    ${signature} {\n        \n    }\n};\n`;
}

const indented = (lines: string[]) => lines.map((line) => `    ${line}`);

/** The lines that read a case, and leave the loop at the numbers that close the file. */
function readCase(
  { inputs, framing, closing }: FileLayout,
  read: (input: InputLayout) => string[],
  leaveIf: (tests: string[]) => string[],
): string[] {
  const tests = [...closing].map((number, at) => {
    const { name, lengths, isOpen } = inputs[at] ?? {};
    return isOpen || lengths?.length !== 0 ? '' : `${name} == ${number}`;
  });
  const closes = framing === 'untilZero' && tests.every(Boolean);
  return inputs.flatMap((input, at) => [
    ...read(input),
    ...(closes && at + 1 === tests.length ? leaveIf(tests) : []),
  ]);
}

function readInCpp({ name, lengths: all, isOpen }: InputLayout): string[] {
  const [outer, inner] = all.map((length) => length.replace(/len\((\w+)\)/g, '$1.size()'));
  if (isOpen) {
    return [
      `vector<long long> ${name};`,
      `cin >> ws;`,
      `for (long long item; cin.get() != ']' && cin >> item;) ${name}.push_back(item);`,
    ];
  }
  if (!outer) return [`long long ${name};`, `cin >> ${name};`];
  if (!inner)
    return [`vector<long long> ${name}(${outer});`, `for (auto& item : ${name}) cin >> item;`];
  return [
    `vector<vector<long long>> ${name}(${outer}, vector<long long>(${inner}));`,
    `for (auto& line : ${name}) for (auto& item : line) cin >> item;`,
  ];
}

function inCpp(layout: FileLayout): string[] {
  const label = layout.label.split('{case}').map((part) => JSON.stringify(part));
  const prefix = layout.label ? `${label.join(' << caseNumber << ')} << ` : '';
  const body = [
    ...readCase(layout, readInCpp, (tests) => [`if (${tests.join(' && ')}) break;`]),
    'long long answer = 0;',
    `cout << ${prefix}answer << "\\n";`,
  ];
  const loop = (test: string) => [
    `for (int caseNumber = 1; ${test}; caseNumber++) {`,
    ...indented(body),
    '}',
  ];
  const hasMore = 'cin >> ws && !cin.eof()';
  const toEnd = label.length > 1 ? loop(hasMore) : [`while (${hasMore}) {`, ...indented(body), '}'];
  const counted = ['int cases;', 'cin >> cases;', ...loop('caseNumber <= cases')];
  const single = [...(label.length > 1 ? ['int caseNumber = 1;'] : []), ...body];
  const main = { single, counted, untilZero: toEnd, untilEnd: toEnd }[layout.framing];
  return [
    '#include <bits/stdc++.h>',
    'using namespace std;',
    '',
    'int main() {',
    ...indented(main),
    '}',
  ];
}

function readInPython({ name, lengths, isOpen }: InputLayout): string[] {
  const value = lengths.reduceRight(
    (item, length) => `[${item} for _ in range(${length.replaceAll('/', '//')})]`,
    isOpen ? 'json.loads(words.popleft())' : 'int(words.popleft())',
  );
  return [`${name} = ${value}`];
}

function inPython(layout: FileLayout): string[] {
  const label = layout.label.replace(/\{case\}|[{}]/g, (part) =>
    part === '{case}' ? '{case_number}' : part + part,
  );
  const isNumbered = layout.label.includes('{case}');
  const body = [
    ...(isNumbered ? ['case_number += 1'] : []),
    ...readCase(layout, readInPython, (tests) => [`if ${tests.join(' and ')}:`, '    break']),
    'answer = 0',
    label ? `print(f${JSON.stringify(`${label}{answer}`)})` : 'print(answer)',
  ];
  const toEnd = ['while words:', ...indented(body)];
  const counted = ['for _ in range(int(words.popleft())):', ...indented(body)];
  return [
    ...(layout.inputs.some(({ isOpen }) => isOpen) ? ['import json'] : []),
    'import sys',
    'from collections import deque',
    '',
    'words = deque(sys.stdin.read().split())',
    ...(isNumbered ? ['case_number = 0'] : []),
    ...{ single: body, counted, untilZero: toEnd, untilEnd: toEnd }[layout.framing],
  ];
}

export const programStarter = (layout: FileLayout, language: ProgramLanguage) =>
  `${(language === 'cpp' ? inCpp : inPython)(layout).join('\n')}\n`;
