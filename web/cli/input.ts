import { createReadStream } from 'node:fs';
import { maxFileBytes, utf8OfFile } from '../common/files.ts';
import type { Language } from '../common/locales/texts.ts';
import type { Core } from '../common/types.ts';
import { commandTexts } from './texts.ts';

export const STDIN = '-';
export const commaFixes = { separate: 'commasSeparate', thousands: 'commasGroup' } as const;

export interface InputOptions {
  lang: Language;
  commas?: keyof typeof commaFixes;
}

/** Stops one byte past the limit, so that a pipe that never ends is left at once. */
async function readHead(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === STDIN ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxFileBytes) break;
  }
  return Buffer.concat(chunks, Math.min(size, maxFileBytes + 1));
}

/** A file as UTF-8. One that is too large is cut off past the limit, for the core to refuse. */
export async function readBytes(file: string, lang: Language): Promise<Uint8Array> {
  if (file === STDIN && process.stdin.isTTY)
    (await import('./report.ts')).notify(commandTexts.awaitingInput[lang]);
  const bytes = await readHead(file).catch(async (error) => {
    const { Refusal, reasonOf } = await import('./report.ts');
    throw new Refusal(commandTexts.cannotRead(file, reasonOf(error))[lang]);
  });
  return utf8OfFile(bytes);
}

/** A judge's input file, with doubtful commas settled as the user asked. */
export async function readInput(core: Core, file: string, { lang, commas }: InputOptions) {
  const bytes = await readBytes(file, lang);
  if (bytes.length > maxFileBytes)
    throw (await import('./report.ts')).refusalOf(
      { code: 'read.fileTooLarge', arguments: [], place: undefined },
      '',
      lang,
    );
  return commas ? core.mend(bytes, commaFixes[commas]) : bytes;
}
