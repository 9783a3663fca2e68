// The types here stand alone, because this file's declarations are the only ones in the package.
import { types } from 'node:util';
import { textOfFile, utf8OfFile } from '../common/files.ts';
import { type Language, languages } from '../common/locales/texts.ts';
import { word } from '../common/locales/word.ts';
import { problems } from '../common/problems/all.ts';
import {
  type GameInfo,
  keyOfRules,
  ownFormatOf,
  problemNamed,
  typedGameOf,
} from '../common/problems/problem.ts';
import { errorFor } from '../common/rules.ts';
import type { Core, Message, Verdict } from '../common/types.ts';
import { differencesOf, unknownFormat } from './formats.ts';
import { loadCore } from './module.ts';
import { commandTexts } from './texts.ts';

/** Where a token stands: 1-based, counted in characters. */
export interface Place {
  line: number;
  column: number;
  length: number;
}

export interface Notice {
  /** The same in every language, such as `read.heading`. */
  code: string;
  message: string;
  place?: Place;
}

export interface Options {
  /** The language of messages; a region, as in `zh-CN`, makes no difference. The default is `en`. */
  language?: 'en' | 'zh' | `${'en' | 'zh'}-${string}`;
}

export interface SolveOptions extends Options {
  /** For a game that has one: `k` in `coins`, the heap in `stones`. */
  parameter?: number | bigint;
}

export interface Solution {
  winner: 'alice' | 'bob' | 'nobody';
  /** Alice's total minus Bob's. This and the totals are there in games with a score. */
  margin?: bigint;
  aliceTotal?: bigint;
  bobTotal?: bigint;
  /** What the judge prints, if the rules have an `answer` line. */
  answer?: string;
  notices: Notice[];
}

export interface Judgement {
  /** Exactly what the judge expects. */
  output: string;
  notices: Notice[];
}

/** Bad input. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: string;
  readonly place?: Place;
  /** From `judge`: the answers to the cases before the fault. */
  readonly output: string;

  constructor({ code, message, place }: Notice, output = '') {
    super(message);
    this.code = code;
    this.place = place;
    this.output = output;
  }
}

function languageOf({ language = 'en' }: Options): Language {
  const known = languages.find((code) => code === String(language).toLowerCase().split(/[-_]/)[0]);
  if (known) return known;
  throw new RangeError(`There is no language “${language}”. Choose from: ${languages.join(', ')}.`);
}

function noticeOf(message: Message, options: Options): Notice {
  return { code: message.code, message: word(languageOf(options), message), place: message.place };
}

function bytesOf(file: string | ArrayBuffer | ArrayBufferView): Uint8Array {
  if (typeof file === 'string') return new TextEncoder().encode(file);
  if (types.isAnyArrayBuffer(file)) return utf8OfFile(new Uint8Array(file));
  if (types.isUint8Array(file) || types.isDataView(file)) {
    return utf8OfFile(new Uint8Array(file.buffer, file.byteOffset, file.byteLength));
  }
  throw new TypeError('Give the file as a string, a Buffer, a Uint8Array or an ArrayBuffer.');
}

type Numbers = Parameters<typeof solve>[1];

function boxOf(numbers: Numbers): Uint8Array {
  const isFile = Buffer.isBuffer(numbers) || types.isAnyArrayBuffer(numbers);
  if (typeof numbers === 'string' || isFile) return bytesOf(numbers as string | ArrayBuffer);
  if (typeof numbers?.[Symbol.iterator] !== 'function') {
    throw new TypeError('Give the numbers as a list, as text, or as a file in a Buffer.');
  }
  return bytesOf(`[${Array.from(numbers, String).join(' ')}]`);
}

/** A plain `Uint8Array` is a list of numbers, but it is also what `TextEncoder` makes of text. */
function doubtsAbout(numbers: Numbers, options: Options): Notice[] {
  const isPlain = types.isUint8Array(numbers) && !Buffer.isBuffer(numbers);
  if (!isPlain || !/^[-\s,[]*\d[-\d\s,\]]*$/.test(textOfFile(numbers))) return [];
  return [
    { code: 'api.bytesAsNumbers', message: commandTexts.bytesAsNumbers[languageOf(options)] },
  ];
}

/** The problem with this id, or the game of these rules, which have more than one line. */
function gameNamed(core: Core, name: string, options: Options): GameInfo | undefined {
  if (!name.includes('\n')) return problemNamed(problems, name);
  const { game, error } = core.describe(keyOfRules(name));
  if (error) throw new InputError(noticeOf(error, options));
  return game && typedGameOf(game, name);
}

/** A text of several lines may be a judge's file, all of whose numbers the box would take. */
function doubtsAboutLines(core: Core, { formats }: GameInfo, box: Uint8Array): Message[] {
  const format = box.includes(10) && formats.find(({ key }) => core.splitFile(key, box));
  if (!format) return [];
  return [
    {
      code: 'read.judgesFile',
      arguments: [{ name: 'title', value: format.title }],
      place: undefined,
    },
  ];
}

/**
 * Solves one game, given its numbers, their text, or a file as a `Buffer` or `ArrayBuffer`.
 * The game is an id, such as `game-of-sum` or `cses1730`, or the text of its rules.
 */
export async function solve(
  game: string,
  numbers: string | ArrayBuffer | Iterable<number | bigint>,
  options: SolveOptions = {},
): Promise<Solution> {
  const core = await loadCore();
  const doubts = doubtsAbout(numbers, options);
  const box = boxOf(numbers);
  const info = gameNamed(core, game, options);
  if (!info) {
    const id = [{ name: 'id', value: game.slice(0, 40) }];
    throw new InputError(
      noticeOf({ code: 'read.unknownGame', arguments: id, place: undefined }, options),
    );
  }
  const study = 1;
  const reading = core.open(study, info.key, box, String(options.parameter ?? ''));
  if (reading.error) throw new InputError(noticeOf(reading.error, options));
  const { winner, margin, totals, ...verdict } = core.verdict(study) as Verdict;
  core.close(study);
  const error = errorFor(info.id, verdict.error);
  if (error) throw new InputError(noticeOf(error, options));
  const notices = [...reading.notices, ...doubtsAboutLines(core, info, box), ...verdict.notices]
    .map((one) => noticeOf(one, options))
    .concat(doubts);
  const answer = verdict.isSpelled ? verdict.printed : undefined;
  return {
    winner,
    ...(info.scored && { margin, ...totals }),
    ...(answer !== undefined && { answer }),
    notices,
  };
}

/** Answers a whole input file. The format is an id, such as `uva10891`, or the text of rules. */
export async function judge(
  format: string,
  input: string | ArrayBuffer | ArrayBufferView,
  options: Options = {},
): Promise<Judgement> {
  const core = await loadCore();
  const game = gameNamed(core, format, options);
  const found = game && ownFormatOf(game);
  const judgement = found && core.judge(found.key, bytesOf(input), false);
  if (!found || !judgement) {
    const message = unknownFormat(format, languageOf(options));
    throw new InputError({ code: 'judge.unknownFormat', message });
  }
  const { output, notices } = judgement;
  const error = errorFor(found.id, judgement.error);
  if (error) throw new InputError(noticeOf(error, options), output);
  const differs = differencesOf(found, languageOf(options));
  const own = differs ? [{ code: 'library.differs', message: differs }] : [];
  return { output, notices: [...own, ...notices.map((notice) => noticeOf(notice, options))] };
}
