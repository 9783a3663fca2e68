// Reads what the probes write: lines of a kind and its fields, with tabs between.
//
//   array, keyed or call   an entry as the program would name it, and its value
//   again                  a call, and how often it was worked out alike
//   stack                  a call that had not returned when the run was cut short
//   shared                 a list whose rows are all one list
//   outside                a line, the index that was used there, and the length that it missed

export interface Entry {
  /** As in `dp[5][1]`, `most(2, 2)` or `both[1][1].first`. */
  name: string;
  /** A field counts as one more index. */
  indices: number[];
  value: bigint;
  /** The value as its language writes it. */
  text: string;
}

export interface TheirArray {
  name: string;
  kind: 'array' | 'keyed' | 'call';
  entries: Entry[];
}

export interface Trace {
  arrays: TheirArray[];
  stack: string[];
  shared: string[];
  again: { call: string; times: number }[];
  outside?: { line: number; index: string; length: string };
}

/** Stands for an infinity, and for any number past 64 bits. */
const farthest = 2n ** 62n;

function numberOf(text: string): bigint | undefined {
  if (/^(True|False)$/.test(text)) return BigInt(text === 'True');
  if (!/^-?(\d+|inf)$/.test(text)) return undefined;
  if (text.length < 19 && !text.endsWith('inf')) return BigInt(text);
  return text.startsWith('-') ? -farthest : farthest;
}

/** A minus between two numbers, as in the key "3-5", only parts them. */
const indexPattern = /(?:(?<!\d)-)?\d+|True|False|(?<=[\])]\.)\w+$/g;

export function argumentsOf(name: string, fields: string[] = []): number[] {
  return (name.replace(/^[^[(]*/, '').match(indexPattern) ?? []).map((index) => {
    const number = numberOf(index);
    if (number !== undefined) return Number(number);
    if (!fields.includes(index)) fields.push(index);
    return fields.indexOf(index);
  });
}

export function readTrace(text: string): Trace {
  const trace: Trace = { arrays: [], stack: [], shared: [], again: [] };
  const arrays = new Map<string, TheirArray & { fields: string[] }>();
  for (const line of text.split('\n')) {
    const [kind, name = '', second = '', third = ''] = line.trimEnd().split('\t');
    if (kind === 'stack' || kind === 'shared') trace[kind].push(name);
    if (kind === 'again') trace.again.push({ call: name, times: Number(second) });
    if (kind === 'outside') trace.outside = { line: Number(name), index: second, length: third };
    const value = numberOf(second);
    if ((kind !== 'array' && kind !== 'keyed' && kind !== 'call') || value === undefined) continue;
    const owner = name.replace(/[[(].*/, '') + (kind === 'call' ? '()' : '');
    const array = arrays.get(owner) ?? { name: owner, kind, entries: [], fields: [] };
    const indices = argumentsOf(name, array.fields);
    // A ragged list has no one shape, so it goes by that of its first entry.
    const arity = array.entries[0]?.indices.length ?? indices.length;
    if (indices.length === 0 || indices.length !== arity) continue;
    array.entries.push({ name, indices, value, text: second });
    arrays.set(owner, array);
  }
  return { ...trace, arrays: [...arrays.values()] };
}
