import { rowsOf, type Sheet } from './sheet.ts';

function csvField(text: string): string {
  // A spreadsheet would run a text that starts like a formula.
  const inert = /^[=+@\t\r-]/.test(text) && !/^-\d+$/.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** With a byte-order mark, without which Excel misreads Chinese. */
export function toCsv(sheet: Sheet): string {
  return `\uFEFF${rowsOf(sheet)
    .map((row) => `${row.map(csvField).join(',')}\r\n`)
    .join('')}`;
}

const texCommands: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '|': '\\textbar{}',
  '…': '\\ldots{}',
};

function texText(text: string): string {
  if (/^-?\d+$/.test(text)) return `$${text}$`;
  return text.replace(
    /[\\^~|…{}$&#%_]/g,
    (character) => texCommands[character] ?? `\\${character}`,
  );
}

/** A `table` that needs no package. */
export function toTex(sheet: Sheet): string {
  const [head, ...body] = rowsOf(sheet).map((row) => `    ${row.map(texText).join(' & ')} \\\\`);
  return [
    '\\begin{table}',
    '  \\centering',
    `  \\begin{tabular}{r|${'r'.repeat(sheet.columnLabels.length)}}`,
    head,
    '    \\hline',
    ...body,
    '  \\end{tabular}',
    `  \\caption{${texText(`${sheet.title}. ${sheet.legend}.`)}}`,
    '\\end{table}',
    '',
  ].join('\n');
}
