import { rowsOf, type Sheet } from './sheet.ts';

function csvField(text: string): string {
  // A spreadsheet would run a text that starts like a formula.
  const inert = /^[=+@\t\r-]/.test(text) && !/^-\d+$/.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** With a byte-order mark, without which Excel misreads Chinese. */
export function toCsv(sheet: Sheet): string {
  // The star on an alias column needs its note, which is the last.
  const note = sheet.aliasColumn === undefined ? [] : [sheet.notes.slice(-1)];
  return `\uFEFF${[...rowsOf(sheet), ...note]
    .map((row) => `${row.map(csvField).join(',')}\r\n`)
    .join('')}`;
}

const texCommands: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '|': '\\textbar{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '…': '\\ldots{}',
  '≠': '$\\neq$',
  '∞': '$\\infty$',
  '∅': '$\\emptyset$',
};

function texText(text: string): string {
  if (/^-?\d+$/.test(text)) return `$${text}$`;
  return text.replace(
    /[\\^~|<>…≠∞∅{}$&#%_]/g,
    (character) => texCommands[character] ?? `\\${character}`,
  );
}

/** The room on a page of the `article` class, and the sizes in small type, all in points. */
const page = { width: 340, rows: 36, gap: 6, figure: 4.7, wideSign: 9.6 };

function widthOf(column: string[]): number {
  const width = (text: string) =>
    [...text].reduce(
      (sum, sign) => sum + (/[\d a-z*?]/.test(sign) ? page.figure : page.wideSign),
      0,
    );
  return page.gap + Math.max(...column.map(width));
}

/** The columns' indices, from 1, in runs that each fit the page beside the rows' labels. */
function runsOfColumns(rows: string[][]): number[][] {
  const [labels = 0, ...widths] = (rows[0] ?? []).map((_, x) =>
    widthOf(rows.map((row) => row[x] ?? '')),
  );
  const runs: number[][] = [];
  let room = 0;
  for (const [index, width] of widths.entries()) {
    if (width > room) {
      runs.push([]);
      room = page.width - labels;
    }
    runs.at(-1)?.push(index + 1);
    room -= width;
  }
  return runs;
}

function texTable(rows: string[][], caption: string): string {
  const [head, ...body] = rows.map((row) => `    ${row.map(texText).join(' & ')} \\\\`);
  return [
    '\\begin{table}[htbp]',
    '  \\centering\\small\\setlength{\\tabcolsep}{3pt}',
    `  \\begin{tabular}{r|${'r'.repeat((rows[0]?.length ?? 1) - 1)}}`,
    head,
    '    \\hline',
    ...body,
    '  \\end{tabular}',
    `  \\caption{${texText(caption)}}`,
    '\\end{table}',
    '',
  ].join('\n');
}

/** As many `table`s as it takes to keep each on the page. They need no package. */
export function toTex(sheet: Sheet): string {
  const [head = [], ...body] = rowsOf(sheet);
  const parts = runsOfColumns([head, ...body]).flatMap((run) => {
    const cut = (row: string[]) => [0, ...run].map((x) => row[x] ?? '');
    const rows = body.map(cut).filter((row) => row.slice(1).some(Boolean));
    return Array.from({ length: Math.ceil(rows.length / page.rows) }, (_, index) => [
      cut(head),
      ...rows.slice(index * page.rows, (index + 1) * page.rows),
    ]);
  });
  const caption = [`${sheet.title}. ${sheet.legend}.`, ...sheet.notes].join(' ');
  const numbered = (index: number) => (parts.length > 1 ? ` (${index + 1}/${parts.length})` : '');
  return parts.map((rows, index) => texTable(rows, caption + numbered(index))).join('\n');
}
