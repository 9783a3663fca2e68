import { guessTexts } from '../../common/locales/pattern.ts';
import { rulesTexts } from '../../common/locales/rules.ts';
import type { Message } from '../../common/types.ts';
import { withTexts } from '../state/settings.ts';

export const t = withTexts({ ...rulesTexts, ...guessTexts });

/** Words a message about a guess or a sweep. */
export function wordInLine({ place, ...message }: Message): string {
  if (!place) return t(message);
  return t(place.line > 1 ? 'guess.line' : 'guess.column', { ...place, text: t(message) });
}
