import { existsSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { findProgram, outputOf, runPackage, versionOf } from '../shell.ts';
import { fromConda, pinnedVersionOf } from './conda.ts';

export type Manager = 'apt-get' | 'dnf' | 'brew';

export interface Requirement {
  /** The program's path, or for a library any text. */
  find(): string | undefined | Promise<string | undefined>;
  /** Empty for a tool that only the pinned environment supplies. */
  packages: Partial<Record<Manager, string>>;
  isBrowser?: boolean;
  installWithoutRights?(): Promise<unknown>;
}

const BREW_PREFIXES = ['/opt/homebrew', '/usr/local'];
/** Homebrew keeps LLVM off PATH, and Apple's Clang has neither clang-tidy nor libFuzzer. */
const findLlvm = (name: string) =>
  findProgram(...BREW_PREFIXES.map((prefix) => `${prefix}/opt/llvm/bin/${name}`), name);
const everywhere = (name: string) => ({ 'apt-get': name, dnf: name, brew: name });

const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
const isUbuntu = /^ID.*ubuntu/m.test(release);

/** Without its snap, Ubuntu's command for a browser is there but only says how to get it. */
const findBrowser = (...names: string[]) =>
  names.map((name) => findProgram(name)).find((path) => path && outputOf(path, ['--version']));

function compiles(compiler: string, flags: string[], source: string): boolean {
  return (
    outputOf(compiler, [...flags, '-xc++', '-', '-o', devNull], { input: source }) !== undefined
  );
}

/** The program of the pinned environment, or else the system's if its version will do. */
async function findTool(name: string, willDo = (_version: string) => true) {
  const onSystem = findLlvm(name);
  const isFit = onSystem && willDo(versionOf(onSystem) ?? '0');
  return (await fromConda(name)) ?? (isFit ? onSystem : undefined);
}

async function playwrightChromium(): Promise<string | undefined> {
  const path = (await import('@playwright/test')).chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

export const offersChromiumShell = existsSync('/etc/debian_version') && !isUbuntu;

export const requirements = {
  cmake: {
    find: () =>
      findTool('cmake', (version) => version.localeCompare('3.21', 'en', { numeric: true }) >= 0),
    packages: everywhere('cmake'),
  },
  ninja: {
    find: async () => (await findTool('ninja')) ?? findProgram('make'),
    packages: { 'apt-get': 'ninja-build', dnf: 'ninja-build', brew: 'ninja' },
  },
  actionlint: { find: () => findTool('actionlint'), packages: {} },
  python: { find: () => findProgram('python3'), packages: everywhere('python3') },
  compiler: {
    find: () => findProgram(process.env.CXX ?? 'c++'),
    packages: { 'apt-get': 'g++', dnf: 'gcc-c++', brew: 'gcc' },
  },
  googletest: {
    find() {
      const flags = ['-std=c++20', '-M', ...BREW_PREFIXES.map((prefix) => `-I${prefix}/include`)];
      const isThere = compiles(findLlvm('clang++') ?? 'c++', flags, '#include <gtest/gtest.h>');
      return isThere ? 'gtest' : undefined;
    },
    packages: { 'apt-get': 'libgtest-dev', dnf: 'gtest-devel', brew: 'googletest' },
  },
  'clang-format': {
    // Each major release lays out the same code differently.
    find: () =>
      findTool(
        'clang-format',
        (version) =>
          Number.parseInt(version, 10) === Number.parseInt(pinnedVersionOf('clang-format'), 10),
      ),
    packages: {},
  },
  'clang-tidy': {
    find: () => findLlvm('clang-tidy'),
    packages: { 'apt-get': 'clang-tidy', dnf: 'clang-tools-extra', brew: 'llvm' },
  },
  clang: {
    find() {
      const clang = findLlvm('clang++');
      // The flags are those of CMakeLists.txt, and the sum is something for each to instrument.
      const linker = process.platform === 'darwin' ? ['-fuse-ld=lld'] : [];
      const flags = ['-fsanitize=fuzzer,address,undefined', ...linker];
      const target = `#include <span>
        extern "C" int LLVMFuzzerTestOneInput(int* data) { return data[0] + data[1]; }`;
      return clang && compiles(clang, ['-std=c++20', ...flags], target) ? clang : undefined;
    },
    // Ubuntu 22.04's Clang brings the sanitizers' runtime itself.
    packages: {
      'apt-get': release.includes('jammy') ? 'clang' : 'clang libclang-rt-dev',
      dnf: 'clang compiler-rt',
      brew: 'llvm lld',
    },
  },
  chromium: {
    find: () =>
      process.env.CHROMIUM_PATH ??
      findBrowser(
        'chromium',
        'chromium-browser',
        'google-chrome',
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ) ??
      playwrightChromium(),
    packages: {
      'apt-get': isUbuntu ? 'chromium-browser' : 'chromium',
      dnf: 'chromium',
      brew: 'google-chrome',
    },
    isBrowser: true,
    installWithoutRights: () => runPackage('playwright', ['install', '--no-shell', 'chromium']),
  },
  // It opens a page in half the time that the whole browser takes.
  'chromium-shell': {
    find: () => process.env.CHROMIUM_PATH ?? findProgram('chromium-headless-shell'),
    packages: { 'apt-get': 'chromium-headless-shell' },
    isBrowser: true,
  },
  firefox: {
    find: () =>
      process.env.FIREFOX_PATH ??
      findBrowser('firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'),
    packages: { 'apt-get': isUbuntu ? 'firefox' : 'firefox-esr', dnf: 'firefox', brew: 'firefox' },
    isBrowser: true,
  },
  webkit: {
    find: () => findProgram('Xvfb') && findProgram('WebKitWebDriver'),
    packages: { 'apt-get': 'webkit2gtk-driver xvfb' },
    isBrowser: true,
  },
} satisfies Record<string, Requirement>;
