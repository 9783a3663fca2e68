import { textOfFile } from '../files.ts';
import type { Core, Diagnosis } from '../types.ts';
import type { Clue, Obstacle, Outcome, Runner } from './runner.ts';

/** Calls the core, in this thread or in a worker. */
export type CallCore = <Name extends keyof Core>(
  name: Name,
  ...args: Parameters<Core[Name]>
) => Promise<NonNullable<ReturnType<Core[Name]>>>;

export interface TestedFormat {
  /** What the core calls it. */
  name: string;
  sample: string;
}

export type Fault = 'wrongAnswer' | 'presentation' | 'timeLimit' | 'crashed';

/** One run, judged. */
export interface Trial extends Outcome {
  input: string;
  /** `tooFull` is a time-out on more cases than the judge is known to put in one file. */
  verdict: 'passed' | 'cannotJudge' | 'tooFull' | Fault;
  /** If the program came to its end. */
  diagnosis?: Diagnosis;
  obstacle?: Obstacle;
}

export const bytesOf = (text: string) => new TextEncoder().encode(text);

/** Runs one program on inputs of one format, and gathers the clues of all its runs. */
export class Bench {
  readonly clues: Clue[] = [];

  constructor(
    readonly call: CallCore,
    readonly format: TestedFormat,
    readonly runner: Runner,
    readonly outputLimit: number,
  ) {}

  async try(input: string): Promise<Trial> {
    const outcome = await this.runner.run(input, this.outputLimit);
    const isNew = (clue: Clue) => !this.clues.some(({ line }) => line === clue.line);
    this.clues.push(...outcome.clues.filter(isNew));
    return { ...outcome, input, ...(await this.#judge(input, outcome)) };
  }

  async count(input: string): Promise<number> {
    return Number(await this.call('countCases', this.format.name, bytesOf(input)));
  }

  async #judge(
    input: string,
    { ending, output }: Outcome,
  ): Promise<Pick<Trial, 'verdict' | 'diagnosis' | 'obstacle'>> {
    const { name, sample } = this.format;
    switch (ending.kind) {
      case 'obstacle':
        return { verdict: 'cannotJudge', obstacle: ending.obstacle };
      case 'crashed':
        return { verdict: 'crashed' };
      case 'outputLimit':
        return { verdict: 'wrongAnswer' };
      case 'timeLimit': {
        const isTooFull =
          (await this.count(input)) > 1 && !(await this.call('allowsWholePack', name));
        const isSure =
          (!ending.isSlowHere && !isTooFull) ||
          input === sample ||
          (await this.call('isSlight', name, bytesOf(input)));
        if (isSure) return { verdict: 'timeLimit' };
        return isTooFull ? { verdict: 'tooFull' } : { verdict: 'cannotJudge', obstacle: 'slow' };
      }
      case 'finished': {
        const diagnosis = await this.call(
          'check',
          name,
          bytesOf(input),
          bytesOf(textOfFile(output)),
        );
        // A shrunken input may be one that the rules cannot answer, which is no fault of the program's.
        if (diagnosis.error?.arguments.some(({ name }) => name === 'inCase')) {
          return { verdict: 'cannotJudge' };
        }
        if (diagnosis.passed) return { verdict: 'passed', diagnosis };
        const isPresentation = diagnosis.finding === 'presentation';
        return { verdict: isPresentation ? 'presentation' : 'wrongAnswer', diagnosis };
      }
    }
  }
}

/** Calls a core that runs in this thread. */
export const callOn =
  (core: Core): CallCore =>
  async (name, ...args) =>
    (core[name] as (...all: unknown[]) => never)(...args);
