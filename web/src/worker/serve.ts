import { startModule } from '../../common/start-module.ts';
import type { Core } from '../../common/types.ts';
import type { Reply, Request } from './protocol.ts';

const progressIntervalMs = 100;
let core: Promise<Core>;
let lastReport = 0;

function send(reply: Reply, transfer: ArrayBuffer[] = []) {
  self.postMessage(reply, { transfer });
}

function reportProgress(share: number) {
  if (performance.now() - lastReport < progressIntervalMs) return;
  lastReport = performance.now();
  send({ kind: 'progress', share });
}

function buffersOf(result: unknown): ArrayBuffer[] {
  if (typeof result !== 'object' || !result || ArrayBuffer.isView(result)) return [];
  return Object.values(result)
    .filter(ArrayBuffer.isView)
    .map((view) => view.buffer as ArrayBuffer);
}

async function answer(data: Request) {
  try {
    const run = (await core)[data.name] as (...args: unknown[]) => unknown;
    if (!run) return send({ kind: 'unable', id: data.id });
    lastReport = performance.now();
    const result = run(...data.args);
    send({ kind: 'result', id: data.id, result }, buffersOf(result));
  } catch (error) {
    if (error === 'needsFullModule') return send({ kind: 'unable', id: data.id });
    // Bad input is a returned value, so this is a trap or a failed allocation.
    console.error(error);
    send({ kind: 'crash' });
  }
}

/** Makes this worker answer requests with the module that `createModule` starts. */
export function serve(createModule: Parameters<typeof startModule>[0]): void {
  self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
    if ('name' in data) return void answer(data);
    core = startModule(createModule, data, reportProgress);
  };
}
