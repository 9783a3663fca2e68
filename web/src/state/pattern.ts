// What the user has typed in looking for a pattern. The address holds it, so that links do.
import { type Address, address, amend, game } from './address.ts';
import { subjects } from './link.ts';
import { workOn } from './my-games.ts';
import { asText } from './storage.ts';

type Search = Pick<Address, 'over' | 'sweep' | 'guess' | 'sweepGuess'>;

const record = () =>
  workOn<Search>(game.value, 'pattern', (stored) => ({
    over: subjects.find((subject) => subject === stored.over),
    sweep: asText(stored.sweep),
    guess: asText(stored.guess),
    sweepGuess: asText(stored.sweepGuess),
  }));

export function editSearch(patch: Search): void {
  const own = record().value;
  const isAnother = (part: keyof Search) => part in patch && own[part] !== address.value[part];
  record().edit(patch, (['sweep', 'guess', 'sweepGuess'] as const).some(isAnother));
  amend({ ...patch, cell: undefined, via: undefined });
}

/** Takes up the user's own search, unless the address has one, names a cell or hides the answers. */
export function resumeSearch(): void {
  const { over, sweep, guess, sweepGuess, cell, hide } = address.value;
  if ((over ?? sweep ?? guess ?? sweepGuess ?? cell ?? hide) === undefined) amend(record().value);
}
