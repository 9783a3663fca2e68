import { defineConfig } from 'vite';
import { glueWithoutUrls } from './scripts/bundle/glue.ts';
import { licenses } from './scripts/bundle/licenses.ts';
import { offline, WORKBOX_PACKAGES } from './scripts/bundle/offline.ts';
import { contentSecurityPolicy } from './scripts/bundle/policy.ts';
import { singleFile } from './scripts/bundle/single-file.ts';
import { fromRoot } from './scripts/paths.ts';

const notices = licenses(WORKBOX_PACKAGES);

export default defineConfig({
  root: fromRoot('web'),
  base: './',
  plugins: [
    glueWithoutUrls(),
    contentSecurityPolicy(),
    notices.collect(),
    notices.emit,
    offline(),
    singleFile(),
  ],
  // A page opened from disk can start a classic worker from a blob, but not a module worker.
  worker: { format: 'iife', plugins: () => [glueWithoutUrls(), notices.collect()] },
  build: {
    outDir: fromRoot('dist'),
    emptyOutDir: true,
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
