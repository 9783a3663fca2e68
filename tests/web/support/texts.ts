import { problems } from '../../../web/common/problems/all.ts';
import { fromRoot } from '../../../web/scripts/paths.ts';
import { filesUnder } from '../../../web/scripts/sources.ts';

const modules = await Promise.all(
  filesUnder('web/common/locales')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => import(fromRoot(file))),
);

/** Every text, including those that load on first use. */
export const allTexts = Object.assign(
  {},
  ...problems.map(({ wording }) => wording),
  ...modules.flatMap((module) =>
    Object.entries(module).flatMap(([name, texts]) =>
      name.endsWith('Texts') && typeof texts === 'object' ? [texts] : [],
    ),
  ),
);
