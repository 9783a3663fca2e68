import { headlineOf, remarksOf, summaryOf } from '../../common/found.ts';
import { problems } from '../../common/problems/all.ts';
import { type FormatInfo, problemNamed } from '../../common/problems/problem.ts';
import type { Core } from '../../common/types.ts';
import { type InputOptions, readInput } from '../input.ts';
import { EXIT, notify, report } from '../report.ts';

/** Prints lines for the rules, and tells of them in words on standard error. */
export async function formula(
  core: Core,
  format: FormatInfo,
  file: string | undefined,
  options: InputOptions,
) {
  const { lang } = options;
  // An engine's inputs have the names of its twin in the notation, and not those of its judge.
  const rules =
    problemNamed(problems, format.problem)?.rules ?? format.key.replace(/^(.*?\|){2}/, '');
  const bytes = file === undefined ? undefined : await readInput(core, file, options);
  const found = core.findFormulaInFile(format.key, rules, bytes);
  report({ notices: [], ...(found.error && { error: found.error }) }, format.id, lang);
  process.stdout.write(found.formula?.lines ?? '');
  for (const sentence of [
    headlineOf(lang, found),
    ...remarksOf(lang, found),
    ...summaryOf(lang, found),
  ])
    notify(sentence);
  if (found.summary && !found.formula?.lines.includes(found.summary.lines))
    notify(found.summary.lines.trim());
  if (!found.formula) process.exitCode = EXIT.failedCheck;
}
