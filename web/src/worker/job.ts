import { signal } from '@preact/signals';
import { type Ask, type Progress, Stopped } from './core-worker.ts';
import { borrow } from './pool.ts';

/** Work that reports no progress may only be waiting for a busy machine, so it gets longer. */
const unaskedMs = { reporting: 1000, silent: 6000 };
const slowQueryMs = 700;

/**
 * The default reason for an abort is a new error, whose stack holds the objects that were at work.
 * Through it each released study would keep the next one alive.
 */
const released = new Stopped();

/** Work that may take long, in a worker of its own, which the user can cancel and try again. */
export class Job {
  readonly state = signal<'working' | 'asking' | 'done' | 'cancelled' | 'crashed'>('working');
  readonly progress = signal<Progress | undefined>(undefined);
  /** Whether finished work is taking long over a query, which can then be cancelled too. */
  readonly isQuerying = signal(false);
  #giveBack: (() => void) | undefined;

  #allowed = false;

  /** With `isOpenEnded`, nothing tells how long the work will take, so it stops and asks once slow. */
  constructor(
    private readonly work: (ask: Ask, signal: AbortSignal) => Promise<void>,
    readonly isOpenEnded = false,
  ) {}

  readonly start = async (): Promise<void> => {
    this.release();
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let started: number | undefined;
    let mustAsk = this.isOpenEnded && !this.#allowed;
    const ask = borrow(stop.signal, {
      onProgress: (progress) => {
        this.progress.value = progress;
        // The clock starts at the worker's first word, so that loading it does not count.
        started ??= performance.now();
        if (!mustAsk) return;
        clearTimeout(timer);
        timer = setTimeout(() => this.#end('asking'), unaskedMs.silent);
        if (progress && performance.now() - started > unaskedMs.reporting) this.#end('asking');
      },
      onCrash: () => this.#end('crashed'),
    });
    this.#giveBack = () => {
      clearTimeout(timer);
      stop.abort(released);
    };
    this.state.value = 'working';
    await this.work(this.#timed(ask), stop.signal);
    mustAsk = false;
    clearTimeout(timer);
    this.state.value = 'done';
  };

  readonly goOn = (): Promise<void> => {
    this.#allowed = true;
    return this.start();
  };

  readonly cancel = (): void => this.#end('cancelled');

  /** Gives up the worker. Finished work keeps it until then, so that it can still be queried. */
  release(): void {
    this.#giveBack?.();
    this.#giveBack = undefined;
    this.progress.value = undefined;
  }

  #timed(ask: Ask): Ask {
    let pending = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    return async (name, ...args) => {
      if (pending++ === 0)
        timer = setTimeout(() => {
          this.isQuerying.value = true;
        }, slowQueryMs);
      try {
        return await ask(name, ...args);
      } finally {
        if (--pending === 0) {
          clearTimeout(timer);
          this.isQuerying.value = false;
        }
      }
    };
  }

  #end(state: 'asking' | 'cancelled' | 'crashed') {
    this.release();
    this.state.value = state;
  }
}
