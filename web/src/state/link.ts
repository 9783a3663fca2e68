import { type Language, languages } from '../../common/locales/texts.ts';
import {
  customId,
  type GameInfo,
  ownFormatOf,
  problemNamed,
} from '../../common/problems/problem.ts';
import { byLevel, isByLevel } from '../../common/states.ts';
import type { Axes, Cell, Layer, Move, Origin } from '../../common/types.ts';
import { checksum, compress, decompress } from './compression.ts';
import { bytesOf, maxTypedLength, type Source, typed } from './source.ts';

/** A link with no `v` is of version 1. The format is in `docs/links.md`. */
export const linkVersion = 1;
export const views = ['solve', 'learn', 'play', 'judge'] as const;
/** Finding the pattern is a view that has no tab. */
const linkedViews = [...views, 'pattern'] as const;
export const subjects = ['states', 'inputs'] as const;
export const tools = ['run', 'answers', 'check', 'pack', 'table', 'audit'] as const;
export const sides = ['alice', 'bob', 'both'] as const;
export const widestRow = 64;
export const forms = ['stated', 'reduced'] as const;
const layers: Layer[] = ['margin', 'total', 'outcome', 'grundy'];

/** All that a link can say. What it leaves out takes its default. */
export interface Link {
  game: string;
  /** The text of a game that was typed, and what it is called. */
  rules?: string | undefined;
  name?: string | undefined;
  source?: Source | undefined;
  /** Names an input that was too long for the link; only the browser that made it knows it. */
  omitted?: string | undefined;
  parameter?: string | undefined;
  view?: (typeof linkedViews)[number] | undefined;
  /** The step of the lesson. */
  lesson?: string | undefined;
  /** Whether the lesson is being taken as a step of the course. */
  course?: boolean | undefined;
  /** Which game is shown, where a problem's rules are a reduction of its statement's. */
  form?: (typeof forms)[number] | undefined;
  layer?: Layer | undefined;
  /** The variables on the table's axes, if not the usual ones. */
  axes?: Axes | undefined;
  /** The selected cell or state, or in Play the one that the game starts from. */
  cell?: Origin | undefined;
  /** Moves from that cell, or from the start, to the position that is meant. */
  via?: Move[] | undefined;
  /** From 1; set while the table is being watched fill. */
  step?: bigint | undefined;
  method?: string | undefined;
  moves?: Move[] | undefined;
  side?: (typeof sides)[number] | undefined;
  question?: bigint | undefined;
  hide?: boolean | undefined;
  format?: string | undefined;
  tool?: (typeof tools)[number] | undefined;
  /** The case of Judge's input that is being looked at, or last was. */
  case?: bigint | undefined;
  /** Where a pattern is looked for, and the ranges of a sweep as they were typed. */
  over?: (typeof subjects)[number] | undefined;
  sweep?: string | undefined;
  /** A formula of the state, and one of the input. */
  guess?: string | undefined;
  sweepGuess?: string | undefined;
  /** How many cells of one variable make a row there, if not as many as suit its period. */
  width?: number | undefined;
  lang?: Language | undefined;
}

export type LinkFault =
  | { code: 'link.damaged'; part: string }
  | { code: 'link.unknownGame'; id: string }
  | { code: 'link.otherGame'; format: string }
  | { code: 'link.newer' | 'link.withoutInput' };

type Catalogue = Pick<GameInfo, 'id' | 'parameter'>[];

const longestPlainInput = 600;
const longestPlainRules = 1000;
const seedFields = ['seed', 'count', 'low', 'high'] as const;
const carried = new WeakMap<Source, Record<string, string> | undefined>();

/** The parameters that carry an input, or nothing if it is too long for a link. */
export function carry(source: Source): Record<string, string> | undefined {
  if (source.kind === 'seeded') return source.fields;
  if (source.kind === 'file') return undefined;
  if (source.text.length <= longestPlainInput) return { input: source.text };
  if (!carried.has(source)) {
    const z = compress(source.text);
    carried.set(source, z ? { z } : undefined);
  }
  return carried.get(source);
}

const names = new WeakMap<Source, string>();

/** A short name that equal inputs share. */
export function nameOf(source: Source): string {
  if (source.kind === 'seeded') return seedFields.map((field) => source.fields[field]).join();
  const name = names.get(source) ?? checksum(bytesOf(source));
  names.set(source, name);
  return name;
}

function writeMove({ kind, first, second, times }: Move): string {
  return (times === 1n ? [kind, first, second] : [kind, first, second, times]).join('.');
}

export function writeCell(cell: Origin): string {
  if (typeof cell === 'string') return cell;
  return [cell.row, cell.column, ...(cell.sheet ? [cell.sheet] : [])].join();
}

export const writeMoves = (moves: Move[]) => moves.map(writeMove).join('_');

export function writeLink(link: Link, games: Catalogue): string {
  const { game, rules, source, omitted, parameter, view, axes, cell, via, moves, hide, ...plain } =
    link;
  const parameterName = games.find(({ id }) => id === game)?.parameter;
  const rz = rules && rules.length > longestPlainRules ? compress(rules) : undefined;
  const values = {
    ...(rz ? { rz } : { rules }),
    ...((source && carry(source)) ?? { omitted }),
    ...(parameterName ? { [parameterName]: parameter } : {}),
    view: view === 'solve' ? undefined : view,
    axes: isByLevel(axes) ? 'level' : axes && `${axes.rows},${axes.columns}`,
    cell: cell && writeCell(cell),
    via: via?.length ? writeMoves(via) : undefined,
    moves: moves?.length ? writeMoves(moves) : undefined,
    hide: hide ? 1 : undefined,
    ...plain,
    course: link.course ? 1 : undefined,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) query.set(name, String(value));
  }
  const search = String(query).replaceAll('%2C', ',');
  return `#/${game}${search && `?${search}`}`;
}

