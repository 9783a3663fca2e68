import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { fromRoot, root } from './paths.ts';

export type Environment = Record<string, string>;

/** A failure whose message says it all, so that no stack trace is printed. */
export class Failure extends Error {}

export function reportFailure(error: unknown): void {
  console.error(error instanceof Failure ? error.message : error);
}

export function announce(work: string): void {
  console.error(`==> ${work}`);
}

export function searchPath(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean);
}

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
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  const stop = () => child.kill();
  process.once('exit', stop);
  const [status] = await once(child, 'exit').catch((error) => {
    throw new Failure(`Cannot run ${program}: ${error.message}`);
  });
  process.off('exit', stop);
  if (status !== 0) throw new Failure(`${basename(program)} failed.`);
}

/** Runs a program from an npm package. */
export function runPackage(name: string, args: string[], env?: Environment): Promise<void> {
  return run(fromRoot('node_modules/.bin', name), args, env);
}

/** What a program prints, or nothing if it is missing or fails. */
export function outputOf(
  program: string,
  args: string[],
  { input = '', env = {} } = {},
): string | undefined {
  const options = { cwd: root, env: { ...process.env, ...env }, input };
  const { status, stdout } = spawnSync(program, args, { ...options, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Whether `program --version` names this version or a later one. */
export function isAtLeast(program: string, version: string): boolean {
  const found = outputOf(program, ['--version'])?.match(/\d+\.\d+\.\d+/)?.[0];
  return found !== undefined && found.localeCompare(version, 'en', { numeric: true }) >= 0;
}
