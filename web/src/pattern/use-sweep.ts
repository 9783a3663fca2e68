import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ownerId } from '../../common/problems/problem.ts';
import type { Message, Sweepable } from '../../common/types.ts';
import type { Input } from '../state/source.ts';
import { newStudyId, readInput, type Study } from '../state/study.ts';
import { useQuery } from '../ui/use-query.ts';
import { type Ask, Stopped } from '../worker/core-worker.ts';
import { Job } from '../worker/job.ts';
import { borrow } from '../worker/pool.ts';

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

/** How long the cells of a slow sweep wait to be drawn. */
const sliceMs = 300;

/** Opens an input under an id, with the blank cells of a sweep. */
export async function openSweep(ask: Ask, id: number, input: Input, ranges: string) {
  const { problem, error } = await readInput(ask, id, input);
  if (error || !problem) return {};
  const fault = await ask('sweep', id, input.game.rules, ranges);
  return fault ? { fault } : { problem };
}

/**
 * The sweeping of one input over some ranges. Only ending its worker can stop a slow cell, so one
 * worker solves the cells and another holds them, until this is released.
 */
export class Sweeping {
  /** It is a new object whenever there are more cells. */
  readonly study = signal<Study | undefined>(undefined);
  /** Why there is no sweep, or why a cell of it is blank. */
  readonly fault = signal<Message | undefined>(undefined);
  /** The values so far, in the order of solving. */
  readonly slices: BigInt64Array[] = [];
  readonly job = new Job((ask) => this.#solve(ask));
  readonly #id = newStudyId();
  readonly #holding = new AbortController();
  #held: Promise<Study | undefined> | undefined;

  constructor(
    readonly input: Input,
    readonly ranges: string,
  ) {}

  release(): void {
    this.job.release();
    this.#holding.abort(new Stopped());
  }

  async #hold(): Promise<Study | undefined> {
    const { input, ranges } = this;
    const ask = borrow(this.#holding.signal);
    const { problem } = await openSweep(ask, this.#id, input, ranges);
    const query = ask as (name: string, ...args: unknown[]) => Promise<never>;
    return (
      problem && {
        ...input,
        // Exports are titled with the box.
        problem: { ...problem, box: `${problem.box.trim()}\n${ranges}` },
        cellMeans: { code: 'sweep.cellMeans' },
        ask: (name, ...args) => query(name, this.#id, ...args),
      }
    );
  }

  async #solve(ask: Ask) {
    const { problem, fault } = await openSweep(ask, this.#id, this.input, this.ranges);
    this.fault.value = fault;
    if (!problem) return this.job.release();
    this.#held ??= this.#hold();
    const study = await this.#held;
    // After Cancel, the work goes on where it stopped.
    for (const values of this.slices) await ask('takeSwept', this.#id, values);
    for (let isOver = false; study && !isOver; ) {
      const slice = await ask('sweepOn', this.#id, sliceMs);
      isOver = slice.isOver;
      this.slices.push(slice.values);
      await study.ask('takeSwept', slice.values);
      this.fault.value = slice.whyBlank;
      if (slice.hasAnswer || this.study.value) this.study.value = { ...study };
    }
    this.job.release();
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
  if (current?.study.value) lastGood.current = current;
  const held = useRef(new Set<Sweeping>()).current;
  function holdOnly(...wanted: (Sweeping | undefined)[]) {
    for (const one of held) if (!wanted.includes(one) && held.delete(one)) one.release();
  }
  useLayoutEffect(() => {
    holdOnly(current, lastGood.current);
    if (!current || held.has(current)) return;
    held.add(current);
    void current.job.start();
  });
  useLayoutEffect(() => () => holdOnly(), []);
  return {
    shown: lastGood.current,
    stale: lastGood.current !== current,
    fault: current?.fault.value,
    job: current?.job,
  };
}
