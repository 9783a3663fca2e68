import type { Phrase } from '../locales/word.ts';

/** Something to tell the user about their program, at its line if it has one. */
export interface Clue {
  /** A compiler's or an interpreter's own words, or ours. */
  text: string | Phrase;
  line?: number;
  column?: number;
  severity: 'error' | 'warning';
  /** Whether right programs have it too, so that it is shown only beside a failure. */
  isHunch?: boolean;
}

/** What the browser lacks, and a judge has. */
export type Obstacle =
  | 'recursion'
  | 'long'
  | 'width'
  | 'python2'
  | 'header'
  | 'exceptions'
  | 'extension'
  | 'module'
  | 'language'
  | 'memory'
  | 'slow';

export type Ending =
  | { kind: 'finished' | 'outputLimit' }
  /** With `isSlowHere`, a judge might have finished in time. */
  | { kind: 'timeLimit'; isSlowHere?: boolean }
  /** `lastWords` is the end of its standard error. */
  | { kind: 'crashed'; cause: string | Phrase; lastWords?: string }
  | { kind: 'obstacle'; obstacle: Obstacle };

export interface Outcome {
  ending: Ending;
  output: Uint8Array<ArrayBuffer>;
  clues: Clue[];
  /** Files that took the place of its input or output, and that the judge does not use. */
  strayFiles?: { name: string; isOutput: boolean }[];
  /** What the probe wrote. */
  trace?: string | undefined;
}

/** Any way of running one program. Each run starts afresh. */
export interface Runner {
  /** The time limit of a run. */
  seconds: number;
  /** `reach` is for a program that was built with the probe. */
  run(input: string, outputLimit: number, reach?: number): Promise<Outcome>;
}

export const phrase = (code: string, values: Record<string, unknown> = {}): Phrase => ({
  code,
  arguments: Object.entries(values).map(([name, value]) => ({ name, value: String(value) })),
});
