import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { reloadNewest } from '../state/offline.ts';
import { t } from '../state/settings.ts';
import { Button } from './controls.tsx';

/** Only a reload helps: browsers remember a failed import, and a deployment may remove the file. */
export function PartFailed() {
  return (
    <p class="note error" role="alert">
      {t('app.partFailed')} <Button onClick={reloadNewest}>{t('app.reload')}</Button>
    </p>
  );
}

/** A component whose code stays out of the first load, and is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  const failed = signal(false);
  let started = false;
  async function fetchCode() {
    started = true;
    try {
      loaded.value = await load();
    } catch (error) {
      console.error(error);
      failed.value = true;
    }
  }
  return (props: Props) => {
    if (!started) void fetchCode();
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    if (!failed.value) return <p class="loading if-slow">{t('app.loadingPart')}</p>;
    return <PartFailed />;
  };
}
