import { ownFormatOf } from '../../common/problems/problem.ts';
import { game } from '../state/address.ts';
import { openView } from '../state/navigation.ts';
import { t } from '../state/settings.ts';

/** Tells a newcomer what the page is for, and leads to the lesson. */
export function Purpose() {
  const { id } = game.value;
  return (
    <p class="muted">
      {t('solve.purpose', { problem: ownFormatOf(game.value)?.title || t({ code: `${id}.name` }) })}{' '}
      <button type="button" class="link" onClick={() => openView('learn')}>
        {t('solve.toLesson')}
      </button>
    </p>
  );
}
