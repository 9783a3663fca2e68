import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { findProgram, isAtLeast, outputOf, runPackage } from '../shell.ts';
import { findInConda, installWithConda } from './conda.ts';

export type Manager = 'apt-get' | 'dnf' | 'brew';

export interface Requirement {
  /** The program's path, or for a library any text. */
  find(): string | undefined | Promise<string | undefined>;
  packages: Record<Manager, string>;
  installWithoutRights?(): Promise<unknown>;
}

const BREW_PREFIXES = ['/opt/homebrew', '/usr/local'];
/** Homebrew keeps LLVM off PATH, and Apple's Clang has neither clang-tidy nor libFuzzer. */
const findLlvm = (name: string) =>
  findProgram(...BREW_PREFIXES.map((prefix) => `${prefix}/opt/llvm/bin/${name}`), name);
const everywhere = (name: string) => ({ 'apt-get': name, dnf: name, brew: name });

function compiles(compiler: string, flags: string[], source: string): boolean {
  return (
    outputOf(compiler, [...flags, '-xc++', '-', '-o', devNull], { input: source }) !== undefined
  );
}

/** A build tool that conda-forge can supply where the system's package manager is out of reach. */
function orFromConda(name: string, version: string, onSystem: () => string | undefined) {
  return {
    find() {
      const bin = findInConda(name, version);
      return bin ? join(bin, name) : onSystem();
    },
    installWithoutRights: () => installWithConda(name, version),
  };
}

async function playwrightChromium(): Promise<string | undefined> {
  const path = (await import('@playwright/test')).chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

export const requirements = {
  cmake: {
    ...orFromConda('cmake', '3.31', () =>
      isAtLeast('cmake', '3.20.0') ? findProgram('cmake') : undefined,
    ),
    packages: everywhere('cmake'),
  },
  ninja: {
    ...orFromConda('ninja', '1', () => findProgram('ninja', 'make')),
    packages: { 'apt-get': 'ninja-build', dnf: 'ninja-build', brew: 'ninja' },
  },
  python: { find: () => findProgram('python3'), packages: everywhere('python3') },
  compiler: {
    find: () => findProgram(process.env.CXX ?? 'c++'),
    packages: { 'apt-get': 'g++', dnf: 'gcc-c++ libasan libubsan', brew: 'gcc' },
  },
  googletest: {
    find() {
      const flags = ['-std=c++20', '-M', ...BREW_PREFIXES.map((prefix) => `-I${prefix}/include`)];
      const isThere = compiles(process.env.CXX ?? 'c++', flags, '#include <gtest/gtest.h>');
      return isThere ? 'gtest' : undefined;
    },
    packages: { 'apt-get': 'libgtest-dev', dnf: 'gtest-devel', brew: 'googletest' },
  },
  'clang-format': { find: () => findLlvm('clang-format'), packages: everywhere('clang-format') },
  'clang-tidy': {
    find: () => findLlvm('clang-tidy'),
    packages: { 'apt-get': 'clang-tidy', dnf: 'clang-tools-extra', brew: 'llvm' },
  },
  libfuzzer: {
    find() {
      const clang = findLlvm('clang++');
      const target = 'extern "C" int LLVMFuzzerTestOneInput() { return 0; }';
      return clang && compiles(clang, ['-fsanitize=fuzzer,address'], target) ? clang : undefined;
    },
    packages: { 'apt-get': 'clang libclang-rt-dev', dnf: 'clang compiler-rt', brew: 'llvm' },
  },
  chromium: {
    find: () =>
      process.env.CHROMIUM_PATH ??
      findProgram(
        'chromium',
        'chromium-browser',
        'google-chrome',
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ) ??
      playwrightChromium(),
    packages: { 'apt-get': 'chromium', dnf: 'chromium', brew: 'google-chrome' },
    installWithoutRights: () => runPackage('playwright', ['install', '--no-shell', 'chromium']),
  },
  firefox: {
    find: () =>
      process.env.FIREFOX_PATH ??
      findProgram('firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'),
    packages: { 'apt-get': 'firefox-esr', dnf: 'firefox', brew: 'firefox' },
  },
} satisfies Record<string, Requirement>;
