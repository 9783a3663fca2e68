import { ownFormatOf } from '../../common/problems/problem.ts';
import { game } from '../state/address.ts';
import { openView } from '../state/navigation.ts';
import { t } from '../state/settings.ts';
import { nameOfGame } from '../ui/phrases.ts';

/** Tells a newcomer what the page is for, and leads to the lesson. */
export function Purpose() {
  return (
    <p class="muted">
      {t('solve.purpose', { problem: ownFormatOf(game.value)?.title || nameOfGame(game.value) })}{' '}
      <button type="button" class="link" onClick={() => openView('learn')}>
        {t('solve.toLesson')}
      </button>
    </p>
  );
}
