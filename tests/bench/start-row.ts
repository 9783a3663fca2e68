import { execFileSync } from 'node:child_process';
import { fromRoot } from '../../web/scripts/paths.ts';
import { compare, type Sample } from './comparison.ts';
import { type Result, speedResult } from './report.ts';

const rounds = 21;

function timedNode(args: string[], input = '', expected = ''): Sample {
  const start = performance.now();
  const printed = execFileSync(process.execPath, args, { input, encoding: 'utf8' });
  return { seconds: (performance.now() - start) / 1000, answer: String(printed === expected) };
}

/** One problem that an engine solves, and one that its rules do. */
export async function start(): Promise<Result[]> {
  const cases = [
    ['uva10891', '2\n5 3\n0\n', '8\n'],
    ['cses1730', '1\n2\n5 3\n', 'first\n'],
  ] as const;
  const results: Result[] = [];
  for (const [format, input, output] of cases) {
    const args = [fromRoot('lib/gamedp.js'), 'judge', format];
    const comparison = await compare(
      rounds,
      () => timedNode(args, input, output),
      () => timedNode(['-e', '0']),
    );
    const work = `\`gamedp judge ${format}\` on one small case`;
    results.push(speedResult(work, '`node -e 0`', comparison, 1 / 2, 'within 2x'));
  }
  return results;
}
