#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/solver/states.h"

namespace gamedp::rules {

/// The Grundy values that the moves of each open state have led to, the innermost state last.
/// States are named by their slots, so a stack must be replaced along with its `States`.
class MexStack {
 public:
  void open() { values_.push_back(kBoundary); }

  /// Each value is the xor of some that `close` has given.
  void add(Slot state, std::span<const Int> values) {
    Slot* const lastSeenBy = lastSeenBy_.data();
#pragma GCC unroll 4
    for (const Int value : values) {
      // A long loop meets the same few values again and again, and lists each of them once.
      if (lastSeenBy[value] == state) continue;
      lastSeenBy[value] = state;
      values_.push_back(static_cast<std::uint32_t>(value));
    }
  }

  /// Ends the innermost state, and gives the least value that none of its moves led to.
  Int close(Slot state) {
    // The states that were opened meanwhile may have claimed some of its values.
    for (; values_.back() != kBoundary; values_.pop_back()) lastSeenBy_[values_.back()] = state;
    values_.pop_back();
    std::size_t least = 0;
    while (least < lastSeenBy_.size() && lastSeenBy_[least] == state) ++least;
    // An xor of values stays below the next power of two.
    if (least == lastSeenBy_.size()) lastSeenBy_.resize(2 * least);
    return static_cast<Int>(least);
  }

  [[nodiscard]] Int bytes() const {
    return static_cast<Int>(values_.capacity() + lastSeenBy_.size()) * Int{sizeof(Slot)};
  }

 private:
  static constexpr std::uint32_t kBoundary = ~std::uint32_t{0};

  std::vector<std::uint32_t> values_;
  /// For each value, the last state that listed it. Its size is a power of two.
  std::vector<Slot> lastSeenBy_{0};
};

}  // namespace gamedp::rules
