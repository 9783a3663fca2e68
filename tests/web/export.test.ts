import { expect, test } from 'vitest';
import { escapeXml } from '../../web/src/export/sheet.ts';
import { toCsv, toTex } from '../../web/src/export/text-formats.ts';

const sheet = {
  title: '\\input{x} 100% & $_#',
  legend: 'Margin',
  notes: [],
  rowTitle: '=cmd "a"',
  columnTitle: 'r, the last',
  rowLabels: ['1'],
  columnLabels: ['1', '2'],
  texts: [['-5', '-1+1']],
  captionAt: () => '',
};

test('a state that the labels do not tell stands beside its value, as text', () => {
  const listed = { ...sheet, texts: [['W3', '≠']], captionAt: (_, x) => ['+-#', '∅'][x] };
  expect(toCsv(listed)).toContain("1,'+-#: W3,∅: ≠");
  expect(toTex(listed)).toContain('+-\\#: W3 & $\\emptyset$: $\\neq$');
});

test('CSV keeps numbers as numbers and text as text', () => {
  expect(toCsv(sheet)).toBe('\uFEFF"\'=cmd ""a""\\r",1,2\r\n1,-5,\'-1+1\r\n');
});

test('TeX runs no command from a title', () => {
  expect(toTex(sheet)).toContain(
    '\\caption{\\textbackslash{}input\\{x\\} 100\\% \\& \\$\\_\\#. Margin.}',
  );
});

test('TeX cuts a large table into parts, which hold every cell once', () => {
  const numbers = (count, first = 0) =>
    Array.from({ length: count }, (_, index) => String(first + index));
  const texts = numbers(60).map((y) => numbers(40, 10_000 + 100 * y));
  const tex = toTex({ ...sheet, rowLabels: numbers(60), columnLabels: numbers(40), texts });
  expect(tex.match(/\d{5}/g).sort()).toEqual(texts.flat());
  for (const part of tex.split('\\begin{table}').slice(1)) {
    expect(/\{r\|(r+)\}/.exec(part)[1].length).toBeLessThanOrEqual(10);
    expect(part.match(/\\\\$/gm).length).toBeLessThanOrEqual(37);
  }
});

test('SVG text holds no markup', () => {
  expect(escapeXml('<a b="&">')).toBe('&#60;a b=&#34;&#38;&#34;&#62;');
});
