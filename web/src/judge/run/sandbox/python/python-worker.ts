import { loadPyodide, type PyodideInterface } from 'pyodide';
// @ts-expect-error: the package has no types for this file.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import type { Clue, Ending, Obstacle } from '../../../../../common/run/runner.ts';
import { pythonFiles } from '../../../../../common/run/source/support.ts';
import {
  REACH_VARIABLE,
  type Rejection,
  TRACE_FILE,
} from '../../../../../common/run/source/unit.ts';
import { type Files, type Job, maxMemoryBytes, type Ran } from '../protocol.ts';
import { fetchOnly, isStackOverflow, Sink, serve } from '../serve.ts';
import harnessSource from './harness.py?raw';
import standInsSource from './stand_ins.py?raw';

interface Failure {
  text: string;
  line: number | null;
}

let python: PyodideInterface;
let harness: {
  check(source: string): string;
  run(source: string, plan: string, variable: string): string;
};

/** Python's memory may grow to 4 GB, and the interpreter has no setting for less. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 2 ** 16 > maxMemoryBytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

const clueOf = ({ text, line }: Failure): Clue => ({
  text,
  line: line ?? undefined,
  severity: 'error',
});

const obstacles: [Obstacle, RegExp][] = [
  ['module', /^(ModuleNotFound|Import)Error/],
  ['memory', /^MemoryError/],
  ['width', /^OverflowError: .*(C (ssize_t|long)|index-sized)|^ValueError: .*sys\.maxsize/],
  [
    'python2',
    /name '(xrange|raw_input|long)' is not|attribute '(maxint|has_key|iteritems)'|call to 'print'/,
  ],
];

const obstacleOf = ({ text }: Failure) => obstacles.find(([, pattern]) => pattern.test(text))?.[0];

function endingOf(failure: Failure | undefined): Ending {
  if (!failure) return { kind: 'finished' };
  // Python's own limit on recursion has other words, and stops the program on a judge too.
  const obstacle = isStackOverflow(failure.text) ? 'recursion' : obstacleOf(failure);
  return obstacle ? { kind: 'obstacle', obstacle } : { kind: 'crashed', cause: failure.text };
}

/** Empties the program's folder, and gives the files that were in it. */
function takeFiles(): Map<string, Uint8Array<ArrayBuffer>> {
  const { FS } = python;
  const names: string[] = FS.readdir('.').filter((name: string) => FS.isFile(FS.lstat(name).mode));
  const files = new Map(names.map((name: string) => [name, FS.readFile(name).slice()] as const));
  for (const name of names) FS.unlink(name);
  return files;
}

function run(source: string, plan: string, job: Job): Ran {
  const { input, outputLimit, fileStem, ignoresPrints, reach = 0 } = job;
  const { FS } = python;
  const sink = new Sink(outputLimit);
  FS.writeFile('/tmp/input', input);
  python.setStdout({ write: ignoresPrints ? ({ length }) => length : sink.write, isatty: false });
  if (fileStem) FS.writeFile(`${fileStem}.in`, input);
  let failure: Failure | undefined;
  try {
    ({ failure } = JSON.parse(harness.run(source, plan, `${REACH_VARIABLE}=${reach}`)));
  } catch (error) {
    // An error that Python could not catch leaves the interpreter unusable.
    const obstacle = isStackOverflow(error) ? 'recursion' : 'memory';
    const ending: Ending = sink.isFull ? { kind: 'outputLimit' } : { kind: 'obstacle', obstacle };
    return { ending, output: sink.bytes, clues: [], isSpent: true };
  }
  const files = takeFiles();
  const output = (fileStem && files.get(`${fileStem}.out`)) || sink.bytes;
  if (sink.isFull || output.length > outputLimit)
    return { ending: { kind: 'outputLimit' }, output, clues: [] };
  const known = [TRACE_FILE, `${fileStem}.in`, `${fileStem}.out`];
  const made =
    output.length > 0 || failure ? [] : [...files.keys()].filter((name) => !known.includes(name));
  return {
    ending: endingOf(failure),
    output,
    clues: failure ? [clueOf(failure)] : [],
    strayFiles: made.map((name) => ({ name, isOutput: true })),
    trace: files.has(TRACE_FILE) ? new TextDecoder().decode(files.get(TRACE_FILE)) : undefined,
  };
}

const calls = {
  async load(files: Files) {
    fetchOnly(files);
    limitMemory();
    // With no globals to reach, Python's `js` module is empty.
    python = await loadPyodide({ indexURL: import.meta.url, createPyodideModule, jsglobals: {} });
    const own = { ...pythonFiles, 'harness.py': harnessSource, 'stand_ins.py': standInsSource };
    for (const [name, text] of Object.entries(own)) python.FS.writeFile(`/tmp/${name}`, text);
    harness = python.runPython('import sys; sys.path.append("/tmp"); import harness; harness');
  },
  check(source: string): Rejection | undefined {
    const { failure } = JSON.parse(harness.check(source));
    return failure && { clues: [clueOf(failure)], obstacle: obstacleOf(failure) };
  },
  run,
};
serve(calls);

export type PythonCalls = typeof calls;
