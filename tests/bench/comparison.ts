export interface Sample {
  seconds: number;
  answer: string;
}

/** One side of a comparison: does the work once more and times it. */
export type Side = () => Sample | Promise<Sample>;

export interface Comparison {
  /** Median seconds. */
  ours: number;
  theirs: number;
  /** How many times faster ours is. */
  ratio: number;
}

/** The wall time of some work, with what it gives. */
export async function timed(work: () => Promise<string> | string): Promise<Sample> {
  const start = performance.now();
  const answer = (await work()).trim();
  return { seconds: (performance.now() - start) / 1000, answer };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function requireAgreement(ours: string, theirs: string): void {
  if (ours === theirs) return;
  throw new Error(`The answers differ: ${ours.slice(0, 80)} and ${theirs.slice(0, 80)}.`);
}

/**
 * Runs the two sides in turn. The ratio is the median of each round's own, since a machine's speed
 * drifts less within a round than across them.
 */
export async function compare(rounds: number, ours: Side, theirs: Side): Promise<Comparison> {
  const pairs: Comparison[] = [];
  for (let round = 0; round < rounds; round++) {
    const [our, their] = [await ours(), await theirs()];
    requireAgreement(our.answer, their.answer);
    pairs.push({ ours: our.seconds, theirs: their.seconds, ratio: their.seconds / our.seconds });
  }
  return medianOf(pairs);
}

export function medianOf(comparisons: Comparison[]): Comparison {
  const of = (field: keyof Comparison) => median(comparisons.map((each) => each[field]));
  return { ours: of('ours'), theirs: of('theirs'), ratio: of('ratio') };
}
