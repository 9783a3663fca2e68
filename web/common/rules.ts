import type { Message } from './types.ts';

/** The id of every game that is made from typed rules, and of its one format. */
export const customId = 'custom';

/** The core tells rules from an id by their line break. */
export const keyOfRules = (rules: string) => (rules.includes('\n') ? rules : `${rules}\n`);

/** Advice on mending the rules is of no use in a game, or a format, that the user has not typed. */
export function errorFor(id: string, error: Message | undefined): Message | undefined {
  if (id === customId || !error?.code.startsWith('budget.')) return error;
  const where = error.arguments.filter(({ name }) => name === 'inCase');
  return { code: 'library.outOfReach', arguments: where, place: undefined };
}
