#pragma once

#include <optional>

#include "engines/stones/solver.h"

namespace gamedp::stones {

/// From heap `start` on, the values repeat every `length` heaps, for ever. Both are the least such.
struct Period {
  Int length = 0;
  Int start = 0;

  /// Needs a heap of at least `start`.
  [[nodiscard]] Int earliestLike(Int heap) const { return start + (heap - start) % length; }

  bool operator==(const Period&) const = default;
};

/// The period, if the last `window` values also stand earlier. That is a proof when `window` is the
/// largest amount, since so many values decide all that follow. O(values).
std::optional<Period> provePeriod(const Values& values, Int window);

/// The Grundy values of the first heaps, and what they prove.
struct Survey {
  Values grundy;
  std::optional<Period> grundyPeriod;
  /// Divides the other, and may be proved without it.
  std::optional<Period> outcomePeriod;

  [[nodiscard]] bool knowsGrundy(Int heap) const {
    return heap < std::ssize(grundy) || grundyPeriod;
  }
  [[nodiscard]] bool knowsOutcome(Int heap) const { return knowsGrundy(heap) || outcomePeriod; }
  // These need the heap's value to be known.
  [[nodiscard]] Int grundyOf(Int heap) const { return grundy[surveyed(heap, grundyPeriod)]; }
  [[nodiscard]] bool wins(Int heap) const { return grundy[surveyed(heap, outcomePeriod)] != 0; }

 private:
  /// A heap of the survey that has the same value.
  [[nodiscard]] Int surveyed(Int heap, const std::optional<Period>& period) const {
    return heap < std::ssize(grundy) ? heap : period.value().earliestLike(heap);
  }
};

/// Reaches `heap`, unless that is past `kMaxHeap`, and goes on until the period shows or a fixed
/// amount of work is spent.
Survey survey(std::span<const Int> amounts, Int heap);

}  // namespace gamedp::stones
