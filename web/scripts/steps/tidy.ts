import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../paths.ts';
import { Failure, outputOf, run } from '../shell.ts';
import { cppSources } from '../sources.ts';
import { provideEmscripten } from '../tools/emscripten.ts';
import { pathOf } from '../tools/system.ts';

const AT_A_TIME = 2;
const PASSED = fromRoot('.build/tidy');

/** Binding blocks use Embind's namespace, as its manual does. */
const BINDING_OPTIONS = ['--checks=-google-build-using-namespace', '--header-filter=/cpp/wasm/'];

const read = (file: string) => readFileSync(fromRoot(file), 'utf8');

/** A file with every project header that it may include, however indirectly. */
function withHeaders(file: string, sources: string[]): string[] {
  const reached = new Set([file]);
  for (const one of reached) {
    for (const [, name] of read(one).matchAll(/^#include "(.+)"/gm)) {
      for (const source of sources) if (source.endsWith(`/${name}`)) reached.add(source);
    }
  }
  return [...reached];
}

/** What `em++` would tell Clang. The sysroot is there once the module has been built. */
async function emscriptenFlags(): Promise<string[]> {
  const { env } = await provideEmscripten();
  const sysroot = `${outputOf('em-config', ['CACHE'], { env })}/sysroot`;
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/c++/v1`,
    `-isystem${sysroot}/include/compat`,
    '-fno-exceptions',
    // Clang 14 cannot parse the places where this libc++ puts its attributes.
    '-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS',
    '-D_LIBCPP_TYPE_VISIBILITY_DEFAULT=',
  ];
}

/** Runs clang-tidy on each file that has changed since it last passed. */
export async function tidy(): Promise<void> {
  const clangTidy = await pathOf('clang-tidy');
  const setting = [outputOf(clangTidy, ['--version']), read('.clang-tidy')];
  const bindingFlags = await emscriptenFlags();
  const sources = cppSources();
  const queue = sources.filter((file) => file.endsWith('.cpp'));
  const failed: string[] = [];

  async function tidyFile(file: string): Promise<void> {
    const flags = ['-std=c++20', `-I${fromRoot('cpp')}`];
    if (file.startsWith('tests/cpp/')) flags.push(`-I${fromRoot('tests/cpp')}`);
    const isBinding = file.startsWith('cpp/wasm/');
    if (isBinding) flags.push(...bindingFlags);
    const inputs = [...setting, ...flags, ...withHeaders(file, sources).map(read)];
    const stamp = join(PASSED, createHash('sha256').update(inputs.join('\0')).digest('hex'));
    if (existsSync(stamp)) return;
    console.error(file);
    // Without carets, Clang also keeps its count of warnings in system headers to itself.
    const args = [
      '--quiet',
      ...(isBinding ? BINDING_OPTIONS : []),
      file,
      '--',
      '-fno-caret-diagnostics',
    ];
    await run(clangTidy, [...args, ...flags]).then(
      () => writeFileSync(stamp, ''),
      () => failed.push(file),
    );
  }
  async function drainQueue(): Promise<void> {
    for (let file = queue.shift(); file; file = queue.shift()) await tidyFile(file);
  }

  mkdirSync(PASSED, { recursive: true });
  await Promise.all(Array.from({ length: AT_A_TIME }, drainQueue));
  if (failed.length > 0) throw new Failure(`clang-tidy found faults in ${failed.join(', ')}.`);
}
