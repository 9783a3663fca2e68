import { type Clue, phrase } from '../../../../../common/run/runner.ts';
import type { Rejection } from '../../../../../common/run/source/unit.ts';
import { maxMemoryBytes } from '../protocol.ts';
import { clashesIn, diagnosticsIn, obstacleIn, SOURCE, warningFlags } from './diagnostics.ts';
import { withOwnName, withPortableFormats, withRepairs } from './dialect.ts';
import { flags, HEADER, header, type Product, runTool, supplement } from './toolchain.ts';

export type Compiled = { module: WebAssembly.Module; clues: Clue[] } | Rejection;

/** Files to read before the program, by name. */
type Headers = Record<string, string>;

/** Judges let the stack take all the memory, and programs keep whole tables on it. */
const stackBytes = maxMemoryBytes / 4;
const mostRepairs = 3;

const reporting = [
  ...warningFlags,
  '-ferror-limit=20',
  '-fno-caret-diagnostics',
  '-fno-spell-checking',
];

const libraries = 'usr/lib/wasm32-wasip1';
const linking = [
  [`-L${libraries}`, `${libraries}/crt1-command.o`, 'program.bc', '-lc++', '-lc++abi'],
  ['-lc-printscan-long-double', '-lc', '-lwasi-emulated-process-clocks', '-lwasi-emulated-signal'],
  ['usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a'],
  ['--lto-O0', '--lto-CGO2', '--threads=1', '--strip-all'],
  ['--stack-first', '-z', `stack-size=${stackBytes}`, `--max-memory=${maxMemoryBytes}`],
  ['--allow-undefined-file=imports.txt'],
].flat();

/** The functions that the page supplies: the sanitizer's reports, and `system("pause")`. */
export const imports = [
  ...['out_of_bounds', 'add_overflow', 'sub_overflow', 'mul_overflow']
    .concat('negate_overflow', 'divrem_overflow')
    .map((fault) => `__ubsan_handle_${fault}`),
  'system',
];

/** Every program gets the precompiled header, which is faster than parsing even `<iostream>`. */
function translate(source: string, headers: Headers, precompiled?: Uint8Array): Promise<Product> {
  const before = [
    ...(precompiled ? ['-include-pch', 'judge.pch'] : []),
    ...Object.keys(headers).flatMap((name) => ['-include', name]),
  ];
  // An object file would spell out every zero of a large table; bitcode does not.
  return runTool('clang++', [...reporting, ...flags, ...before, '-flto', '-c', SOURCE], {
    ...headers,
    [SOURCE]: source,
    [HEADER]: header,
    'judge.pch': precompiled ?? '',
    include: { bits: { 'stdc++.h': '' } },
  });
}

const lacksSupplement =
  /error: .*(char_traits<|'(uint|ushort|pmr|format|\w*regex\w*|[sc]match|\w+_chars|bzero|strcasecmp|timeval|gettimeofday|fesetround|read|write)')/;

/** Translates, mending on the way the errors that a judge's compiler would not have found. */
async function translateLeniently(original: string, given: Headers, precompiled: Uint8Array) {
  let [source, headers] = [original, given];
  let product = await translate(source, headers, precompiled);
  const clashes: string[] = [];
  for (let repairs = 0; !product.bytes && repairs < mostRepairs; repairs++) {
    const names = clashesIn(product.log);
    const mended = names.reduce(withOwnName, withRepairs(source, diagnosticsIn(product.log)));
    const needsMore = headers === given && lacksSupplement.test(product.log);
    if (mended === source && !needsMore) break;
    if (needsMore) headers = { 'supplement.h': supplement, ...given };
    clashes.push(...names);
    source = mended;
    product = await translate(source, headers, precompiled);
  }
  const mayBeOurs = /ambiguous|redefinition|conflicting|macro/.test(product.log);
  if (product.bytes || !mayBeOurs || original.includes('bits/stdc++.h'))
    return { ...product, clashes };
  // The fault may lie in a part of the library that the program never asked for.
  const alone = await translate(source, headers);
  return { ...(alone.bytes ? alone : product), clashes };
}

function rejection(log: string): Rejection {
  const clues = diagnosticsIn(log);
  return { clues, obstacle: obstacleIn(clues), log };
}

/** The linker names a C++ function with its parameters, so a bare name is the C library's. */
function linkRejection(log: string): Rejection {
  const lacksFunction = /undefined symbol: \w+$/m.test(log);
  const clues = rejection(log.replace(/(?<=error: )\S+: (?=undefined)/g, ''));
  return lacksFunction ? { ...clues, obstacle: 'extension' } : clues;
}

export async function compile(
  source: string,
  headers: Headers,
  precompiled: Uint8Array,
): Promise<Compiled> {
  const translated = await translateLeniently(withPortableFormats(source), headers, precompiled);
  if (!translated.bytes) return rejection(translated.log);
  // The linker would let a missing `main` pass. These are its names among the bitcode's symbols.
  if (!/__main_(void|argc_argv)/.test(new TextDecoder().decode(translated.bytes))) {
    return { clues: [{ text: phrase('run.noMain'), severity: 'error' }] };
  }
  const linked = await runTool('wasm-ld', linking, {
    'program.bc': translated.bytes,
    'imports.txt': imports.join('\n'),
  });
  if (!linked.bytes) return linkRejection(linked.log);
  const clashes = translated.clashes.map(
    (name): Clue => ({ text: phrase('run.clash', { name }), severity: 'warning' }),
  );
  return {
    module: await WebAssembly.compile(linked.bytes),
    clues: [...diagnosticsIn(translated.log).filter(({ line }) => line), ...clashes],
  };
}
