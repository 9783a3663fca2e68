import { useEffect } from 'preact/hooks';
import { errand } from '../state/errand.ts';
import { isDeletion, type Replaced } from '../state/replaced.ts';
import { t } from '../state/settings.ts';
import { bringBack, justReplaced } from '../state/undo.ts';
import { Button } from '../ui/controls.tsx';
import { Work } from '../ui/work.tsx';

/** After this the way back is in the menu. */
const offerMs = 12_000;

function dismiss() {
  justReplaced.value = undefined;
}

function Undo({ item }: { item: Replaced }) {
  useEffect(() => {
    const timer = setTimeout(dismiss, offerMs);
    return () => clearTimeout(timer);
  }, [item]);
  return (
    <p class="undo">
      <span>
        {isDeletion(item)
          ? t('replaced.deleted')
          : t('replaced.notice', { what: `replaced.${item.kind}` })}
      </span>
      <Button onClick={() => bringBack(item)}>{t('replaced.bringBack')}</Button>
      <Button kind="quiet" label={t('app.dismiss')} onClick={dismiss}>
        ✕
      </Button>
    </p>
  );
}

/** What a click has started or replaced, where it is seen however the page is scrolled. */
export function Tray() {
  const [work, item] = [errand.value, justReplaced.value];
  return (
    <aside class="tray" aria-live="polite">
      {work && <Work job={work.job} title={t(work.title)} />}
      {item && <Undo item={item} />}
    </aside>
  );
}
