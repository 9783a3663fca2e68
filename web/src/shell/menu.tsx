import { useEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '../../common/locales/texts.ts';
import { ExportMenu } from '../export/export-menu.tsx';
import { exportable } from '../heatmap/table-panel.tsx';
import { address, input, shareableLink } from '../state/address.ts';
import { loadAllGames } from '../state/engine.ts';
import { withAnswersHidden } from '../state/hiding.ts';
import { carry } from '../state/link.ts';
import { openView } from '../state/navigation.ts';
import { isSite } from '../state/offline.ts';
import { hasReplaced } from '../state/replaced.ts';
import { changeSettings, language, settings, t } from '../state/settings.ts';
import { Button, Checkbox, Segmented } from '../ui/controls.tsx';
import { lazy, PartFailed } from '../ui/lazy.tsx';
import { CopyButton } from '../ui/transfer.tsx';

const Help = lazy(async () => (await import('./help.tsx')).Help);
const EarlierWork = lazy(
  async () => (await Promise.all([import('./earlier-work.tsx'), loadAllGames()]))[0].EarlierWork,
);

export function Menu() {
  const [helping, setHelping] = useState(false);
  const [hasEarlier, setHasEarlier] = useState(false);
  const [lookingBack, setLookingBack] = useState(false);
  const [failed, setFailed] = useState(false);
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event) => {
      const details = menu.current;
      if (!details?.open || details.querySelector('dialog')) return;
      if (event instanceof KeyboardEvent) {
        if (event.key !== 'Escape') return;
        details.querySelector('summary')?.focus();
      } else if (event.composedPath().includes(details)) {
        return;
      }
      details.open = false;
    };
    const stop = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, close, { signal: stop.signal });
    return () => stop.abort();
  }, []);

  async function changeTheRules() {
    menu.current?.removeAttribute('open');
    setFailed(false);
    try {
      (await import('../rules/change.ts')).changeTheRules(input.value);
    } catch (error) {
      console.error(error);
      setFailed(true);
      menu.current?.setAttribute('open', '');
    }
  }

  function stopLookingBack() {
    setLookingBack(false);
    menu.current?.removeAttribute('open');
  }

  function findThePattern() {
    menu.current?.removeAttribute('open');
    openView('pattern');
  }

  const map = exportable.value;
  const shown = address.value;
  return (
    <details ref={menu} class="menu" onToggle={() => setHasEarlier(hasReplaced())}>
      <summary>{t('menu.title')}</summary>
      <div class="panel">
        <Button onClick={() => setHelping(true)}>{t('menu.help')}</Button>
        {helping && <Help onClose={() => setHelping(false)} />}
        {hasEarlier && (
          <Button onClick={() => setLookingBack(true)}>{t('menu.earlierWork')}</Button>
        )}
        {lookingBack && <EarlierWork onClose={stopLookingBack} />}
        {/* A problem's rules may hold its answer. */}
        {!shown.typed && !shown.hide && (
          <Button onClick={changeTheRules}>{t('menu.changeRules')}</Button>
        )}
        {failed && <PartFailed />}
        {shown.view !== 'pattern' && (
          <Button onClick={findThePattern}>{t('menu.findPattern')}</Button>
        )}
        <h2>{t('menu.share')}</h2>
        <CopyButton
          label={t('menu.copyLink')}
          text={() => shareableLink(shown.hide ? withAnswersHidden(shown) : shown)}
        />
        <CopyButton
          label={t('menu.copyClassLink')}
          text={() => shareableLink(withAnswersHidden(shown))}
        />
        {shown.typed?.withoutFormula !== shown.typed?.rules && (
          <p class="muted">{t('link.withoutFormula')}</p>
        )}
        {!carry(shown.source) && <p class="note">{t('link.tooLong')}</p>}
        {map && <ExportMenu map={map} />}
        <h2>{t('menu.settings')}</h2>
        <Segmented<Language>
          label={t('menu.language')}
          options={[
            ['en', 'English'],
            ['zh', '中文'],
          ]}
          value={language.value}
          onChange={(chosen) => changeSettings({ language: chosen })}
        />
        <Checkbox
          label={t('menu.largeType')}
          checked={settings.value.largeType}
          onChange={(largeType) => changeSettings({ largeType })}
        />
        {isSite && <a href="licenses.txt">{t('menu.licences')}</a>}
      </div>
    </details>
  );
}
