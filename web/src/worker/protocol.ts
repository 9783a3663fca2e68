import type { Core } from '../../common/types.ts';

export type Name = keyof Core;

/** The first message to a worker is the compiled module; every later one is a request. */
export interface Request {
  id: number;
  name: Name;
  args: unknown[];
}

export type Reply =
  | { kind: 'result'; id: number; result: unknown }
  /** The small module lacks the function, or the notation. */
  | { kind: 'unable'; id: number }
  | { kind: 'progress'; share: number }
  | { kind: 'crash' };
