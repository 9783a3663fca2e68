import { expect, test } from 'vitest';
import { escapeXml } from '../../web/src/export/sheet.ts';
import { toCsv, toTex } from '../../web/src/export/text-formats.ts';

const sheet = {
  title: '\\input{x} 100% & $_#',
  legend: 'Margin',
  rowTitle: '=cmd "a"',
  columnTitle: 'r, the last',
  rowLabels: ['1'],
  columnLabels: ['1', '2'],
  texts: [['-5', '-1+1']],
};

test('CSV keeps numbers as numbers and text as text', () => {
  expect(toCsv(sheet)).toBe('\uFEFF"\'=cmd ""a""\\r",1,2\r\n1,-5,\'-1+1\r\n');
});

test('TeX runs no command from a title', () => {
  expect(toTex(sheet)).toContain(
    '\\caption{\\textbackslash{}input\\{x\\} 100\\% \\& \\$\\_\\#. Margin.}',
  );
});

test('SVG text holds no markup', () => {
  expect(escapeXml('<a b="&">')).toBe('&#60;a b=&#34;&#38;&#34;&#62;');
});
