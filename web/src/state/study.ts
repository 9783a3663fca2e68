import { signal } from '@preact/signals';
import type { Core, Message, Problem, Tabulation, Verdict } from '../../common/types.ts';
import type { Ask } from '../worker/core-worker.ts';
import { Job } from '../worker/job.ts';
import { bytesOf, type Input, sameInput } from './source.ts';

/** The core's functions that take a study's id first. */
type Query = {
  [N in keyof Core]: Parameters<Core[N]> extends [number, ...unknown[]] ? N : never;
}[keyof Core];
type AfterId<N extends Query> = Parameters<Core[N]> extends [number, ...infer Rest] ? Rest : never;

/** One input with as much of its result as is ready. */
export interface Study extends Input {
  problem: Problem;
  verdict?: Verdict | undefined;
  /** With `whyNoTable`, a formula values its positions, and it has no cells to draw. */
  table?: Tabulation | undefined;
  /** Set once the answer is known, if no table will follow. */
  whyNoTable?: Message | undefined;
  /** What a cell is, if not a position of this input's game. */
  cellMeans?: Pick<Message, 'code'>;
  /** Queries this study and no other. */
  ask: <N extends Query>(name: N, ...args: AfterId<N>) => Promise<ReturnType<Core[N]>>;
}

export type Solved = Study & { table: Tabulation };

export interface Reading {
  notices: Message[];
  /** Why the input could not be read, or solved. */
  error?: Message | undefined;
}

/** A result that takes less than this appears whole, with no half-solved page in between. */
const quickMs = 120;
/** Each finished study that waits for Back holds a worker, and a slow one much memory. */
const mostKept = { quick: 1, slow: 2 };

let lastId = 0;
export const newStudyId = () => ++lastId;

/** Opens an input under an id, in whichever worker `ask` reaches. */
export async function readInput(ask: Ask, id: number, { game, source, parameter }: Input) {
  if (source.kind !== 'seeded') return ask('open', id, game.key, bytesOf(source), parameter);
  const { text, error } = await ask('generate', game.key, source.fields);
  return error
    ? { problem: undefined, notices: [], error }
    : ask('open', id, game.key, text, parameter);
}

/** The solving of one input, shared by all who want it. */
export class Solving {
  readonly reading = signal<Reading | undefined>(undefined);
  readonly study = signal<Study | undefined>(undefined);
  readonly job: Job;
  owners = 0;
  pace: keyof typeof mostKept = 'quick';
  readonly #id = newStudyId();

  constructor(readonly input: Input) {
    this.job = new Job((ask, stop) => this.#solve(ask, stop), input.game.isOpenEnded);
    void this.job.start();
  }

  async #solve(ask: Ask, stop: AbortSignal) {
    const { problem, notices, error } = await readInput(ask, this.#id, this.input);
    this.reading.value = { notices, error };
    if (error || !problem) return;
    const query = ask as (name: Query, ...args: unknown[]) => Promise<never>;
    const result: Study = {
      ...this.input,
      problem,
      ask: (name, ...args) => query(name, this.#id, ...args),
    };
    const publish = () => {
      if (!stop.aborted) this.study.value = { ...result };
    };
    const timer = setTimeout(() => {
      this.pace = 'slow';
      // Typed rules may yet fail, and until then the last good table stays.
      if (result.verdict || !this.input.game.isOpenEnded) publish();
    }, quickMs);
    const verdict = await result.ask('verdict');
    const { error: failure, notices: remarks = [] } = verdict ?? {};
    this.reading.value = { notices: [...notices, ...remarks], error: failure };
    if (failure) return clearTimeout(timer);
    result.verdict = verdict;
    result.whyNoTable = await result.ask('whyNoTable');
    if (this.pace === 'slow') publish();
    if (this.input.axes) await result.ask('chooseAxes', this.input.axes);
    result.table = await result.ask(result.whyNoTable ? 'playByFormula' : 'tabulate');
    clearTimeout(timer);
    publish();
  }
}

/** The most recently wanted first. */
let known: Solving[] = [];

function forgetUnwanted() {
  const room = { ...mostKept };
  const stays = ({ owners, job, study, pace }: Solving) =>
    owners > 0 || (job.state.peek() === 'done' && study.peek() && room[pace]-- > 0);
  known = known.filter((solving) => {
    if (stays(solving)) return true;
    solving.job.release();
    return false;
  });
}

/** Solves an input, unless that has been done, and keeps the result until `stop` aborts. */
export function openStudy(input: Input, stop: AbortSignal): Solving {
  const solving = known.find((one) => sameInput(one.input, input)) ?? new Solving(input);
  known = [solving, ...known.filter((one) => one !== solving)];
  solving.owners++;
  stop.addEventListener('abort', () => {
    solving.owners--;
    // One view may be handing the study to another.
    queueMicrotask(forgetUnwanted);
  });
  return solving;
}
