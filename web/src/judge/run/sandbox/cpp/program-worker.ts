import { serve } from '../serve.ts';
import { execute } from './execute.ts';

/** How many million steps of a simple loop this worker gets through in a second. */
function pace(): number {
  const start = performance.now();
  let [rounds, state] = [0, 1];
  for (; performance.now() - start < 200; rounds++) {
    for (let step = 0; step < 1e6; step++) state = (Math.imul(state, 48271) + 1) | 0;
  }
  // The result is used, so that the loop cannot be optimised away.
  return (1000 * rounds) / (performance.now() - start) + (state & 1);
}

const calls = { load() {}, pace, run: execute };
serve(calls);

export type ProgramCalls = typeof calls;
