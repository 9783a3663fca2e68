import type { Outcome } from '../../../../common/run/runner.ts';

export const maxMemoryBytes = 2 ** 30;

/** A file of a compiler, as the site ships it: gzipped, under a name that changes when it does. */
export interface Shipped {
  name: string;
  path: string;
  size: number;
}

/** Gzipped files, by name. */
export type Files = Record<string, Blob>;

export interface Job {
  input: string;
  outputLimit: number;
  /** If not empty, `STEM.in` holds the input too, and `STEM.out` may take the output. */
  fileStem: string;
  ignoresPrints: boolean;
  /** For a program that was built with the probe. */
  reach?: number | undefined;
}

export interface Ran extends Outcome {
  /** The worker cannot run anything more. */
  isSpent?: boolean;
}
