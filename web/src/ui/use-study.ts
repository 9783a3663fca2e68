import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ownerId } from '../../common/problems/problem.ts';
import type { Input } from '../state/source.ts';
import { openStudy, type Reading, type Solved, type Solving, type Study } from '../state/study.ts';
import type { Job } from '../worker/job.ts';

/** Keeps an input's study open for as long as the component wants it. */
export function useSolving(input: Input | undefined): Solving | undefined {
  const { stop, solving } = useMemo(() => {
    const controller = new AbortController();
    return { stop: controller, solving: input && openStudy(input, controller.signal) };
  }, [input]);
  useLayoutEffect(() => () => stop.abort(), [stop]);
  return solving;
}

const valuedOf = (study: Study | undefined) => (study?.table ? (study as Solved) : undefined);

export const solvedOf = (study: Study | undefined) =>
  study?.whyNoTable ? undefined : valuedOf(study);

export interface Studied {
  /** The input's own study or, while it has none, that of the last good input of the same game. */
  study: Study | undefined;
  /** The same study if it has a table; and if it has a table or a formula for its positions. */
  solved: Solved | undefined;
  valued: Solved | undefined;
  /** Whether `study` belongs to an earlier input. */
  stale: boolean;
  reading: Reading | undefined;
  job: Job;
}

/** Follows an input as it is typed. */
export function useStudy(input: Input): Studied {
  const solving = useSolving(input) as Solving;
  const own = solving.study.value;
  const lastGood = useRef<Input | undefined>(undefined);
  if (lastGood.current && ownerId(lastGood.current.game) !== ownerId(input.game))
    lastGood.current = undefined;
  if (own && solving.job.state.value === 'done') lastGood.current = input;
  const earlier = useSolving(lastGood.current);
  const study = own ?? earlier?.study.value;
  return {
    study,
    solved: solvedOf(study),
    valued: valuedOf(study),
    stale: !own,
    reading: solving.reading.value,
    job: solving.job,
  };
}
