#pragma once

#include <cstdint>
#include <vector>

#include "core/types.h"

namespace gamedp {

/// SplitMix64 with its own range reduction: standard distributions differ between libraries, and
/// links carry seeds, so this sequence must never change.
class Random {
 public:
  explicit Random(Int seed) : state_(static_cast<std::uint64_t>(seed)) {}

  /// The bias of the remainder is below 2^-22 for every range that the limits allow.
  Int within(Range range) {
    const auto width = static_cast<std::uint64_t>(range.high - range.low) + 1;
    return range.low + static_cast<Int>(next() % width);
  }

  std::vector<Int> numbers(Int count, Range range) {
    std::vector<Int> result(count);
    for (Int& number : result) number = within(range);
    return result;
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace gamedp
