import type { ProgramLanguage } from '../../../../common/run/source/unit.ts';
import type { Files, Shipped } from './protocol.ts';

/** The build's list of each language's files. */
declare const COMPILERS: Record<ProgramLanguage, Shipped[]>;

const urlOf = (path: string) => new URL(path, document.baseURI).href;

/** Other sites share our origin on GitHub Pages, so the cache is named after our folder. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`gamedp-compilers ${urlOf('.')}`);
  } catch {
    // Plain HTTP and blocked storage have no caches; each visit then downloads afresh.
    return undefined;
  }
}

/** What this page has in hand, so that a retry asks only for the rest. */
const fetched = new Map<string, Blob>();

async function missingFiles(language: ProgramLanguage): Promise<Shipped[]> {
  const cache = await openCache();
  for (const { path } of COMPILERS[language]) {
    const kept = fetched.has(path) ? undefined : await cache?.match(urlOf(path));
    if (kept) fetched.set(path, await kept.blob());
  }
  return COMPILERS[language].filter(({ path }) => !fetched.has(path));
}

const sizeOf = (files: Shipped[]) => files.reduce((sum, { size }) => sum + size, 0);

export const bytesToDownload = async (language: ProgramLanguage) =>
  sizeOf(await missingFiles(language));

export class DownloadError extends Error {}

async function fetchWhole(file: Shipped, signal: AbortSignal, onBytes: (count: number) => void) {
  const response = await fetch(urlOf(file.path), { signal });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob();
  // A network's sign-in page comes with a good status too.
  if (!response.ok || blob.size !== file.size) throw new Error(`${file.path} is not whole.`);
  return blob;
}

async function dropOldVersions(cache: Cache): Promise<void> {
  const current = Object.values(COMPILERS).flatMap((files) => files.map(({ path }) => urlOf(path)));
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
}

/** A language's files, from the cache or else from our own site. */
export async function download(
  language: ProgramLanguage,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Files> {
  const missing = await missingFiles(language);
  const cache = missing.length > 0 ? await openCache() : undefined;
  let done = 0;
  for (const file of missing) {
    onProgress(done, sizeOf(missing));
    const blob = await fetchWhole(file, signal, (count) => {
      done += count;
      onProgress(done, sizeOf(missing));
    }).catch((cause) => {
      throw signal.aborted ? signal.reason : new DownloadError(file.path, { cause });
    });
    fetched.set(file.path, blob);
    // A full disk only means that the next visit downloads it again.
    await cache?.put(urlOf(file.path), new Response(blob)).catch(() => {});
  }
  if (cache) await dropOldVersions(cache);
  return Object.fromEntries(
    COMPILERS[language].map(({ name, path }) => [name, fetched.get(path) as Blob]),
  );
}
