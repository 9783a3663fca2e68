import { formulaTexts } from '../../common/locales/formula.ts';
import { guessTexts, patternTexts } from '../../common/locales/pattern.ts';
import { withTexts } from '../state/settings.ts';

export const t = withTexts({ ...guessTexts, ...patternTexts, ...formulaTexts });
