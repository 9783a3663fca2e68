import { nameOfCell } from '../../common/cell-name.ts';
import { joinOutputs, textOfFile } from '../../common/files.ts';
import { diagnosisLines, tableLines } from '../../common/locales/diagnosis.ts';
import type { FormatInfo } from '../../common/problems/problem.ts';
import type {
  Cell,
  Core,
  Diagnosis,
  GameFacts,
  TableCheck,
  Tabulation,
} from '../../common/types.ts';
import { type InputOptions, readBytes, readInput, STDIN } from '../input.ts';
import { EXIT, Refusal, report } from '../report.ts';
import { commandTexts } from '../texts.ts';

export interface CheckOptions extends InputOptions {
  table?: boolean;
  case?: number;
}

interface Printed {
  input: Uint8Array;
  output: Uint8Array;
}

const encode = (text: string) => new TextEncoder().encode(text);

function checkOutput(core: Core, format: FormatInfo, files: Printed, { lang }: CheckOptions) {
  const diagnosis = core.check(format.key, files.input, files.output) as Diagnosis;
  report(diagnosis, format.id, lang);
  return { passed: diagnosis.passed, lines: diagnosisLines(diagnosis, lang, format) };
}

function checkTable(core: Core, format: FormatInfo, files: Printed, options: CheckOptions) {
  const { lang, case: number = 1 } = options;
  const problem = core.caseOf(format.key, files.input, BigInt(number));
  if (!problem) {
    report(core.judgePack(format.key, files.input, false) ?? { notices: [] }, format.id, lang);
    throw new Refusal(commandTexts.noCaseInInput(number)[lang]);
  }
  const study = 1;
  report(core.open(study, format.key, encode(problem.box), problem.field), format.id, lang);
  const table = core.tabulate(study);
  report({ notices: [], error: table ? undefined : core.whyNoTable(study) }, format.id, lang);
  const { shape } = table as Tabulation;
  const result = core.checkTable(study, files.output, undefined) as TableCheck;
  report(result, format.id, lang);
  const { texts } = core.describe(format.key).game as GameFacts;
  const name = (cell: Cell) => nameOfCell(texts, shape, cell, lang);
  return { passed: result.passed, lines: tableLines(result, name, lang) };
}

async function readOutputs(files: string[], { lang }: CheckOptions): Promise<Uint8Array> {
  const outputs: Uint8Array[] = [];
  for (const file of files) outputs.push(await readBytes(file, lang));
  const [only] = outputs;
  return only && outputs.length === 1 ? only : encode(joinOutputs(outputs.map(textOfFile)));
}

export async function check(
  core: Core,
  format: FormatInfo,
  files: { input: string; outputs: string[] },
  options: CheckOptions,
) {
  const { lang, table } = options;
  if ([files.input, ...files.outputs].filter((file) => file === STDIN).length > 1) {
    throw new Refusal(commandTexts.bothFromStdin[lang]);
  }
  if (options.case !== undefined && !table) throw new Refusal(commandTexts.caseNeedsTable[lang]);
  if (files.outputs.length > 1 && (table || !format.oneCasePerFile)) {
    throw new Refusal(commandTexts.oneOutputOnly[lang]);
  }
  const input = await readInput(core, files.input, options);
  const output = await readOutputs(files.outputs, options);
  const { passed, lines } = (table ? checkTable : checkOutput)(
    core,
    format,
    { input, output },
    options,
  );
  if (!passed) process.exitCode = EXIT.failedCheck;
  process.stdout.write(`${lines.join('\n')}\n`);
}
