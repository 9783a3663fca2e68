// npm run bench [-- ROW...]

import { cpus } from 'node:os';
import { formula } from './formula-rows.ts';
import { memory } from './memory-rows.ts';
import { paint, pan } from './page-rows.ts';
import { markdownTable, type Result, shortfalls } from './report.ts';
import { rules } from './rules-rows.ts';
import { run } from './run-row.ts';
import { cases, cubic, families, million, native, scalar, textbook } from './solver-rows.ts';
import { start } from './start-row.ts';

const rows = {
  cubic,
  textbook,
  cases,
  scalar,
  native,
  million,
  families,
  rules,
  formula,
  paint,
  pan,
  run,
  start,
  memory,
};
const names = Object.keys(rows);
const chosen = process.argv.slice(2);

const unknown = chosen.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". The rows are: ${names.join(', ')}.`);
  process.exit(2);
}

const results: Result[] = [];
for (const [name, measure] of Object.entries(rows)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.error(`==> Measuring ${name}`);
  try {
    results.push(...(await measure()));
  } catch (error) {
    // The other rows take minutes, so they are still printed.
    console.error(error);
    process.exitCode = 1;
  }
}
console.log(markdownTable(results));
console.log(`\n${cpus()[0]?.model.trim()}, ${cpus().length} cores; Node ${process.versions.node}.`);
for (const line of shortfalls(results)) {
  console.error(line);
  process.exitCode = 1;
}
