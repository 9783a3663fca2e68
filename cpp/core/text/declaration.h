#pragma once

#include <cstddef>
#include <string_view>

namespace gamedp {

/// The code that stands before a value, such as `n =`, `a: List[int] =`, `vector<int> a` or
/// `int[] a = new int[]`.
struct Declaration {
  /// 0 if there is none.
  std::size_t size = 0;
  /// Empty before a value that has only a type.
  std::string_view name;
  /// Whether it holds a number of its own, as `int a[5] =` does.
  bool statesLength = false;
};

/// Only known types may stand beside the name, so that neither prose nor a call such as `range(5)`
/// passes for a declaration.
Declaration declarationAt(std::string_view text);

constexpr bool startsWithComment(std::string_view text) {
  return text.starts_with("//") || text.starts_with('#');
}

}  // namespace gamedp
