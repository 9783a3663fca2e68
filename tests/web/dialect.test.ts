// The rewrites by which the page's Clang takes what a judge's GCC does.
import { expect, test } from 'vitest';
import {
  withOwnName,
  withRepairs,
  withWideLong,
} from '../../web/src/judge/run/sandbox/cpp/dialect.ts';

test('long is widened in code and formats, and nowhere else', () => {
  const kept = 'long long a = 1LL; long double b = 1.0L; long int long_ago; // long\nputs("long");';
  expect(withWideLong(kept)).toBe(kept.replace('long int', 'long long int'));
  expect(withWideLong('unsigned long x = 1UL << 40 | LONG_MAX; printf("%3ld %lld %lf");')).toBe(
    'unsigned long long x = 1ULL << 40 | LLONG_MAX; printf("%3lld %lld %lf");',
  );
});

test("a name is changed only where it is the program's own", () => {
  const source = '#include <size>\nint size; f(size, v.size(), p->size, std::size(v), "size");';
  expect(withOwnName(source, 'size')).toBe(
    '#include <size>\nint size$; f(size$, v.size(), p->size$, std::size(v), "size");',
  );
});

test('so are the functions that take or give a long', () => {
  expect(withWideLong('stol(s) + atol(s) + labs(x) + lround(y) + __builtin_popcountl(z)')).toBe(
    'stoll(s) + atoll(s) + llabs(x) + llround(y) + __builtin_popcountll(z)',
  );
  const wide = 'stoll(s) + llabs(x) + __builtin_popcountll(z) + ceil(y) + label(a)';
  expect(withWideLong(wide)).toBe(wide);
});

test('a repair is made only at the line of its error', () => {
  const source = 'main() {\n  puts("main");\n}';
  const error = (line) => [{ line, text: 'a type specifier is required for all declarations' }];
  expect(withRepairs(source, error(1))).toBe(`signed ${source}`);
  expect(withRepairs(source, error(3))).toBe(source);
});
