import { AsyncLocalStorage } from 'node:async_hooks';
import { accessSync, constants, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, delimiter, resolve } from 'node:path';
import { inspect } from 'node:util';
import { execa, execaSync } from 'execa';
import { fromRoot, root } from './paths.ts';

export type Environment = Record<string, string>;

/** A failure whose message says it all, so that no stack trace is printed. */
export class Failure extends Error {}

/** What the work in hand has printed so far. */
const transcripts = new AsyncLocalStorage<{ texts: string[]; isBackground: boolean }>();

export function say(text: string): void {
  const transcript = transcripts.getStore();
  transcript?.texts.push(text);
  if (!transcript?.isBackground) console.error(text);
}

export const announce = (work: string) => say(`==> ${work}`);
export const reportFailure = (error: unknown) =>
  say(error instanceof Failure ? error.message : inspect(error));

/**
 * Does the work and gives all that it printed. In the background its programs run at low priority,
 * and their output is printed in one piece at the end.
 */
export async function transcribe(work: () => Promise<void>, isBackground: boolean) {
  const texts: string[] = [];
  await transcripts.run({ texts, isBackground }, work);
  if (isBackground) say(texts.join('\n'));
  return texts.join('\n');
}

/** The work, done at the first call and shared by all. */
export function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let done: Promise<Result> | undefined;
  return () => (done ??= work());
}

/** Does the work on as many items at once as there are cores. One failure does not stop the rest. */
export async function inParallel<Item>(items: Item[], work: (item: Item) => Promise<void>) {
  const queue = items.values();
  const failures: string[] = [];
  const drain = async () => {
    for (const item of queue) await work(item).catch((error) => failures.push(error.message));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  if (failures.length > 0) throw new Failure(failures.join('\n'));
}

export const searchPath = () => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these names, or absolute paths, that is a program. */
export function findProgram(...names: string[]): string | undefined {
  return names.flatMap((name) => searchPath().map((dir) => resolve(dir, name))).find(isProgram);
}

/** Runs a program in the project's root, in view of the user. It ends when this process does. */
export async function run(program: string, args: string[], env: Environment = {}): Promise<void> {
  const options = { cwd: root, env, reject: false, all: true } as const;
  const transcript = transcripts.getStore();
  const output = transcript ? (['inherit', 'pipe'] as const) : 'inherit';
  const { all, failed, exitCode, shortMessage } = await (transcript?.isBackground
    ? execa('nice', [program, ...args], { ...options, stdin: 'ignore' })
    : execa(program, args, { ...options, stdio: ['inherit', output, output] }));
  if (all) transcript?.texts.push(all);
  if (failed) throw new Failure(exitCode ? `${basename(program)} failed.` : shortMessage);
}

/** Runs a program from an npm package. */
export function runPackage(name: string, args: string[], env?: Environment): Promise<void> {
  return run(fromRoot('node_modules/.bin', name), args, env);
}

/** What a program prints, or nothing if it is missing or fails. */
export function outputOf(program: string, args: string[], { input = '', env = {} } = {}) {
  const { failed, stdout } = execaSync(program, args, { cwd: root, env, input, reject: false });
  return failed ? undefined : stdout;
}

export const versionOf = (program: string) =>
  outputOf(program, ['--version'])?.match(/\d+\.\d+\.\d+/)?.[0];
