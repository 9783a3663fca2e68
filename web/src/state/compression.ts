import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { maxTypedLength } from './source.ts';

/** Links longer than this are cut by chat programs and mail. It also bounds the cost of inflating. */
export const maxCompressedLength = 8000;

/**
 * FNV-1a, which can go on from the checksum of earlier bytes. Deflate alone would read many damaged
 * links as other numbers.
 */
export function checksum(bytes: Uint8Array, earlier?: string): string {
  let hash = earlier ? Number.parseInt(earlier, 36) : 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Deflate in base64url, a dot and a checksum; nothing if that is too long for a link. */
export function compress(text: string): string | undefined {
  const bytes = strToU8(text);
  if (bytes.length > maxTypedLength) return undefined;
  const base64 = btoa(strFromU8(deflateSync(bytes), true));
  const compressed = `${base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '')}.${checksum(bytes)}`;
  return compressed.length <= maxCompressedLength ? compressed : undefined;
}

/** Nothing if the text is damaged or inflates past what `compress` accepts. */
export function decompress(compressed: string): string | undefined {
  if (compressed.length > maxCompressedLength) return undefined;
  const [body = '', sum] = compressed.split('.');
  try {
    const deflated = strToU8(atob(body.replace(/-/g, '+').replace(/_/g, '/')), true);
    const bytes = inflateSync(deflated, { out: new Uint8Array(maxTypedLength + 1) });
    if (bytes.length > maxTypedLength || checksum(bytes) !== sum) return undefined;
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
