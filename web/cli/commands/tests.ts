import { writeFile } from 'node:fs/promises';
import type { Language } from '../../common/locales/texts.ts';
import { zipPack } from '../../common/pack-zip.ts';
import type { FormatInfo } from '../../common/problems/problem.ts';
import type { Core, Pack, PackFile } from '../../common/types.ts';
import { notify, Refusal, reasonOf, report } from '../report.ts';
import { commandTexts } from '../texts.ts';

export interface TestsOptions {
  lang: Language;
  seed: number;
  overflow?: boolean;
  answers?: boolean;
  case?: number;
  zip?: string;
}

function chooseFile(pack: PackFile[], format: FormatInfo, options: TestsOptions): PackFile {
  const { lang, seed } = options;
  if (!format.oneCasePerFile && options.case !== undefined) {
    throw new Refusal(commandTexts.casesInOneFile[lang]);
  }
  // A loop over seeds 1, 2, 3 then goes through the pack from its smallest case.
  const number = options.case ?? ((seed + pack.length - 1) % pack.length) + 1;
  const file = pack[number - 1];
  if (!file) throw new Refusal(commandTexts.noSuchCase(pack.length)[lang]);
  if (format.oneCasePerFile && options.case === undefined) {
    notify(commandTexts.oneOfPack(number, pack.length)[lang]);
  }
  return file;
}

export async function tests(core: Core, format: FormatInfo, options: TestsOptions) {
  const { lang, seed, overflow = false, zip } = options;
  if (overflow && format.statesValueRange) notify(commandTexts.noOverflow[lang]);
  const { files: pack, error } = core.pack(format.key, BigInt(seed), overflow) as Pack;
  report({ notices: [], error }, format.id, lang);
  if (zip === undefined) {
    const { input, output } = chooseFile(pack, format, options);
    process.stdout.write(options.answers ? output : input);
    return;
  }
  await writeFile(zip, zipPack(pack)).catch((error) => {
    throw new Refusal(commandTexts.cannotWrite(zip, reasonOf(error))[lang]);
  });
}
