import built from '#problems' with { type: 'json' };
import { rulesTexts } from '../locales/rules.ts';
import { addTexts } from '../locales/word.ts';
import { listed } from './problem.ts';

/** Every problem, in teaching order. */
export const problems = listed(built);

addTexts(rulesTexts);
for (const { wording } of problems) addTexts(wording);
