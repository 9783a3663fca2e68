import { signal } from '@preact/signals';

export const updateReady = signal(false);

/** The single file has no files beside it. */
export const isSite = import.meta.env.MODE !== 'single';

/**
 * A new deployment waits until the user accepts it or closes the site's last tab. Until then the
 * old cache serves whatever an open tab loads on first use, so versions never mix.
 */
export async function enableOffline(): Promise<void> {
  if (!isSite) return;
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    const look = () => {
      updateReady.value ||= Boolean(registration.waiting && navigator.serviceWorker.controller);
    };
    const watch = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', watch);
    watch();
    look();
  } catch {
    // Plain HTTP and blocked storage allow no service worker; the page works on without one.
  }
}

/** Resolves once a service worker has come to this state, or has been given up. */
const reaches = (worker: ServiceWorker, state: ServiceWorkerState) =>
  new Promise<void>((resolve) => {
    worker.addEventListener(
      'statechange',
      () => [state, 'redundant'].includes(worker.state) && resolve(),
    );
  });

/** A plain reload would come from the old cache, so this first lets any new deployment take over. */
export async function reloadNewest(): Promise<void> {
  const current = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!current?.waiting) await current?.update().catch(() => {});
  if (current?.installing) await reaches(current.installing, 'installed');
  const waiting = current?.waiting;
  if (waiting) {
    waiting.postMessage({ type: 'SKIP_WAITING' });
    await reaches(waiting, 'activated');
  }
  location.reload();
}
