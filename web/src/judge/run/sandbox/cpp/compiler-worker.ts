import type { Files } from '../protocol.ts';
import { fetchOnly, serve, unzipped } from '../serve.ts';

let precompiled: Uint8Array;

// Clang's package takes hold of `fetch` as it is imported, so that waits until we have set it.
const calls = {
  async load(files: Files) {
    fetchOnly(files);
    await (await import('./toolchain.ts')).loadTools();
    precompiled = new Uint8Array(await unzipped(files['judge.pch']).arrayBuffer());
  },
  compile: async (source: string, headers: Record<string, string>) =>
    (await import('./compile.ts')).compile(source, headers, precompiled),
};
serve(calls);

export type CompilerCalls = typeof calls;
