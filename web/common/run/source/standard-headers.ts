const names = `algorithm any array bit bitset cassert cctype cerrno cfloat chrono cinttypes
  climits cmath compare complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque
  forward_list fstream functional iomanip iostream iterator limits list map memory numbers numeric
  optional queue random ranges set span sstream stack stdexcept string string_view tuple
  type_traits typeinfo unordered_map unordered_set utility valarray variant vector`.split(/\s+/);

/** Stands in for `bits/stdc++.h`, which only GCC's library has. */
export const standardHeaders = names.map((name) => `#include <${name}>\n`).join('');
