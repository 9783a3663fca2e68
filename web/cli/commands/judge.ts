import type { FormatInfo } from '../../common/problems/problem.ts';
import type { Core, Judgement } from '../../common/types.ts';
import { type InputOptions, readInput } from '../input.ts';

export async function judge(
  core: Core,
  format: Pick<FormatInfo, 'id' | 'key'>,
  file: string,
  options: InputOptions,
) {
  const judgement = core.judge(
    format.key,
    await readInput(core, file, options),
    false,
  ) as Judgement;
  process.stdout.write(judgement.output);
  if (judgement.notices.length === 0 && !judgement.error) return;
  (await import('../report.ts')).report(judgement, format.id, options.lang);
}
