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
  return check && !check.error ? check.misfit : Number.MAX_VALUE;
}

/** The case whose number was typed; or else, of those named, the one that the table fits best. */
export async function findMeantCase(
  ask: Ask,
  sitting: Sitting,
  named: bigint[],
  table: TextSource | undefined,
) {
  const typed = sitting.case.trim() ? [await ask('readInteger', sitting.case)] : undefined;
  const cases: MeantCase[] = [];
  for (const number of typed ?? (named.length > 0 ? named : [1n])) {
    const problem = number !== undefined && (await caseOf(ask, sitting, number));
    if (problem) cases.push({ number, input: { game: judged.value, ...inputOf(problem) } });
  }
  if (!table || cases.length < 2) return cases[0];
  const misfits = await Promise.all(cases.map(({ input }) => misfitOf(ask, input, table)));
  return cases[misfits.indexOf(Math.min(...misfits))];
}
