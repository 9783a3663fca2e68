import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/board.css';
import './styles/table.css';
import './styles/states.css';
import './styles/judge.css';
import './styles/print.css';
import { computed } from '@preact/signals';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { startRouting } from './state/address.ts';
import { games, startEngine } from './state/engine.ts';
import { enableOffline } from './state/offline.ts';
import { takeOverFilesAside } from './state/replaced.ts';
import { prepareStorage } from './state/storage.ts';

const storageReady = prepareStorage().then(takeOverFilesAside);
// The games arrive once, perhaps only after a retry, and a link cannot be read without them.
computed(() => games.value.length > 0).subscribe(async (hasGames) => {
  if (!hasGames) return;
  await storageReady;
  await startRouting();
  await enableOffline();
});
void startEngine();

const root = document.getElementById('app') as HTMLElement;
root.replaceChildren();
render(<App />, root);
