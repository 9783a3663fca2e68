import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { glueWithoutUrls } from '../scripts/bundle/glue.ts';
import { licenses } from '../scripts/bundle/licenses.ts';
import { fromRoot } from '../scripts/paths.ts';

const notices = licenses();

const copyModule: Plugin = {
  name: 'gamedp:copy-module',
  generateBundle() {
    const source = readFileSync(fromRoot('.build/wasm/gamedp.wasm'));
    this.emitFile({ type: 'asset', fileName: 'gamedp.wasm', source });
  },
};

export default defineConfig({
  root: fromRoot('web/cli'),
  plugins: [glueWithoutUrls(), copyModule, notices.collect(), notices.emit],
  // Everything is bundled, so that the package has no dependencies.
  ssr: { noExternal: true },
  // The package's entry for Node holds the tables of every encoding, which take long to load.
  resolve: { alias: { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' } },
  build: {
    ssr: true,
    emitAssets: true,
    // Node parses all that it loads before it answers.
    minify: true,
    target: 'node20.19',
    outDir: fromRoot('lib'),
    emptyOutDir: true,
    rolldownOptions: {
      input: [fromRoot('web/cli/gamedp.ts'), fromRoot('web/cli/api.ts')],
      output: { chunkFileNames: '[name].js' },
    },
  },
});
