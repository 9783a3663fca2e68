// The files of `web/library/`. Each is a game's rules under a head of `## field: text` comments, as
// `docs/library.md` describes.
import { type Language, languages } from '../locales/texts.ts';
import { isNamed } from '../names.ts';
import type { FormatInfo, GameInfo } from '../types.ts';

/** The folders of `web/library/`, in teaching order. */
export const groups = ['rows', 'one-heap', 'two-heaps', 'sums', 'splitting'] as const;
export type Group = (typeof groups)[number];
export type Wording = Record<Language, string>;

export interface Sample {
  input: string;
  output: string;
}

export interface LibraryProblem {
  id: string;
  group: Group;
  order: number;
  /** Such as "POJ 2505", and then the problem's other names. */
  judges: string[];
  aliases: string[];
  name: Wording;
  statement: Wording;
  idea: Wording;
  /** How the input and output here differ from the judge's, if they do. */
  differs: Wording | undefined;
  /** How far the answers reach, if not to the judge's limits. */
  reach: Wording | undefined;
  samples: Sample[];
  rules: string;
}

/** Every text of each field. An indented line goes on from the last, in Chinese with no space. */
function fieldsOf(text: string): Map<string, string[]> {
  const fields = new Map<string, string[]>();
  for (const [, name = '', value = ''] of text.matchAll(/^## ([\w.]+): (.*(?:\n## {3}.*)*)/gm)) {
    const joined = value.replace(/\n## {3}/g, name.endsWith('.zh') ? '' : ' ');
    fields.set(name, [...(fields.get(name) ?? []), joined]);
  }
  return fields;
}

function sampleOf(text: string): Sample {
  const [input = '', output = ''] = text
    .split(' => ')
    .map((lines) => `${lines.replaceAll(' / ', '\n')}\n`);
  return { input, output };
}

/** "UVa 847" is `uva847`, and "Luogu P8369" is `luogu-p8369`. */
const idOf = (judge: string) =>
  judge
    .toLowerCase()
    .replace(/ (?=\d)/g, '')
    .replaceAll(' ', '-');

function problemIn(path: string, file: string): LibraryProblem {
  const [, group = '', id = ''] = /([^/]+)\/([^/]+)\.game$/.exec(path) ?? [];
  const text = file.replaceAll('\r', '');
  const fields = fieldsOf(text);
  const all = (name: string) => fields.get(name) ?? [];
  const wording = (name: string) =>
    Object.fromEntries(languages.map((code) => [code, all(`${name}.${code}`).join()])) as Wording;
  const ifGiven = (name: string) =>
    Object.values(wording(name)).some(Boolean) ? wording(name) : undefined;
  return {
    id,
    group: group as Group,
    order: Number(all('order')[0]),
    judges: [...all('judge'), ...all('also')],
    aliases: all('also').map(idOf),
    name: wording('name'),
    statement: wording('statement'),
    idea: wording('idea'),
    differs: ifGiven('differs'),
    reach: ifGiven('reach'),
    samples: all('sample').map(sampleOf),
    rules: text.replace(/^##.*\n/gm, '').trimStart(),
  };
}

const files = import.meta.glob<string>('../../library/*/*.game', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In teaching order. */
export const problems = Object.entries(files)
  .map(([path, text]) => problemIn(path, text))
  .sort(
    (one, another) =>
      groups.indexOf(one.group) - groups.indexOf(another.group) || one.order - another.order,
  );

export const problemNamed = (name: string) => problems.find(isNamed(name));

/** Puts a problem's own names and sample on what the core makes of its rules. */
export function gameOf(problem: LibraryProblem, described: GameInfo): GameInfo {
  const { id, aliases, judges, samples } = problem;
  const format = described.formats[0] as FormatInfo;
  const title = judges.join(', ');
  const sample = samples[0]?.input ?? format.sample;
  return { ...described, id, formats: [{ ...format, id, aliases, title, sample }] };
}
