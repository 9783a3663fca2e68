// Which case of Judge's input a pasted table is for.
import { wrongCases } from '../../common/locales/diagnosis.ts';
import type { Diagnosis } from '../../common/types.ts';
import { address } from '../state/address.ts';
import { bytesOf, type Input, inputOf, type TextSource } from '../state/source.ts';
import { newStudyId, readInput } from '../state/study.ts';
import type { Ask } from '../worker/core-worker.ts';
import { caseOf, judged, type Sitting } from './sitting.ts';

export interface MeantCase {
  number: bigint;
  input: Input & { source: TextSource };
}

const mostSearched = { cases: 40, bytes: 20_000 };
/** A wrong cell adds about 1 to a misfit. */
const clearlyBetter = 3;

/** The cases that the user has been pointed to: the one that they opened, and those that are wrong. */
export function casesNamed(diagnosis: Diagnosis | undefined): bigint[] {
  const wrong = diagnosis ? wrongCases(diagnosis).map(([, { number }]) => number) : [];
  return [...new Set([address.value.case ?? [], wrong].flat())];
}

async function misfitOf(ask: Ask, input: Input, table: TextSource): Promise<number> {
  const id = newStudyId();
  await readInput(ask, id, input);
  await ask('tabulate', id);
  const check = await ask('checkTable', id, bytesOf(table), undefined);
  await ask('close', id);
  return check && !check.error ? check.misfit : Number.MAX_VALUE;
}

async function caseNumbered(
  ask: Ask,
  sitting: Sitting,
  number: bigint | undefined,
): Promise<MeantCase | undefined> {
  const problem = number !== undefined && (await caseOf(ask, sitting, number));
  return problem ? { number, input: { game: judged.value, ...inputOf(problem) } } : undefined;
}

/**
 * The case whose number was typed. Failing that, it is the one that the table fits best of those
 * named, or the first, unless the table fits one of the file's early cases clearly better.
 */
export async function findMeantCase(
  ask: Ask,
  sitting: Sitting,
  named: bigint[],
  table: TextSource | undefined,
) {
  if (sitting.case.trim())
    return caseNumbered(ask, sitting, await ask('readInteger', sitting.case));
  const likely = named.length > 0 ? named : [1n];
  if (!table || !sitting.input) return caseNumbered(ask, sitting, likely[0]);
  // Each case is found by reading the file from its start.
  const isShort = bytesOf(sitting.input).length <= mostSearched.bytes;
  const early = Array.from({ length: isShort ? mostSearched.cases : 0 }, (_, index) =>
    BigInt(index + 1),
  );
  let best: { meant: MeantCase; misfit: number } | undefined;
  for (const number of new Set([...likely, ...early])) {
    const meant = await caseNumbered(ask, sitting, number);
    if (!meant && !likely.includes(number)) break;
    if (!meant) continue;
    const misfit =
      (await misfitOf(ask, meant.input, table)) + (likely.includes(number) ? 0 : clearlyBetter);
    if (!best || misfit < best.misfit) best = { meant, misfit };
  }
  return best?.meant;
}