/** Whole numbers that fit the core's 64 bits with room to spare. */
function readIntegers(text: string, separator: string): bigint[] | undefined {
  const parts = text.split(separator);
  if (!parts.every((part) => /^\d{1,19}$/.test(part) && BigInt(part) < 2n ** 61n)) return undefined;
  return parts.map(BigInt);
}

function readInteger(text: string): bigint | undefined {
  const [value, ...rest] = readIntegers(text, ',') ?? [];
  return rest.length === 0 ? value : undefined;
}

/** A state's variables may be negative, and so may its row and column. */
function readCell(text: string): Cell | undefined {
  const parts = text.split(',');
  const [row, column, sheet = 0n, ...rest] =
    readIntegers(text.replace(/(?<=^|,)-/g, ''), ',')?.map((size, index) =>
      parts[index]?.startsWith('-') ? -size : size,
    ) ?? [];
  if (row === undefined || column === undefined || sheet < 0n || rest.length > 0) return undefined;
  return sheet ? { row, column, sheet } : { row, column };
}

function readAxes(text: string): Axes | undefined {
  if (text === 'level') return byLevel;
  const [rows, columns, ...rest] = readIntegers(text, ',') ?? [];
  return rows === undefined || columns === undefined || rest.length > 0
    ? undefined
    : { rows, columns };
}

export function readMoves(text: string): Move[] | undefined {
  const moves: Move[] = [];
  for (const part of text.split('_')) {
    const [kind, first, second, times = 1n, ...rest] = readIntegers(part, '.') ?? [];
    if (kind === undefined || first === undefined || second === undefined || rest.length > 0)
      return undefined;
    moves.push({ kind, first, second, times });
  }
  return moves;
}

const oneOf =
  <T extends string>(choices: readonly T[]) =>
  (text: string) =>
    choices.find((choice) => choice === text);

export function splitLink(hash: string) {
  const [, id = '', search = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { id, search };
}

/**
 * The link that one by a judge's name or an alias stands for. A link may also give a value to the
 * parameter that its judge fixes, and is then about the game that leaves it free.
 */
export function withOwnName(hash: string, games: GameInfo[]): string {
  const { id, search } = splitLink(hash);
  const problem = problemNamed(games, id);
  if (!problem) return hash;
  const query = new URLSearchParams(search);
  const free = games.find((game) => game.id === problem.folder) ?? problem;
  const game = !problem.parameter && free.parameter && query.has(free.parameter) ? free : problem;
  if (game.id === id) return hash;
  const format = ownFormatOf(problem);
  if (format && format.id !== game.id && !query.has('format')) query.set('format', format.id);
  if (game !== problem && !['input', 'z', 'seed', 'omitted'].some((part) => query.has(part))) {
    query.set('input', problem.examples[0]?.box ?? '');
  }
  return `#/${game.id}?${query}`;
}

/** Reads all that it can, and names the first thing that it cannot. */
export function readLink(
  hash: string,
  games: Catalogue,
): { link: Link; fault?: LinkFault | undefined } {
  const { id, search } = splitLink(hash);
  const game = [...games, { id: customId, parameter: '' }].find((known) => known.id === id);
  const query = new URLSearchParams(search);
  let fault: LinkFault | undefined;
  function read<T>(part: string, parse: (text: string) => T | undefined): T | undefined {
    const text = query.get(part);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) fault ??= { code: 'link.damaged', part };
    return value;
  }

  const fallback = { game: game?.id ?? games[0]?.id ?? '', lang: read('lang', oneOf(languages)) };
  if ((read('v', readInteger) ?? 0n) > linkVersion)
    return { link: fallback, fault: { code: 'link.newer' } };
  if (id && !game)
    return { link: fallback, fault: { code: 'link.unknownGame', id: id.slice(0, 40) } };

  const text =
    read('input', (input) => (input.length <= maxTypedLength ? input : undefined)) ??
    read('z', decompress);
  let source: Source | undefined = text === undefined ? undefined : typed(text);
  if (!source && query.has('seed')) {
    const [seed = '', count = '', low = '', high = ''] = seedFields.map(
      (name) => query.get(name) ?? '',
    );
    source = { kind: 'seeded', fields: { seed, count, low, high } };
  }
  const link: Link = {
    ...fallback,
    rules: id === customId ? (read('rules', String) ?? read('rz', decompress)) : undefined,
    name: id === customId ? read('name', String) : undefined,
    source,
    omitted: read('omitted', String),
    parameter: game?.parameter ? read(game.parameter, String) : undefined,
    view: read('view', oneOf(linkedViews)),
    lesson: read('lesson', String),
    course: read('course', (flag) => flag !== '0'),
    form: read('form', oneOf(forms)),
    layer: read('layer', oneOf(layers)),
    axes: read('axes', readAxes),
    cell: read('cell', (text) => (text.startsWith('(') ? text : readCell(text))),
    via: read('via', readMoves),
    step: read('step', readInteger),
    method: read('method', String),
    moves: read('moves', readMoves),
    side: read('side', oneOf(sides)),
    question: read('question', readInteger),
    hide: read('hide', (flag) => flag !== '0'),
    format: read('format', String),
    tool: read('tool', oneOf(tools)),
    case: read('case', readInteger),
    over: read('over', oneOf(subjects)),
    sweep: read('sweep', String),
    guess: read('guess', String),
    sweepGuess: read('sweepGuess', String),
    width: read('width', (text) =>
      /^[1-9]\d?$/.test(text) && Number(text) <= widestRow ? Number(text) : undefined,
    ),
  };
  return { link, fault };
}
