// What is said of a program's table, in the page and by the command alike.
import type { Language } from '../../locales/texts.ts';
import { word } from '../../locales/word.ts';
import type { TheirTable } from './tables.ts';

/** A sentence at a time. Nothing is said of an array that does not fit. */
export function tableAccount(language: Language, { name, kind, entries, fit }: TheirTable) {
  if (!fit) return [];
  const say = (code: string, values = {}) => word(language, { code }, values);
  const { first, compared, wrongEntries, startIsRight, layer } = fit;
  const entry = first && entries[Number(first.entry)];
  const elsewhere = startIsRight ? [say('run.startIsRight')] : [];
  if (!first || !entry) return [say('run.tableIsRight', { name, compared }), ...elsewhere];
  const isBoolean = /^[TF]/.test(entry.text) && layer === 'outcome';
  const values = {
    name: entry.name,
    theirs: entry.text,
    right: isBoolean ? (first.right ? 'True' : 'False') : first.right,
    meaning: `run.meaning.${layer}${first.isMovers || layer === 'grundy' ? '' : 'OfOther'}`,
  };
  return [
    say(kind === 'call' ? 'run.firstWrongCall' : 'run.firstWrongEntry', values),
    say('run.wrongEntries', { count: wrongEntries.length, compared }),
    ...elsewhere,
  ];
}
