import { signal } from '@preact/signals';
import { isSite } from './offline.ts';

/** Written by the build beside the compilers, and left out with them. */
const marker = 'compilers/index.json';

/** The single file and the npm package come without compilers. Unknown until the site has said. */
export const hasCompilers = signal<boolean | undefined>(isSite ? undefined : false);

export async function lookForCompilers(): Promise<void> {
  if (hasCompilers.value !== undefined) return;
  // With no network, they may well be in the cache.
  const response = await fetch(marker, { method: 'HEAD' }).catch(() => undefined);
  if (response) hasCompilers.value = response.status !== 404;
}
