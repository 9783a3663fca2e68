import {
  ConsoleStdout,
  Directory,
  type Fd,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import { type Clue, type Ending, phrase } from '../../../../../common/run/runner.ts';
import { REACH_VARIABLE, TRACE_FILE } from '../../../../../common/run/source/unit.ts';
import type { Job, Ran } from '../protocol.ts';
import { isStackOverflow, Sink } from '../serve.ts';
import { SOURCE } from './diagnostics.ts';

type Instance = Parameters<WASI['start']>[0];

const mostClues = 5;
const decoder = new TextDecoder();

/** A file whose writes go to a sink, such as the one that USACO takes the answer from. */
class OutputFile extends File {
  isOpened = false;

  constructor(private readonly write: (chunk: Uint8Array) => void) {
    super([]);
  }

  override path_open() {
    this.isOpened = true;
    return { ret: 0, fd_obj: new ConsoleStdout(this.write) as Fd as OpenFile };
  }
}

/** The program's folder, which notes the files that it asks for in vain. */
class Folder extends PreopenDirectory {
  readonly missed: string[] = [];

  override path_open(...args: Parameters<PreopenDirectory['path_open']>) {
    const opened = super.path_open(...args);
    if (opened.ret !== 0) this.missed.push(args[1]);
    return opened;
  }
}

/** The sanitizer calls these with a record that starts with the fault's file, line and column. */
function sanitizerHandlers(memory: () => DataView, clues: Clue[]) {
  const seen = new Set<number>();
  const report = (describe: (record: number, operand: number) => Clue['text']) => {
    return (record: number, operand: number) => {
      if (seen.has(record)) return;
      seen.add(record);
      const [file = 0, line, column] = [0, 4, 8].map((at) => memory().getUint32(record + at, true));
      const isTheirs =
        decoder.decode(new Uint8Array(memory().buffer, file, SOURCE.length)) === SOURCE;
      if (!isTheirs || clues.length >= mostClues || clues.some((clue) => clue.line === line))
        return;
      clues.push({ text: describe(record, operand), line, column, severity: 'warning' });
    };
  };
  const overflow = report(() => phrase('run.overflow'));
  const division = report(() => phrase('run.division'));
  return {
    __ubsan_handle_out_of_bounds: report((record, index) => outOfBounds(memory(), record, index)),
    __ubsan_handle_add_overflow: overflow,
    __ubsan_handle_sub_overflow: overflow,
    __ubsan_handle_mul_overflow: overflow,
    __ubsan_handle_negate_overflow: overflow,
    // A judge's processor stops here too, but the optimiser may have dropped our division.
    __ubsan_handle_divrem_overflow(record: number) {
      division(record, 0);
      throw new WebAssembly.RuntimeError('divide by zero');
    },
  };
}

/** The record goes on with the array's type and the index's, each a kind, a width and a name. */
function outOfBounds(memory: DataView, record: number, handle: number) {
  const [arrayType = 0, indexType = 0] = [12, 16].map((at) => memory.getUint32(record + at, true));
  const name = new Uint8Array(memory.buffer, arrayType + 4);
  const type = decoder.decode(name.subarray(0, name.indexOf(0)));
  // An index wider than a pointer is passed by its address.
  const isWide = memory.getUint16(indexType + 2, true) >> 1 > 5;
  const index = isWide ? memory.getBigInt64(handle, true) : handle;
  return phrase('run.outOfBounds', { index, length: /\[(\d+)\]/.exec(type)?.[1] ?? '?' });
}

function endingOf(error: unknown, lastWords: string): Ending {
  if (isStackOverflow(error)) return { kind: 'obstacle', obstacle: 'recursion' };
  if (error instanceof RangeError || /bad_alloc/.test(lastWords)) {
    return { kind: 'obstacle', obstacle: 'memory' };
  }
  if (/out of bounds/i.test(String(error)))
    return { kind: 'crashed', cause: phrase('run.badAddress') };
  if (/by zero/i.test(String(error))) return { kind: 'crashed', cause: phrase('run.division') };
  return { kind: 'crashed', cause: phrase('run.aborted'), lastWords: lastWords.trim() };
}

export async function execute(module: WebAssembly.Module, job: Job): Promise<Ran> {
  const input = new File(new TextEncoder().encode(job.input), { readonly: true });
  const [printed, answered] = [new Sink(job.outputLimit), new Sink(job.outputLimit)];
  const print = job.ignoresPrints ? () => {} : printed.write;
  const answerFile = new OutputFile(answered.write);
  const devices = { stdin: input, stdout: new OutputFile(print), null: new OutputFile(() => {}) };
  const given = new Map<string, Inode>([['dev', new Directory(Object.entries(devices))]]);
  if (job.fileStem) given.set(`${job.fileStem}.in`, input).set(`${job.fileStem}.out`, answerFile);
  const folder = new Folder('.', new Map(given));
  let lastWords = '';
  const stdin = new OpenFile(input);
  const stderr = new ConsoleStdout((chunk) => {
    lastWords = (lastWords + decoder.decode(chunk)).slice(-300);
  });
  const streams = [stdin, new ConsoleStdout(print), stderr, folder];
  const wasi = new WASI(['program'], [`${REACH_VARIABLE}=${job.reach ?? 0}`], streams, {
    debug: false,
  });
  const clues: Clue[] = [];
  let instance: Instance | undefined;
  const memory = () => new DataView((instance as Instance).exports.memory.buffer);
  let ending: Ending;
  try {
    const env = { ...sanitizerHandlers(memory, clues), system: () => 0 };
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
    instance = (await WebAssembly.instantiate(module, imports)) as unknown as Instance;
    const status = wasi.start(instance);
    ending = status
      ? { kind: 'crashed', cause: phrase('run.status', { status }) }
      : { kind: 'finished' };
  } catch (error) {
    ending = instance ? endingOf(error, lastWords) : { kind: 'obstacle', obstacle: 'memory' };
  }
  const output = (answerFile.isOpened ? answered : printed).bytes;
  const { contents } = folder.dir;
  const made = [...contents.keys()].filter((name) => !given.has(name) && name !== TRACE_FILE);
  // A `freopen` that fails leaves its stream closed.
  const isInputLost = !wasi.fds[0];
  return {
    ending: answered.isFull || printed.isFull ? { kind: 'outputLimit' } : ending,
    output,
    clues,
    strayFiles: [
      ...(isInputLost ? folder.missed.slice(-1) : []).map((name) => ({ name, isOutput: false })),
      ...(output.length === 0 && !job.ignoresPrints ? made : []).map((name) => ({
        name,
        isOutput: true,
      })),
    ],
    trace: contents.has(TRACE_FILE)
      ? decoder.decode((contents.get(TRACE_FILE) as File).data)
      : undefined,
  };
}
