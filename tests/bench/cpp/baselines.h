#pragma once

// The two published solutions of Game of Sum. Like a contest program's static arrays, their tables
// are allocated once and never cleared.

#include <algorithm>
#include <span>
#include <vector>

#include "core/types.h"

namespace gamedp::bench {

template <class Value>
Value* atLeast(std::vector<Value>& storage, int size) {
  if (std::ssize(storage) < size) storage.resize(size);
  return storage.data();
}

template <class Value>
const Value* prefixSumsOf(std::span<const Int> numbers) {
  static std::vector<Value> storage;
  const int n = static_cast<int>(numbers.size());
  Value* const prefix = atLeast(storage, n + 1);
  for (int i = 0; i < n; ++i) prefix[i + 1] = prefix[i] + static_cast<Value>(numbers[i]);
  return prefix;
}

/// The recurrence as written: every cell scans its row and its column.
template <class Value>
Int cubic(std::span<const Int> numbers) {
  static std::vector<Value> storage;
  const int n = static_cast<int>(numbers.size());
  const auto* const prefix = prefixSumsOf<Value>(numbers);
  Value* const total = atLeast(storage, n * n);
  for (int length = 1; length <= n; ++length) {
    for (int left = 0, right = length - 1; right < n; ++left, ++right) {
      Value least = 0;
      for (int k = left; k < right; ++k) least = std::min(least, total[left * n + k]);
      for (int k = left + 1; k <= right; ++k) least = std::min(least, total[k * n + right]);
      total[left * n + right] = prefix[right + 1] - prefix[left] - least;
    }
  }
  return 2 * Int{total[n - 1]} - prefix[n];
}

/// Two more n x n tables hold the running minima.
template <class Value>
Int textbookQuadratic(std::span<const Int> numbers) {
  static std::vector<Value> storage;
  const int n = static_cast<int>(numbers.size());
  const auto* const prefix = prefixSumsOf<Value>(numbers);
  Value* const total = atLeast(storage, 3 * n * n);
  Value* const ofRow = total + n * n;
  Value* const ofColumn = ofRow + n * n;
  for (int i = 0; i < n; ++i) {
    total[i * n + i] = ofRow[i * n + i] = ofColumn[i * n + i] = static_cast<Value>(numbers[i]);
  }
  for (int length = 2; length <= n; ++length) {
    for (int left = 0, right = length - 1; right < n; ++left, ++right) {
      const int cell = left * n + right;
      const Value inRow = ofRow[cell - 1];
      const Value inColumn = ofColumn[cell + n];
      const Value best =
          prefix[right + 1] - prefix[left] - std::min(Value{0}, std::min(inRow, inColumn));
      total[cell] = best;
      ofRow[cell] = std::min(inRow, best);
      ofColumn[cell] = std::min(inColumn, best);
    }
  }
  return 2 * Int{total[n - 1]} - prefix[n];
}

}  // namespace gamedp::bench
