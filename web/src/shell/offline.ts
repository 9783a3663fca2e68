import { signal } from '@preact/signals';

export const updateReady = signal(false);

/** The single file has no manifest, and no files beside it. */
export const isSite = Boolean(document.querySelector('link[rel=manifest]'));

/**
 * Call once the module has loaded. From then on the page needs no file at all, since workers start
 * from memory, so a new deployment can take over the cache at once without mixing versions.
 */
export function enableOffline(): void {
  if (!isSite) return;
  try {
    const { serviceWorker } = navigator;
    let controlled = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener('controllerchange', () => {
      updateReady.value = controlled;
      controlled = true;
    });
    serviceWorker.register('./sw.js').catch(() => {});
  } catch {
    // Plain HTTP and blocked storage allow no service worker; the page works on without one.
  }
}
