// A program as its owner has it, and as it is handed to a compiler.
import type { Method } from '../../problems/problem.ts';
import type { Clue, Obstacle, Runner } from '../runner.ts';

export const programLanguages = ['cpp', 'python'] as const;
export type ProgramLanguage = (typeof programLanguages)[number];

export interface Program {
  language: ProgramLanguage;
  source: string;
}

export interface Unit extends Program {
  /** Set for a `class Solution`, with the name as the class spells it. */
  method?: Method | undefined;
  /** Set for a whole program that holds the judge's class too. */
  asClass?: Unit;
  /** Set for the extra runs, which leave a trace. */
  isProbed?: boolean;
}

/** A program that could not be built: its own fault, unless there is an obstacle. */
export interface Rejection {
  clues: Clue[];
  obstacle?: Obstacle | undefined;
  /** Whether it was not even tried, since it is not what the judge would call. */
  isUnfit?: boolean;
  /** All that the compiler said. */
  log?: string;
}

export interface Built extends Runner {
  /** The compiler's warnings. */
  clues: Clue[];
}

export type Build = (unit: Unit) => Promise<Built | Rejection>;

/** A class answers in `user.out`, as on LeetCode, so what it prints is no part of its answer. */
export const filesOf = ({ method }: Unit, fileStem: string) => ({
  fileStem: method ? 'user' : fileStem,
  ignoresPrints: Boolean(method),
});

export const TRACE_FILE = 'gamedp.trace';
/** The variable that tells the probe how many entries to read along each index. */
export const REACH_VARIABLE = 'GAMEDP_REACH';
