// The one way back: whatever an edit replaces is set aside, and can be put where it was.
import { signal } from '@preact/signals';
import { problemNamed } from '../../common/problems/problem.ts';
import {
  address,
  amend,
  entryOf,
  input,
  reopen,
  withoutPosition,
  withoutSearch,
} from './address.ts';
import { games } from './engine.ts';
import { entryIn } from './history.ts';
import { restoreRecord, watchReplacements } from './kept.ts';
import { fetchFiles } from './large-files.ts';
import { matchOn } from './matches.ts';
import { nameOfMine, ownerIdIn } from './my-games.ts';
import { resumeSearch } from './pattern.ts';
import { forget, type Kind, type Origin, type Replaced, setAside } from './replaced.ts';
import { filesNamedIn, serialise } from './storage.ts';

const withoutInput = { ...withoutPosition, source: undefined, parameter: undefined };

/** An address shows a record only if it leaves out what the record holds. */
const places = {
  draft: withoutInput,
  rules: { ...withoutInput, view: undefined },
  program: { ...withoutInput, view: 'judge', tool: 'run' },
  judge: { ...withoutInput, view: 'judge' },
  pack: { ...withoutInput, view: 'judge' },
  pattern: { ...withoutPosition, ...withoutSearch },
  matches: { ...withoutPosition, side: undefined },
  filled: {},
} as const;

function originOf(record: string, kind: Kind): Origin {
  const shown = address.peek();
  // A format's work may be replaced from another view, or on the way to that format.
  const format = ['program', 'judge', 'pack'].includes(kind) ? ownerIdIn(record) : undefined;
  const problem = format && problemNamed(games.peek(), format);
  const at = problem ? { game: problem.id, format } : shown;
  const tool = kind === 'judge' && shown.tool === 'run' ? 'check' : shown.tool;
  const entry = entryOf({ ...at, tool, ...places[kind], hide: undefined, lang: undefined });
  const name = shown.typed && !problem ? nameOfMine(shown.typed.mine, '') : '';
  return { game: at.game, name, place: JSON.parse(serialise(entry)) };
}

/** What the user has just replaced. */
export const justReplaced = signal<Replaced | undefined>(undefined);

watchReplacements((replacement) => {
  const item = setAside(replacement, (kind) => originOf(replacement.record, kind));
  if (item && !replacement.wasElsewhere) justReplaced.value = item;
});

/** Puts work back and goes to it. What stands in its place is set aside in turn. */
export async function bringBack(item: Replaced): Promise<void> {
  justReplaced.value = undefined;
  await fetchFiles(filesNamedIn(JSON.stringify(item)));
  const replacements = restoreRecord(item.record, item.before);
  forget(item);
  for (const replacement of replacements) setAside(replacement, () => item);
  await reopen(entryIn(item.place));
  if (item.kind === 'pattern') resumeSearch();
  if (item.kind === 'matches') amend({ ...matchOn(input.value, address.value.hide)?.place });
}
