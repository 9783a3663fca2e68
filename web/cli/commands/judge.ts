import type { FormatInfo } from '../../common/problems/problem.ts';
import type { Core, Judgement } from '../../common/types.ts';
import { type InputOptions, readInput } from '../input.ts';
import { report } from '../report.ts';

export async function judge(core: Core, format: FormatInfo, file: string, options: InputOptions) {
  const judgement = core.judge(
    format.key,
    await readInput(core, file, options),
    false,
  ) as Judgement;
  process.stdout.write(judgement.output);
  report(judgement, format.id, options.lang);
}
