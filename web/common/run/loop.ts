import { joinOutputs, textOfFile } from '../files.ts';
import type { Diagnosis, Message } from '../types.ts';
import type { Clue, Runner } from './runner.ts';
import { type Shrinking, shrink } from './shrink.ts';
import {
  Bench,
  bytesOf,
  type CallCore,
  type Fault,
  type TestedFormat,
  type Trial,
} from './trial.ts';

export interface Failure extends Shrinking {
  /** How many cases the smallest input holds, and its right output. */
  cases: number;
  expected: string;
  failsSample: boolean;
  /** What the answers to the whole pack show, which is the evidence for naming a mistake. */
  overall?: Diagnosis;
  /** How many of the pack's cases that is about, if not all. */
  partOfPack?: number | undefined;
}

export interface Report {
  verdict: Exclude<Trial['verdict'], 'tooFull'>;
  /** The cases of the pack that the program was seen to pass, and how many it has. */
  passed: number;
  total: number;
  /** Whether the pack took too long as one file, and was cut into smaller ones. */
  wasCut: boolean;
  seconds: number;
  outputLimit: number;
  clues: Clue[];
  failure?: Failure;
  /** The first run that could not be judged here. */
  blocked?: Trial;
}

export interface Progress {
  stage: 'sample' | 'pack' | 'shrink';
  done: number;
  total: number;
}

export interface LoopOptions {
  seed?: bigint;
  overflow?: boolean;
  onProgress?: (progress: Progress) => void;
}

/** Some case of the sample or the pack has no right answer, so no program can be judged. */
export class NoAnswerKey extends Error {
  constructor(readonly why: Message) {
    super(why.code);
  }
}

/** A run may print this much, and four times the longest right output. */
const spareOutputBytes = 500_000;
/** How long the search for the cases that can run here may go on. */
const siftingSeconds = 40;

/** Goes through the pack. It stops at the first fault, unless later answers may help to name it. */
class Survey {
  passed = 0;
  wasCut = false;
  blocked: Trial | undefined;
  readonly trials: Trial[] = [];
  #seen = 0;
  #deadline = Number.POSITIVE_INFINITY;

  constructor(
    private readonly bench: Bench,
    private readonly onSeen: (cases: number) => void,
  ) {}

  async visit(input: string): Promise<void> {
    if (performance.now() > this.#deadline) return;
    const trial = await this.bench.try(input);
    const count = await this.bench.count(input);
    this.wasCut ||= trial.verdict === 'tooFull';
    if (trial.verdict === 'tooFull') return this.#visitParts(trial);
    if (trial.verdict === 'cannotJudge') return this.#sift(trial, count);
    this.trials.push(trial);
    this.#seen += count;
    this.onSeen(this.#seen);
    if (trial.verdict === 'passed') this.passed += count;
    else if (trial.verdict !== 'presentation')
      this.#endWithin(trial.diagnosis ? this.bench.runner.seconds : 0);
  }

  /** One case that cannot run here must not keep the others from being judged. */
  async #sift(trial: Trial, count: number): Promise<void> {
    if (!this.blocked || trial.input.length < this.blocked.input.length) this.blocked = trial;
    // The pack grows in size, so after one slow case the rest are slow too.
    this.#endWithin(count === 1 && trial.obstacle === 'slow' ? 0 : siftingSeconds);
    if (count === 1) return this.onSeen(++this.#seen);
    await this.#visitParts(trial);
  }

  async #visitParts({ input }: Trial): Promise<void> {
    const { call, format } = this.bench;
    for (const part of await call('cutIntoParts', format.name, bytesOf(input))) {
      if (this.trials.at(-1)?.verdict === 'wrongAnswer') return;
      await this.visit(part);
    }
  }

  #endWithin(seconds: number): void {
    this.#deadline = Math.min(this.#deadline, performance.now() + seconds * 1000 - 1);
  }
}

const isGrave = ({ verdict }: Trial) => verdict !== 'passed' && verdict !== 'presentation';

/** Files of one case are compared as one, since a single answer names no mistake. */
function diagnoseTogether({ call, format }: Bench, trials: Trial[]) {
  const finished = trials.filter(({ diagnosis }) => diagnosis);
  const outputs = joinOutputs(finished.map(({ output }) => textOfFile(output)));
  const inputs = finished.map(({ input }) => input).join('');
  return call('check', format.name, bytesOf(inputs), bytesOf(outputs));
}

/** Tests a program on the sample and the pack, and shrinks the input on which it fails. */
export async function testProgram(
  call: CallCore,
  format: TestedFormat,
  runner: Runner,
  options: LoopOptions = {},
): Promise<Report> {
  const { seed = 1n, overflow = false, onProgress = () => {} } = options;
  onProgress({ stage: 'sample', done: 0, total: 1 });
  const { files: pack, error } = await call('pack', format.name, seed, overflow);
  const why = error ?? (await call('judge', format.name, bytesOf(format.sample), false)).error;
  if (why) throw new NoAnswerKey(why);
  const inputs = pack.map(({ input }) => input);
  const outputLimit = spareOutputBytes + 4 * Math.max(...pack.map(({ output }) => output.length));
  const bench = new Bench(call, format, runner, outputLimit);
  const { clues } = bench;
  const sample = await bench.try(format.sample);
  const total = inputs.length > 1 ? inputs.length : await bench.count(inputs[0] ?? '');

  const survey = new Survey(bench, (done) => onProgress({ stage: 'pack', done, total }));
  // A program that does not get through the sample would only fail in the same way again.
  if (sample.diagnosis) {
    onProgress({ stage: 'pack', done: 0, total });
    for (const input of inputs) await survey.visit(input);
  }
  const blocked = sample.obstacle ? sample : survey.blocked;
  const summary = {
    passed: survey.passed,
    total,
    wasCut: survey.wasCut,
    seconds: runner.seconds,
    outputLimit,
    clues,
    blocked,
  };

  // The pack starts with the very smallest cases, so its fault is the better one to shrink.
  const like = survey.trials.find(({ verdict }) => verdict === sample.verdict);
  const faults = [like ?? sample, ...survey.trials].filter(
    (trial): trial is Trial & { verdict: Fault } =>
      trial.verdict !== 'passed' && trial.verdict !== 'cannotJudge',
  );
  const fault = faults.find(isGrave) ?? faults[0];
  if (!fault) return { ...summary, verdict: blocked ? 'cannotJudge' : 'passed' };

  const isOfFiles = inputs.length > 1 && fault !== sample && fault.diagnosis?.finding === 'wrong';
  const overall = isOfFiles ? await diagnoseTogether(bench, survey.trials) : fault.diagnosis;
  const checked = isOfFiles
    ? survey.trials.filter(({ diagnosis }) => diagnosis).length
    : await bench.count(fault.input);
  const shrinking = await shrink(bench, fault, (done) =>
    onProgress({ stage: 'shrink', done, total }),
  );
  const { smallest } = shrinking;
  const { output: expected } = await call('judge', format.name, bytesOf(smallest.input), false);
  const elsewhere = clues.filter((clue) => !smallest.clues.some(({ line }) => line === clue.line));
  return {
    ...summary,
    verdict: fault.verdict,
    clues: [...smallest.clues, ...elsewhere],
    failure: {
      ...shrinking,
      cases: await bench.count(smallest.input),
      expected,
      overall,
      partOfPack: fault !== sample && checked < total ? checked : undefined,
      failsSample: sample.verdict === fault.verdict,
    },
  };
}
