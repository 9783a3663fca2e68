// Runs a program as a child process, as a judge does.
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { execa, execaSync } from 'execa';
import which from 'which';
import { type Ending, type Outcome, phrase, type Runner } from '../common/run/runner.ts';
import { REACH_VARIABLE, TRACE_FILE } from '../common/run/source/unit.ts';

export class CannotStart extends Error {}

export interface ChildOptions {
  seconds: number;
  /** If not empty, `STEM.in` holds the input too, and `STEM.out` may take the output. */
  fileStem: string;
  ignoresPrints?: boolean;
  /** Whether it runs in an empty folder, where the files that it writes can be seen. */
  isApart?: boolean;
}

const isWindows = process.platform === 'win32';
const lastWordsLength = 1000;
/** Judges let the stack take all the memory. */
export const stackBytes = 2 ** 30;
const withLargeStack = `ulimit -s ${stackBytes / 1024} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`;

/** A folder that goes when the command ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gamedp-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A shell would take a missing command for one that failed, so it is looked for beforehand. */
export function located(command: string): string {
  const path = which.sync(command, { nothrow: true });
  if (path) return resolve(path);
  const code = existsSync(command) && /[/\\]/.test(command) ? 'EACCES' : 'ENOENT';
  const [errno] = [...getSystemErrorMap()].find(([, [name]]) => name === code) ?? [];
  throw new CannotStart(command, { cause: { errno } });
}

/** Ends a child and all that it has started, which share its process group. */
function killFamily(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (isWindows) execaSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all gone.
  }
}

/** A folder that looks like the present one, where named files overwrite nothing of the user's. */
function mirrorInto(folder: string, fileStem: string): void {
  const own = [`${fileStem}.in`, `${fileStem}.out`];
  for (const name of isWindows ? [] : readdirSync('.')) {
    if (!own.includes(name)) symlinkSync(resolve(name), join(folder, name));
  }
}

let running: number | undefined;
process.on('exit', () => killFamily(running));
// A child in its own group hears no Ctrl-C, so we must leave in good order to end it.
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(name, () => process.exit(128 + constants.signals[name]));
}

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

export class ChildRunner implements Runner {
  readonly seconds: number;
  readonly #command: string[];
  readonly #folder = scratchFolder();
  readonly #stem: string;
  readonly #printed: string;

  constructor(
    [file = '', ...args]: string[],
    private readonly options: ChildOptions,
  ) {
    const { seconds, fileStem, isApart } = options;
    this.seconds = seconds;
    this.#stem = join(this.#folder, fileStem || 'gamedp');
    this.#printed = join(this.#folder, 'gamedp.printed');
    const anchored = (word: string) =>
      fileStem && /[./\\]/.test(word) && existsSync(word) ? resolve(word) : word;
    const command = [located(file), ...args.map(anchored)];
    this.#command = isWindows ? command : ['sh', '-c', withLargeStack, 'sh', ...command];
    if (fileStem && !isApart) mirrorInto(this.#folder, fileStem);
  }

  async run(input: string, outputLimit: number, reach = 0): Promise<Outcome> {
    const [inputFile, answerFile] = [`${this.#stem}.in`, `${this.#stem}.out`];
    writeFileSync(inputFile, input);
    writeFileSync(this.#printed, '');
    const before = readdirSync(this.#folder);
    const ending = await this.#spawn(outputLimit, reach);
    const answer = existsSync(answerFile) ? answerFile : this.#printed;
    // A program that never stops printing may have left far more than the limit.
    if (sizeOf(answer) > outputLimit) truncateSync(answer, outputLimit);
    const output = readFileSync(answer);
    const made = readdirSync(this.#folder).filter((name) => !before.includes(name));
    const trace = made.includes(TRACE_FILE)
      ? readFileSync(join(this.#folder, TRACE_FILE), 'utf8')
      : undefined;
    for (const name of made) rmSync(join(this.#folder, name), { recursive: true, force: true });
    const isMute = ending.kind === 'finished' && output.length === 0 && answer === this.#printed;
    const strayFiles = (isMute ? made : []).map((name) => ({ name, isOutput: true }));
    return { ending, output, clues: [], strayFiles, trace };
  }

  async #spawn(outputLimit: number, reach: number): Promise<Ending> {
    const [file = '', ...args] = this.#command;
    const { fileStem, isApart, ignoresPrints } = this.options;
    // Files and not pipes: fast readers ask for the input's size or map it, and whatever the
    // program leaves running would keep a pipe open.
    const [stdin, stdout] = [openSync(`${this.#stem}.in`, 'r'), openSync(this.#printed, 'a')];
    const child = execa(file, args, {
      cwd: fileStem || isApart ? this.#folder : undefined,
      env: { [REACH_VARIABLE]: String(reach) },
      stdin: stdin as 0,
      stdout: ignoresPrints ? 'ignore' : (stdout as 1),
      buffer: false,
      detached: !isWindows,
      reject: false,
    });
    [stdin, stdout].forEach(closeSync);
    running = child.pid;

    let limit: 'timeLimit' | 'outputLimit' | undefined;
    const cutShort = (reason: typeof limit) => {
      limit ??= reason;
      killFamily(running);
    };
    let lastWords = '';
    child.stderr.on('data', (chunk: Buffer) => {
      lastWords = (lastWords + chunk).slice(-lastWordsLength);
    });
    const checkOutput = () => {
      if (sizeOf(this.#printed) > outputLimit || sizeOf(`${this.#stem}.out`) > outputLimit)
        cutShort('outputLimit');
    };
    const timers = [
      setTimeout(cutShort, this.seconds * 1000, 'timeLimit'),
      setInterval(checkOutput, 50),
    ];
    child.on('exit', () => {
      timers.forEach(clearTimeout);
      killFamily(running);
      // A child that has left the group may hold standard error open for ever.
      timers.push(setTimeout(() => setImmediate(() => child.stderr.destroy()), 200));
    });
    const { exitCode, signal, cause } = await child;
    timers.forEach(clearTimeout);
    running = undefined;
    if (child.pid === undefined) throw new CannotStart(file, { cause });
    checkOutput();

    if (limit || exitCode === 0) return { kind: limit ?? 'finished' };
    const how = signal
      ? phrase('run.signal', { signal })
      : phrase('run.status', { status: exitCode });
    return { kind: 'crashed', cause: how, lastWords: lastWords.trim() };
  }
}
