import { type Comparison, compare, medianOf, requireAgreement } from './comparison.ts';
import {
  allNegative,
  everyFamily,
  type Family,
  familiesWithin32Bits,
  uniform,
  uniformSeeds,
} from './families.ts';
import {
  type Method,
  type Program,
  shipped,
  shippedJudge,
  side,
  withAvx2,
  withoutSimd,
  withSse,
} from './programs.ts';
import { type Result, speedResult } from './report.ts';

const wavefrontAlone = 'the SIMD wavefront alone';
/** For the rows whose target is nearer to their figure than one round's noise. */
const manyRounds = 21;

async function worstFamily(families: Family[], count: number, baseline: Method, rounds: number) {
  const measured: (Comparison & { name: string })[] = [];
  for (const family of families) {
    const ours = side(shipped, 'solver', count, family);
    const comparison = await compare(rounds, ours, side(shipped, baseline, count, family));
    console.error(`    ${family.name}: ${comparison.ratio.toFixed(2)}x`);
    measured.push({ ...comparison, name: family.name });
  }
  return measured.reduce((worst, next) => (next.ratio < worst.ratio ? next : worst));
}

export async function cubic(): Promise<Result[]> {
  const worst = await worstFamily(everyFamily, 1000, 'cubic', 3);
  return [speedResult(`n = 1,000, worst family (${worst.name})`, 'cubic', worst, 500)];
}

export async function textbook(): Promise<Result[]> {
  const worst = await worstFamily(familiesWithin32Bits, 5000, 'textbook', 3);
  const work = `n = 5,000, worst family within 32 bits (${worst.name})`;
  return [speedResult(work, 'textbook quadratic', worst, 50)];
}

export async function cases(): Promise<Result[]> {
  const judged = (method: Method) => side(shippedJudge, method, 100, uniform, 10_000);
  const comparison = await compare(manyRounds, judged('solver'), judged('textbook'));
  const work = '10,000 cases of n = 100, reading included';
  return [speedResult(work, 'textbook quadratic', comparison, 3)];
}

async function sameKernel(build: Program, against: string, rounds: number, least?: number) {
  const solver = (program: Program) => side(program, 'solver', 50_000, allNegative);
  const comparison = await compare(rounds, solver(shipped), solver(build));
  return [speedResult('n = 50,000, all negative', against, comparison, least)];
}

export function scalar(): Promise<Result[]> {
  return sameKernel(withoutSimd, 'the same kernel without SIMD', 3, 3.5);
}

export async function native(): Promise<Result[]> {
  if (process.arch === 'x64') {
    return [
      ...(await sameKernel(
        withSse,
        'the same kernel, native, at 128 bits (SSE4.1)',
        manyRounds,
        0.85,
      )),
      // These vectors are twice as wide as WebAssembly's, so the figure has no target.
      ...(await sameKernel(withAvx2, 'the same kernel, native, at 256 bits (AVX2)', 9)),
    ];
  }
  console.error('    Skipped: SSE and AVX2 need an x86-64 processor.');
  return [];
}

/** The wavefront's work does not depend on the values, so its time is scaled by the cell count. */
export async function million(): Promise<Result[]> {
  const [count, scaledFrom] = [1_000_000, 200_000];
  const measured: Comparison[] = [];
  for (const family of uniformSeeds) {
    const { seconds: ours } = await side(shipped, 'solver', count, family)();
    const wavefront = await side(shipped, 'wavefront', scaledFrom, family)();
    const { answer } = await side(shipped, 'solver', scaledFrom, family)();
    requireAgreement(answer, wavefront.answer);
    const theirs = wavefront.seconds * (count / scaledFrom) ** 2;
    measured.push({ ours, theirs, ratio: theirs / ours });
  }
  const work = 'n = 1,000,000, uniform, median of the seeds';
  return [speedResult(work, `${wavefrontAlone}, scaled from n = 200,000`, medianOf(measured), 10)];
}

export async function families(): Promise<Result[]> {
  const worst = await worstFamily(everyFamily, 50_000, 'wavefront', manyRounds);
  return [speedResult(`n = 50,000, worst family (${worst.name})`, wavefrontAlone, worst, 0.85)];
}
