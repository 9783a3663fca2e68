import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Texts } from '../../common/locales/texts.ts';
import { customId, problemNamed } from '../../common/problems/problem.ts';
import { games } from '../state/engine.ts';
import { answersHidden } from '../state/hiding.ts';
import { allReplaced, forget, type Replaced } from '../state/replaced.ts';
import { language, withTexts } from '../state/settings.ts';
import { bringBack, justReplaced } from '../state/undo.ts';
import { Button } from '../ui/controls.tsx';

const earlierTexts = {
  'earlier.intro': {
    en: 'What was replaced or deleted lately. Whatever stands in its place now comes here in turn.',
    zh: '最近被替换或删除的内容。恢复某一项时，现在占着它位置的内容会放到这里。',
  },
  'earlier.item': { en: '{game}: {what:text}', zh: '{game}：{what:text}' },
  'earlier.forget': { en: 'Forget', zh: '彻底删除' },
} satisfies Texts;

const t = withTexts(earlierTexts);

function titleOf({ game, name, kind }: Replaced): string {
  const id = problemNamed(games.value, game)?.id ?? customId;
  return t('earlier.item', { game: name || t({ code: `${id}.name` }), what: `replaced.${kind}` });
}

export function EarlierWork({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [items, setItems] = useState(allReplaced);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    justReplaced.value = undefined;
    dialog.current?.showModal();
  }, []);
  const clock = new Intl.DateTimeFormat(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <dialog ref={dialog} class="help earlier" aria-label={t('menu.earlierWork')} onClose={onClose}>
      <div class="stack">
        <div class="source-head">
          <h2>{t('menu.earlierWork')}</h2>
          <Button onClick={close}>{t('app.dismiss')}</Button>
        </div>
        <p class="muted">{t('earlier.intro')}</p>
        {items.map((item) => (
          <section key={item.key} class="card" aria-label={titleOf(item)}>
            <p>
              <b>{titleOf(item)}</b> <small class="muted">{clock.format(item.time)}</small>
            </p>
            {item.excerpt && !answersHidden.value && <pre>{item.excerpt}</pre>}
            <div class="row">
              <Button onClick={() => bringBack(item).then(close)}>{t('replaced.bringBack')}</Button>
              <Button
                kind="quiet"
                onClick={() => {
                  forget(item);
                  setItems(allReplaced());
                }}
              >
                {t('earlier.forget')}
              </Button>
            </div>
          </section>
        ))}
      </div>
    </dialog>
  );
}
