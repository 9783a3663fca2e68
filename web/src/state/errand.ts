// Work that one click starts, such as making a pack or a question.
import { effect, signal } from '@preact/signals';
import type { Code } from '../../common/locales/word.ts';
import type { Ask } from '../worker/core-worker.ts';
import { Job } from '../worker/job.ts';
import { markPlace } from './address.ts';

export const errand = signal<{ title: Code; job: Job; end: () => void } | undefined>(undefined);

/**
 * Starts an errand in place of any other. It ends when the user types or goes elsewhere, so that a
 * late answer never replaces what they have done since.
 */
export function runErrand(title: Code, work: (ask: Ask) => Promise<unknown>): void {
  errand.value?.end();
  const hasStayed = markPlace();
  const job = new Job(async (ask) => {
    await work(ask);
    end();
  });
  const stopWatching = effect(() => {
    if (!hasStayed() || job.state.value === 'cancelled') end();
  });
  function end() {
    stopWatching();
    job.release();
    if (errand.peek()?.job === job) errand.value = undefined;
  }
  errand.value = { title, job, end };
  void job.start();
}
