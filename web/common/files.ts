import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The most that a file may hold. The core refuses text past this size. */
export const maxFileBytes = 64 * 2 ** 20;

/**
 * A file's text: UTF-8, or UTF-16 if it starts with a byte-order mark. Bytes of any other encoding
 * become U+FFFD, which the core names as the cause if it stands where a number should.
 */
export function textOfFile(bytes: Uint8Array | ArrayBuffer): string {
  return legacyHookDecode(bytes);
}

/** A file as the core takes it. One past the limit stays as it is, for the core to refuse. */
export function utf8OfFile(bytes: Uint8Array): Uint8Array {
  return bytes.length > maxFileBytes ? bytes : new TextEncoder().encode(textOfFile(bytes));
}

/** The outputs of separate runs as one. A run that printed nothing keeps its place. */
export function joinOutputs(outputs: string[]): string {
  if (outputs.length === 1) return outputs.join('');
  return outputs.map((output) => `${output.trimEnd() || '(nothing)'}\n`).join('');
}
