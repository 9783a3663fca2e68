import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ownerId } from '../../common/problems/problem.ts';
import type { Message, Sweepable } from '../../common/types.ts';
import type { Input } from '../state/source.ts';
import { newStudyId, readInput, type Study } from '../state/study.ts';
import { useQuery } from '../ui/use-query.ts';
import type { Ask } from '../worker/core-worker.ts';
import { Job } from '../worker/job.ts';
import { borrow } from '../worker/pool.ts';
import { type Plot, plotOf } from './plot.ts';

/**
 * What an input offers to sweep, or the last readable one did. The input need not be solved: one
 * that is too large for that needs a pattern most.
 */
export function useSweepable(input: Input): Sweepable | undefined {
  const last = useMemo<{ offer?: Sweepable }>(() => ({}), [ownerId(input.game)]);
  return useQuery(last, async () => {
    const stop = new AbortController();
    const [ask, id] = [borrow(stop.signal), newStudyId()];
    const { error } = await readInput(ask, id, input);
    if (!error || !last.offer) last.offer = await ask('sweepable', id, input.game.rules);
    stop.abort();
    return last.offer;
  }, [input]);
}

/** The sweeping of one input over some ranges. Its worker holds the cells until it is released. */
class Sweeping {
  readonly plot = signal<Plot | undefined>(undefined);
  /** Why there is no plot, or why a cell of it is blank. */
  readonly fault = signal<Message | undefined>(undefined);
  readonly job: Job;
  readonly #id = newStudyId();

  constructor(
    readonly input: Input,
    readonly ranges: string,
  ) {
    this.job = new Job((ask) => this.#sweep(ask));
  }

  async #sweep(ask: Ask) {
    const { input, ranges } = this;
    const rules = input.game.rules;
    const { problem, error } = await readInput(ask, this.#id, input);
    if (error || !problem) return;
    const query = ask as (name: string, ...args: unknown[]) => Promise<never>;
    const study: Study = {
      ...input,
      // Exports are titled with the box.
      problem: { ...problem, box: `${problem.box.trim()}\n${ranges}` },
      cellMeans: { code: 'sweep.cellMeans' },
      ask: (name, ...args) => query(name, this.#id, ...args),
    };
    this.fault.value = (await study.ask('sweep', rules, ranges)) ?? (await study.ask('whyBlank'));
    const layer = input.game.scored ? 'margin' : 'outcome';
    const findings = await study.ask('findPattern', rules, layer);
    this.plot.value = findings && plotOf(study, layer, findings);
  }
}

/** Follows the ranges as they are typed. The last good sweep stays until there is another. */
export function useSweep(input: Input, ranges: string | undefined) {
  const current = useMemo(
    () => (ranges === undefined ? undefined : new Sweeping(input, ranges)),
    [input, ranges],
  );
  const lastGood = useRef<Sweeping | undefined>(undefined);
  if (
    !current ||
    (lastGood.current && ownerId(lastGood.current.input.game) !== ownerId(input.game))
  )
    lastGood.current = undefined;
  if (current?.plot.value) lastGood.current = current;
  const held = useRef(new Set<Sweeping>()).current;
  function holdOnly(...wanted: (Sweeping | undefined)[]) {
    for (const one of held) if (!wanted.includes(one) && held.delete(one)) one.job.release();
  }
  useLayoutEffect(() => {
    holdOnly(current, lastGood.current);
    if (!current || held.has(current)) return;
    held.add(current);
    void current.job.start();
  });
  useLayoutEffect(() => () => holdOnly(), []);
  return {
    plot: lastGood.current?.plot.value,
    stale: lastGood.current !== current,
    fault: current?.fault.value,
    job: current?.job,
  };
}
