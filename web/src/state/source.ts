import { maxFileBytes, textOfFile } from '../../common/files.ts';
import { type Example, type GameInfo, ownerId } from '../../common/problems/problem.ts';
import type { Axes, Bytes, GeneratorFields, Problem } from '../../common/types.ts';

/** Text that fits a text box. */
export interface TypedSource {
  kind: 'typed';
  text: string;
}

/** Text that is too large for a text box, as UTF-8. */
export interface FileSource {
  kind: 'file';
  name: string;
  bytes: Bytes;
}

export interface SeededSource {
  kind: 'seeded';
  fields: GeneratorFields;
}

export type TextSource = TypedSource | FileSource;
export type Source = TextSource | SeededSource;

/** The most characters that go through a text box. */
export const maxTypedLength = 100_000;

export const typed = (text: string): TypedSource => ({ kind: 'typed', text });

export function bytesOf(source: TextSource): Bytes {
  return source.kind === 'file' ? source.bytes : (new TextEncoder().encode(source.text) as Bytes);
}

export function fromText(text: string, name: string): TextSource {
  return text.length <= maxTypedLength
    ? typed(text)
    : { kind: 'file', name, bytes: bytesOf(typed(text)) };
}

/** For the UTF-8 that the core gives back. */
export const fromBytes = (bytes: Bytes, name: string) => fromText(textOfFile(bytes), name);

export async function fromFile(file: File): Promise<TextSource> {
  // One byte past the limit is enough for the core to refuse the file.
  const bytes = new Uint8Array(await file.slice(0, maxFileBytes + 1).arrayBuffer());
  if (bytes.length > maxFileBytes) return { kind: 'file', name: file.name, bytes };
  return fromText(textOfFile(bytes).replace(/\r\n?/g, '\n'), file.name);
}

/** All that fixes one instance of a game. */
export interface Input {
  game: GameInfo;
  source: Source;
  parameter: string;
  /** How its table is drawn, which decides what a cell means. */
  axes?: Axes | undefined;
}

export function inputOf(problem: Example & Partial<Problem>): {
  source: TextSource;
  parameter: string;
} {
  const source = fromText(problem.box, `n = ${problem.numbers?.length}`);
  return { source, parameter: problem.field };
}

export function sameSource(one: Source, another: Source): boolean {
  if (one === another) return true;
  if (one.kind === 'typed') return another.kind === 'typed' && one.text === another.text;
  if (one.kind === 'seeded') return JSON.stringify(one) === JSON.stringify(another);
  return (
    another.kind === 'file' &&
    one.bytes.length === another.bytes.length &&
    one.bytes.every((byte, index) => byte === another.bytes[index])
  );
}

export const sameInput = (one: Input, another: Input) =>
  one.game.key === another.game.key &&
  ownerId(one.game) === ownerId(another.game) &&
  one.parameter === another.parameter &&
  one.axes?.rows === another.axes?.rows &&
  one.axes?.columns === another.axes?.columns &&
  sameSource(one.source, another.source);
