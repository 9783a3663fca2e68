import { useState } from 'preact/hooks';
import { foremostGames } from '../../common/problems/problem.ts';
import { address } from '../state/address.ts';
import { loadAllGames } from '../state/engine.ts';
import { views } from '../state/link.ts';
import { openGame, openView } from '../state/navigation.ts';
import { t } from '../state/settings.ts';
import { Segmented } from '../ui/controls.tsx';
import { lazy } from '../ui/lazy.tsx';
import { nameOfGame } from '../ui/phrases.ts';
import { Menu } from './menu.tsx';

const Chooser = lazy(
  async () => (await Promise.all([import('../library/chooser.tsx'), loadAllGames()]))[0].Chooser,
);

function Games() {
  const [choosing, setChoosing] = useState(false);
  const foremost = foremostGames.map((id) => [id, nameOfGame({ id })] as const);
  const { game, typed } = address.value;
  const other = foremost.some(([id]) => id === game)
    ? undefined
    : nameOfGame(typed ?? { id: game });
  return (
    <nav class="games" aria-label={t('app.games')}>
      <Segmented
        label={t('app.games')}
        options={foremost}
        value={game}
        onChange={(id) => openGame(id)}
      />
      <button
        type="button"
        class={other ? 'more chosen' : 'more'}
        aria-haspopup="dialog"
        aria-label={other && `${t('app.moreGames')}: ${other}`}
        onClick={() => setChoosing(true)}
      >
        {other ?? t('app.moreGames')}
      </button>
      {choosing && <Chooser onClose={() => setChoosing(false)} />}
    </nav>
  );
}

export function Header() {
  return (
    <header>
      <h1>{t('app.title')}</h1>
      {address.value.game && (
        <>
          <Games />
          <nav class="views" aria-label={t('app.views')}>
            <Segmented
              label={t('app.views')}
              options={views.map((view) => [view, t(`view.${view}`)] as const)}
              value={address.value.view ?? 'solve'}
              onChange={openView}
            />
          </nav>
          <Menu />
        </>
      )}
    </header>
  );
}
