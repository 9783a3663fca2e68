import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compile, withClang } from '../cmake.ts';
import { fromRoot } from '../paths.ts';
import { announce, Failure, inParallel, run } from '../shell.ts';
import { provide } from '../tools/system.ts';

const SEEDS = fromRoot('tests/cpp/fuzz/seeds');
const READERS = readdirSync(SEEDS).filter((name) => !name.startsWith('.'));

async function fuzz(readers: string[], corpusName: 'kept' | 'fresh', options: string[]) {
  await provide('cmake', 'ninja', 'clang', 'googletest');
  const targets = readers.map((reader) => `fuzz_${reader}`);
  const folder = await compile(await withClang('fuzz'), targets);
  await inParallel(readers, (reader) => {
    announce(`Fuzzing the ${reader} reader`);
    // libFuzzer writes to its first folder only, so the seeds stay as they are.
    const corpus = fromRoot('.build/fuzz/corpus', corpusName, reader);
    if (corpusName === 'fresh') rmSync(corpus, { recursive: true, force: true });
    mkdirSync(corpus, { recursive: true });
    const args = [`-artifact_prefix=.build/fuzz/${reader}-`, ...options];
    return run(join(folder, `fuzz_${reader}`), [...args, corpus, join(SEEDS, reader)]);
  });
}

/** Bounded by runs rather than by time, so that a slow machine tries as much as a fast one. */
export const fuzzBriefly = () => fuzz(READERS, 'fresh', ['-seed=1', '-runs=3000', '-verbosity=0']);

/** Takes names of readers, and options for libFuzzer. */
export async function fuzzAtLength(args: string[]): Promise<void> {
  const chosen = args.filter((arg) => !arg.startsWith('-'));
  const unknown = chosen.find((reader) => !READERS.includes(reader));
  if (unknown) throw new Failure(`No reader "${unknown}". Choose from: ${READERS.join(', ')}.`);
  const options = ['-max_total_time=600', ...args.filter((arg) => arg.startsWith('-'))];
  await fuzz(chosen.length > 0 ? chosen : READERS, 'kept', options);
}
