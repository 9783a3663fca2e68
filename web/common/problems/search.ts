// Finding a problem by a name, a judge's number or words of its rule.
import { type Listed, ownFormatOf } from './problem.ts';

/** What people also call the judges. */
const nicknames = { leetcode: 'lc 力扣', luogu: '洛谷', hdu: '杭电 hdoj', poj: '北大 pku' };

/** The ids by which its own judge goes. */
export function formatIdsOf(problem: Listed): string[] {
  const format = ownFormatOf(problem);
  return format ? [format.id, ...format.aliases] : [];
}

const textsOf = ({ id, wording }: Listed, part: string) =>
  Object.values(wording[`${id}.${part}`] ?? {});

/** Runs of letters and runs of digits, so that `CSES 1730` and `cses1730` are the same. */
const termsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/\p{sc=Han}+|[a-z]+|\d+/gu) ?? [];

/** 0 for its very name or id, 1 for words of those, 2 for words of its rule, and -1 for no match. */
function distance(entry: Listed, terms: string[]): number {
  const formats = formatIdsOf(entry);
  const names = [entry.id, ...formats, ...textsOf(entry, 'name')];
  if (names.some((name) => termsOf(name).join() === terms.join())) return 0;
  const nicks = Object.entries(nicknames).flatMap(([judge, others]) =>
    formats.some((id) => id.startsWith(judge)) ? [others] : [],
  );
  const holdsAll = (texts: string[]) => {
    const words = termsOf(texts.join(' '));
    // Chinese has no spaces between its words.
    const holds = (term: string) =>
      words.some((word) => (/^[a-z\d]/.test(term) ? word.startsWith(term) : word.includes(term)));
    return terms.every(holds);
  };
  const titles = [...names, ownFormatOf(entry)?.title ?? '', ...nicks];
  if (holdsAll(titles)) return 1;
  return holdsAll([...titles, ...textsOf(entry, 'rules')]) ? 2 : -1;
}

/** The entries that match, in either language, the nearest first. */
export function search(entries: Listed[], query: string): Listed[] {
  const matching = (terms: string[]) =>
    [0, 1, 2].flatMap((wanted) => entries.filter((entry) => distance(entry, terms) === wanted));
  const terms = termsOf(query);
  const found = matching(terms);
  // Of a pasted address or heading, the problem's number is the part that counts.
  const number = terms.findLast((term) => /^\d{3,}$/.test(term));
  if (found.length > 0 || !number) return found;
  return entries.filter((entry) => formatIdsOf(entry).flatMap(termsOf).includes(number));
}
