import './chooser.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { libraryTexts } from '../../common/locales/library.ts';
import { customId, groups, type Listed, ownFormatOf } from '../../common/problems/problem.ts';
import { search } from '../../common/problems/search.ts';
import { address } from '../state/address.ts';
import { games } from '../state/engine.ts';
import { openGame } from '../state/navigation.ts';
import { withTexts } from '../state/settings.ts';
import { Button } from '../ui/controls.tsx';

const t = withTexts(libraryTexts);
const nimId = 'cses1730';

function List({ entries, onChoose }: { entries: Listed[]; onChoose: (id: string) => void }) {
  return (
    <ul>
      {entries.map((entry) => (
        <li key={entry.id}>
          <button
            type="button"
            aria-current={entry.id === address.value.game || undefined}
            onClick={() => onChoose(entry.id)}
          >
            <strong>{t({ code: `${entry.id}.name` })}</strong>{' '}
            <span class="muted">{ownFormatOf(entry)?.title}</span>{' '}
            <small class="muted" aria-hidden="true">
              {t({ code: `${entry.id}.rules` })}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Every game and problem, in teaching order until something is searched for. */
export function Chooser({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState('');
  const entries = games.value;
  const found = query.trim() ? search(entries, query) : undefined;
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function choose(id: string) {
    openGame(id);
    close();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does
    <dialog
      ref={dialog}
      class="chooser"
      aria-label={t('app.moreGames')}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (found?.[0]) choose(found[0].id);
        }}
      >
        <input
          type="text"
          aria-label={t('library.search')}
          placeholder={t('library.hint')}
          autocomplete="off"
          enterkeyhint="go"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <Button onClick={() => choose(nimId)}>{t({ code: `${nimId}.name` })}</Button>
        <Button onClick={() => choose(customId)}>{t('custom.name')}</Button>
        <Button kind="quiet" onClick={close}>
          {t('library.close')}
        </Button>
      </form>
      <div class="entries">
        <div aria-live="polite">
          {found?.length === 0 && <p>{t('library.none')}</p>}
          {found?.[0] && <h2>{t('library.found', { count: found.length })}</h2>}
        </div>
        {found ? (
          <List entries={found} onChoose={choose} />
        ) : (
          groups.map((group) => (
            <section key={group}>
              <h2>{t(`library.${group}`)}</h2>
              <List entries={entries.filter((entry) => entry.group === group)} onChoose={choose} />
            </section>
          ))
        )}
      </div>
    </dialog>
  );
}
