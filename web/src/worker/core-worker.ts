import type { Core } from '../../common/types.ts';
import type { Build } from './download.ts';
import type { Name, Reply, Request } from './protocol.ts';

/** Calls a function of the core. It rejects with `Stopped` if no answer will come. */
export type Ask = <N extends Name>(
  name: N,
  ...args: Parameters<Core[N]>
) => Promise<ReturnType<Core[N]>>;

/** Ends work that was cancelled, or whose worker died. Its owner reports that; nobody else need. */
export class Stopped extends Error {}

/** The result of a call that needs the full module. Only the pool sees it. */
export const unable: unknown = Symbol('unable');

export interface Progress {
  share: number;
  secondsLeft: number;
}

export interface Listener {
  onProgress?: (progress: Progress | undefined) => void;
  onCrash?: () => void;
}

/** One instance of the core, in a worker. */
export class CoreWorker {
  listener: Listener = {};
  alive = true;
  /** The longest that one call has taken, in milliseconds. */
  longestCall = 0;
  /** Such a call may have been broken off half way. */
  wasUnable = false;

  readonly #thread: Worker;
  readonly #pending = new Map<
    number,
    { resolve(result: never): void; reject(why: Stopped): void }
  >();
  #lastId = 0;
  #lastCall: Promise<unknown> = Promise.resolve();
  #busySince = 0;

  constructor(readonly build: Build) {
    this.#thread = new build.Thread();
    this.#thread.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#thread.onerror = () => this.#receive({ kind: 'crash' });
    this.#thread.postMessage(build.compiled);
  }

  readonly ask: Ask = (name, ...args) => {
    if (!this.alive) return Promise.reject(new Stopped());
    const request: Request = { id: ++this.#lastId, name, args };
    if (this.#pending.size === 0) this.#busySince = performance.now();
    const call = new Promise<never>((resolve, reject) =>
      this.#pending.set(request.id, { resolve, reject }),
    );
    this.#lastCall = call;
    this.#thread.postMessage(request);
    return call;
  };

  get busy(): boolean {
    return this.#pending.size > 0;
  }

  /** Resolves once the calls made so far have ended, in whatever way. */
  async drained(): Promise<void> {
    await Promise.allSettled([this.#lastCall]);
  }

  terminate(): void {
    this.alive = false;
    this.#thread.terminate();
    for (const { reject } of this.#pending.values()) reject(new Stopped());
    this.#pending.clear();
  }

  #receive(reply: Reply) {
    if (!this.alive) return;
    const elapsed = performance.now() - this.#busySince;
    if (reply.kind === 'crash') {
      this.terminate();
      this.listener.onCrash?.();
    } else if (reply.kind === 'progress') {
      const share = Math.max(reply.share, 0.001);
      const secondsLeft = Math.ceil((elapsed * (1 - share)) / share / 1000);
      this.listener.onProgress?.({ share, secondsLeft });
    } else {
      this.listener.onProgress?.(undefined);
      this.longestCall = Math.max(this.longestCall, elapsed);
      this.#busySince = performance.now();
      this.wasUnable ||= reply.kind === 'unable';
      this.#pending
        .get(reply.id)
        ?.resolve((reply.kind === 'unable' ? unable : reply.result) as never);
      this.#pending.delete(reply.id);
    }
  }
}
