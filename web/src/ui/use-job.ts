import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { game } from '../state/address.ts';
import type { Ask } from '../worker/core-worker.ts';
import { Job } from '../worker/job.ts';

/**
 * Runs long work, again whenever `inputs` change. New work cancels the old, and the old result is
 * never given for new inputs. With no `work` there is no job.
 */
export function useJob<T>(
  work: ((ask: Ask) => Promise<T>) | undefined,
  inputs: unknown[],
): { result: T | undefined; job: Job | undefined } {
  const current = useMemo(() => {
    if (!work) return undefined;
    const result = signal<T | undefined>(undefined);
    const job: Job = new Job(async (ask) => {
      result.value = await work(ask);
      job.release();
    }, game.peek().isOpenEnded);
    return { result, job };
  }, [Boolean(work), ...inputs]);
  useLayoutEffect(() => {
    void current?.job.start();
    return () => current?.job.release();
  }, [current]);
  return { result: current?.result.value, job: current?.job };
}
