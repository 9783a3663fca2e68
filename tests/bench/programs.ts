// Builds the timing programs in cpp/ and runs them.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, root } from '../../web/scripts/paths.ts';
import type { Side } from './comparison.ts';
import type { Family } from './families.ts';

const folder = fromRoot('.build/bench');
const flags = ['-std=c++20', '-O3', '-DNDEBUG', '-fno-exceptions', '-Icpp'];
/** Those of cpp/wasm/CMakeLists.txt that shape the code. */
const wasmFlags = [
  '-sWASM_BIGINT',
  '-sALLOW_MEMORY_GROWTH',
  '-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20',
];
/**
 * V8 never optimises a call that is running, which would handicap the one-function baselines. So all
 * code is optimised, and before the clock starts: otherwise each function's first call pays for it.
 */
const v8Flags = ['--no-liftoff', '--no-wasm-lazy-compilation'];
const timeRow = 'tests/bench/cpp/time_row.cpp';
/** The very objects that the site's module is linked from. */
const shippedCore = ['-msimd128', '.build/wasm/libgamedp_core.a'];
const solverSources = [
  'cpp/engines/game_of_sum/solver.cpp',
  'cpp/engines/game_of_sum/wavefront.cpp',
  'cpp/engines/row/row_table.cpp',
  'cpp/core/table.cpp',
];

/** Runs a timing program with these arguments and gives what it prints. */
export type Program = (args: string[]) => string;

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

function compile(compiler: string, name: string, args: string[]): string {
  const output = join(folder, name);
  mkdirSync(folder, { recursive: true });
  // Emscripten writes CommonJS, and this package is made of ES modules.
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
  execFileSync(compiler, [...flags, ...args, '-o', output], { cwd: root, stdio: ['ignore', 2, 2] });
  return output;
}

function inWasm(name: string, args: string[]): Program {
  const script = once(() => compile('em++', `${name}.js`, [...wasmFlags, ...args]));
  return (args) =>
    execFileSync(process.execPath, [...v8Flags, script(), ...args], { encoding: 'utf8' });
}

function natively(name: string, args: string[]): Program {
  const program = once(() => compile(process.env.CXX ?? 'c++', name, args));
  return (args) => execFileSync(program(), args, { encoding: 'utf8' });
}

export const shipped = inWasm('shipped', [timeRow, ...shippedCore]);
export const shippedJudge = inWasm('judge', ['tests/bench/cpp/time_file.cpp', ...shippedCore]);
export const shippedRules = inWasm('rules', [
  'tests/bench/cpp/time_rules.cpp',
  '-sSTACK_SIZE=1MB',
  ...shippedCore,
]);
export const withoutSimd = inWasm('scalar', [timeRow, ...solverSources]);
export const withSse = natively('sse', ['-msse4.1', timeRow, ...solverSources]);
export const withAvx2 = natively('avx2', ['-mavx2', timeRow, ...solverSources]);

export type Method = 'solver' | 'wavefront' | 'textbook' | 'cubic';

export function side(
  program: Program,
  method: Method,
  count: number,
  { low, high, signs, seed }: Family,
  cases?: number,
): Side {
  const args = [method, count, low, high, signs, seed, ...(cases ? [cases] : [])].map(String);
  return () => {
    const [seconds, ...answer] = program(args).split('\n');
    return { seconds: Number(seconds), answer: answer.join(' ') };
  };
}
