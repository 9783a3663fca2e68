// How Clang is called. The site's build uses this too, to precompile the header.
import { commands, Exit, runLLVM, type Tree } from '@yowasp/clang';
import { standardHeaders } from '../../../../../common/run/source/standard-headers.ts';

/** libc++ lacks these extras of GCC's library and of Windows, and sorts only by a const `<`. */
export const header = `${standardHeaders}
namespace std {
template <class T> constexpr T __judge_gcd(T a, T b) { return b == 0 ? a : __judge_gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd __judge_gcd
#define __int64 long long
extern "C" char* gets(char*);
template <class T> requires (requires(T& a) { a.operator<(a); } && !requires(const T& a) { a.operator<(a); })
bool operator<(const T& a, const T& b) { return const_cast<T&>(a).operator<(const_cast<T&>(b)); }
`;

/** What else GCC's `bits/stdc++.h` brings. Few programs need it, and it takes long to read. */
export const supplement = `#include <charconv>
#include <cfenv>
#include <format>
#include <memory_resource>
#include <regex>
#include <strings.h>
#include <sys/time.h>
#include <unistd.h>
typedef unsigned int uint;
typedef unsigned short ushort;
template <class T> requires (std::is_integral_v<T> && !std::is_same_v<T, char>)
struct std::char_traits<T> : std::__char_traits_base<T, long long, -1> {
  static constexpr int compare(const T* a, const T* b, size_t n) {
    for (size_t i = 0; i < n; ++i) if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
    return 0;
  }
  static constexpr size_t length(const T* a) { size_t n = 0; while (a[n]) ++n; return n; }
  static constexpr const T* find(const T* a, size_t n, const T& x) {
    const T* at = std::find(a, a + n, x);
    return at == a + n ? nullptr : at;
  }
};
`;

export const flags = [
  ['-std=gnu++23', '-O2', '-fno-exceptions', '-DONLINE_JUDGE', '-Iinclude'],
  ['-Xclang', '-fno-pch-timestamp'],
  ['-D_WASI_EMULATED_PROCESS_CLOCKS', '-D_WASI_EMULATED_SIGNAL'],
  [
    'CXX17_REMOVED_RANDOM_SHUFFLE',
    'CXX17_REMOVED_BINDERS',
    'CXX17_REMOVED_UNARY_BINARY_FUNCTION',
  ].map((feature) => `-D_LIBCPP_ENABLE_${feature}`),
  // GCC only warns of these, keeps a loop that never ends, and lets a function fall off its end.
  ['-Wno-register', '-Wno-c++11-narrowing', '-Wno-reserved-user-defined-literal'],
  ['-fno-finite-loops', '-fno-strict-return'],
  ['-fsanitize=array-bounds,signed-integer-overflow,integer-divide-by-zero'],
].flat();

export interface Product {
  /** Missing if the tool failed. */
  bytes?: Uint8Array<ArrayBuffer>;
  log: string;
}

/** With no arguments, the tools only load. */
export const loadTools = () => runLLVM(undefined, {}, { fetchProgress() {} });

/** Takes the product from standard output: the tools' file system copies a file on every write. */
export async function runTool(
  tool: 'clang++' | 'wasm-ld',
  args: string[],
  files: Tree,
): Promise<Product> {
  const [output, errors]: [BlobPart[], BlobPart[]] = [[], []];
  let hasFailed = false;
  try {
    await commands[tool]([...args, '-o', '-'], files, {
      decodeASCII: false,
      stdout: (bytes) => bytes && output.push(bytes.slice()),
      stderr: (bytes) => bytes && errors.push(bytes.slice()),
    });
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    hasFailed = true;
  }
  const log = await new Blob(errors).text();
  return hasFailed ? { log } : { bytes: new Uint8Array(await new Blob(output).arrayBuffer()), log };
}

export const HEADER = 'judge.h';

export async function precompileHeader(): Promise<Uint8Array> {
  await loadTools();
  const args = [...flags, '-fpch-instantiate-templates', '-x', 'c++-header', HEADER];
  const { bytes, log } = await runTool('clang++', args, { [HEADER]: header });
  if (!bytes) throw new Error(log);
  return bytes;
}
