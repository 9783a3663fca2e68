import { keyOfRules } from '../../web/common/problems/problem.ts';
import type { Core } from '../../web/common/types.ts';
import { bytesOf, startCore } from '../web/support/core.ts';
import { findFor, movesOf, withFormulas, withNone } from '../web/support/formula-games.ts';
import { median, timed } from './comparison.ts';
import { bytesHeldBy } from './memory-rows.ts';
import { duration, memoryResult, type Result } from './report.ts';

const mostSeconds = { any: 10, median: 2 };

/** The table that the page shows first. */
function tabulate(core: Core, rules: string): string {
  const key = keyOfRules(rules);
  core.open(1, key, bytesOf(core.describe(key).game?.examples[0]?.box ?? ''), '');
  return core.tabulate(1) ? 'solved' : '';
}

const resultOf = (work: string, seconds: number, table: number, most: number): Result => ({
  work,
  against: 'solving its table',
  ours: duration(seconds),
  theirs: duration(table),
  ratio: `${(table / seconds).toPrecision(2)}x`,
  target: `${most} s`,
  met: seconds <= most,
});

/** Each search runs in a new instance of the module, as it does in the page. */
export async function formula(): Promise<Result[]> {
  const measured = [];
  for (const id of [...withFormulas, ...withNone]) {
    const core = await startCore();
    const rules = movesOf(core, id);
    const table = await timed(() => tabulate(core, rules));
    if (!table.answer) throw new Error(`The example of ${id} has no table.`);
    const search = await timed(() => findFor(core, rules).formula?.lines ?? '');
    if (Boolean(search.answer) === withNone.includes(id))
      throw new Error(`The search has another result for ${id}.`);
    measured.push({ id, seconds: search.seconds, table: table.seconds, bytes: bytesHeldBy(core) });
  }
  const [seconds, tables] = [measured.map((one) => one.seconds), measured.map((one) => one.table)];
  return [
    ...measured.map((one) =>
      resultOf(`Finding a formula: ${one.id}`, one.seconds, one.table, mostSeconds.any),
    ),
    resultOf('Finding a formula: median', median(seconds), median(tables), mostSeconds.median),
    memoryResult(
      'Module memory, the most for a formula',
      Math.max(...measured.map(({ bytes }) => bytes)),
      500,
    ),
  ];
}
