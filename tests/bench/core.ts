import type { Core } from '../../web/common/types.ts';
import { gameNamed, startCore } from '../web/support/core.ts';
import { uniform } from './families.ts';

/** The generator's fields for a uniform row, as the module and the page's address take them. */
export function uniformFields(count: number) {
  const { seed, low, high } = uniform;
  return { seed: `${seed}`, count: `${count}`, low: `${low}`, high: `${high}` };
}

/** A fresh instance of the shipped module with a uniform row open as study 1. */
export async function coreWithRow(count: number): Promise<Core> {
  const core = await startCore();
  const { text } = core.generate(gameNamed('game-of-sum').key, uniformFields(count));
  const { error } = core.open(1, gameNamed('game-of-sum').key, text, '');
  if (error) throw new Error(`The generated row was refused: ${error.code}`);
  return core;
}
