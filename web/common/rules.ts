import { customId } from './problems/problem.ts';
import type { Message } from './types.ts';

/** Advice on mending the rules is of no use in a game, or a format, that the user has not typed. */
export function errorFor(id: string, error: Message | undefined): Message | undefined {
  if (id === customId || !error?.code.startsWith('budget.')) return error;
  const where = error.arguments.filter(({ name }) => name === 'inCase');
  return { code: 'library.outOfReach', arguments: where, place: undefined };
}
