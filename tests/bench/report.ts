import type { Comparison } from './comparison.ts';

/** A row of the printed table. */
export interface Result {
  work: string;
  against: string;
  ours: string;
  theirs: string;
  ratio: string;
  target: string;
  met: boolean;
}

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function duration(seconds: number): string {
  return seconds < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`;
}

/** A comparison whose target is to be at least `least` times as fast, if it has one. */
export function speedResult(
  work: string,
  against: string,
  { ours, theirs, ratio }: Comparison,
  least = 0,
  target = least ? `${least}x` : '',
): Result {
  const times = { ours: duration(ours), theirs: duration(theirs) };
  return { work, against, ...times, ratio: `${rounded(ratio)}x`, target, met: ratio >= least };
}

export function memoryResult(work: string, bytes: number, mostMegabytes: number): Result {
  const megabytes = bytes / 1e6;
  return {
    work,
    against: '',
    ours: `${rounded(megabytes)} MB`,
    theirs: '',
    ratio: '',
    target: `${mostMegabytes} MB`,
    met: megabytes <= mostMegabytes,
  };
}

export function markdownTable(results: Result[]): string {
  const rows = [
    ['Work', 'Against', 'Ours', 'Theirs', 'Speed ratio'],
    ['---', '---', '---:', '---:', '---:'],
    ...results.map(({ work, against, ours, theirs, ratio }) => [
      work,
      against,
      ours,
      theirs,
      ratio,
    ]),
  ];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A line for each result that falls short of its target. */
export function shortfalls(results: Result[]): string[] {
  return results
    .filter(({ met }) => !met)
    .map(({ work, against, ours, ratio, target }) => {
      const figure = ratio ? `${ratio} against ${against}` : ours;
      return `${work}: ${figure}, where the target is ${target}.`;
    });
}
