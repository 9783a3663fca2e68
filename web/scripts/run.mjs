// The entry of every npm script. It is plain JavaScript because it runs before any package is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** @returns {Record<string, {version?: string, optional?: boolean}>} */
function packagesIn(/** @type {string} */ lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function matchesLock() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/** npm runs `prepare` for packing and for git installs, but also after an install in a checkout. */
function needsPreparing() {
  const { npm_command, npm_config_global, npm_config_ignore_scripts, npm_config_local_prefix } =
    process.env;
  if (npm_config_ignore_scripts === 'true') return false;
  if (npm_command !== 'install' && npm_command !== 'ci') return true;
  return npm_config_global === 'true' || resolve(npm_config_local_prefix ?? root) !== root;
}

/** Then npm links its temporary clone into place, deletes the clone, and reports success. */
function isDoomedGlobalInstall() {
  const { _PACOTE_NO_PREPARE_: inClone, npm_config_global, npm_config_install_links } = process.env;
  return Boolean(inClone) && npm_config_global === 'true' && npm_config_install_links !== 'true';
}

if (process.argv[2] === 'prepare') {
  if (isDoomedGlobalInstall()) {
    console.error('A global install from git needs: npm install -g --install-links git+URL');
    process.exit(1);
  }
  if (!needsPreparing()) process.exit(0);
}

if (!matchesLock()) {
  console.error('==> Installing npm packages');
  const install = ['install', '--no-save', '--ignore-scripts', '--include=dev', '--no-audit'];
  // The npm that called us hands down its own options.
  const here = ['--prefix', root, '--no-global', '--no-dry-run'];
  const { status } = spawnSync('npm', [...install, ...here], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

(await import('tsx/esm/api')).register();
await import('./main.ts');
