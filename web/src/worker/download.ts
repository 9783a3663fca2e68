import * as small from './builds/small.ts';

/** A module whose one function returns a SIMD vector: `(func (result v128) i32.const 0 i8x16.splat)`. */
const simdProbe = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
]);

export function hasSimd(): boolean {
  return typeof WebAssembly === 'object' && WebAssembly.validate(simdProbe);
}

/** One of the two modules, with the code of the workers that run it. */
export interface Build {
  compiled: WebAssembly.Module;
  Thread: new () => Worker;
}

const builds = new Map<string, Promise<Build>>();

/** Compiles from bytes, not from the stream, so that no host needs to know the MIME type. */
async function compile({ url, Thread }: typeof small): Promise<Build> {
  const response = await fetch(url);
  return { compiled: await WebAssembly.compile(await response.arrayBuffer()), Thread };
}

function download(files: typeof small): Promise<Build> {
  const build = builds.get(files.url) ?? compile(files);
  builds.set(files.url, build);
  build.catch(() => builds.delete(files.url));
  return build;
}

/** Has the engines, and no notation. */
export const downloadSmall = () => download(small);
export const downloadFull = async () => download(await import('./builds/full.ts'));
