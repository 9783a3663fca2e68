import { signal } from '@preact/signals';
import { type Ask, CoreWorker, type Listener, Stopped, unable } from './core-worker.ts';
import { type Build, downloadFull, downloadSmall } from './download.ts';
import type { Name } from './protocol.ts';

/** How long a worker may take to finish unwanted work before replacing it is the quicker way. */
const patienceMs = 50;
/** A call this long has probably grown the module's memory, which never shrinks. */
const heavyCallMs = 1000;
const mostIdle = 2;

const idle: CoreWorker[] = [];
let small: Build;
let full: Build | undefined;

/** Whether the last attempt to fetch the full module failed. */
export const downloadFailed = signal(false);

/** Must have succeeded before a worker is borrowed. */
export async function loadCore(): Promise<void> {
  small = await downloadSmall();
}

async function loadFull(): Promise<Build | undefined> {
  full ??= await downloadFull().catch(() => undefined);
  downloadFailed.value = !full;
  return full;
}

/** The calls that change what a worker holds. */
const lasting: Name[] = ['open', 'chooseAxes', 'tabulate'];

function take(): CoreWorker {
  const build = full ?? small;
  for (let worker = idle.pop(); worker; worker = idle.pop()) {
    if (worker.build === build) return worker;
    worker.terminate();
  }
  return new CoreWorker(build);
}

/** A busy worker hears nothing, so the only way to stop one is to terminate it. */
async function takeBack(worker: CoreWorker, studies: Set<number>) {
  worker.listener = {};
  for (const id of studies) void worker.ask('close', id);
  if (worker.busy) {
    const patience = new Promise((resolve) => setTimeout(resolve, patienceMs));
    await Promise.race([worker.drained(), patience]);
  }
  const fit = worker.alive && !worker.busy && !worker.wasUnable && worker.longestCall < heavyCallMs;
  if (fit && idle.length < mostIdle) idle.push(worker);
  else worker.terminate();
}

/**
 * Lends a worker to one owner until `stop` aborts. Then their calls go unanswered, and their studies
 * are closed. At the first call that needs the full module, the studies move to a worker that has it.
 */
export function borrow(stop: AbortSignal, listener: Listener = {}): Ask {
  stop.throwIfAborted();
  let worker = take();
  let moving: Promise<void> | undefined;
  const history = new Set<() => Promise<unknown>>();
  const studies = new Set<number>();
  worker.listener = listener;
  stop.addEventListener('abort', () => (moving ? worker.terminate() : takeBack(worker, studies)), {
    once: true,
  });

  async function moveToFull() {
    const [build] = await Promise.all([loadFull(), worker.drained()]);
    if (!worker.alive || worker.build === build) return;
    worker.terminate();
    if (!build) return listener.onCrash?.();
    worker = take();
    worker.listener = listener;
    void Promise.allSettled([...history].map((again) => again()));
    history.clear();
  }

  const ask: Ask = async (name, ...args) => {
    if (stop.aborted) throw new Stopped();
    if (moving) await moving;
    const call = () => worker.ask(name, ...args);
    if (name === 'open') studies.add(args[0] as number);
    if (worker.build !== full && lasting.includes(name)) history.add(call);
    const result = await call();
    if (stop.aborted) throw new Stopped();
    if (result !== unable) return result;
    history.delete(call);
    moving ??= moveToFull().finally(() => {
      moving = undefined;
    });
    return ask(name, ...args);
  };
  return ask;
}
