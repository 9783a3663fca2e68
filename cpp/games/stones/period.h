#pragma once

#include <optional>

#include "games/stones/solver.h"

namespace gamedp::stones {

/// From heap `start` on, the values repeat every `length` heaps, for ever. Both are the least such.
struct Period {
  Int length = 0;
  Int start = 0;

  bool operator==(const Period&) const = default;
};

/// The period, if the last `window` values also stand earlier. That is a proof when `window` is the
/// largest amount, since so many values decide all that follow. O(values).
std::optional<Period> provePeriod(const Values& values, Int window);

/// The Grundy values of at least the heaps 0 to `heap`, and what they prove.
struct Survey {
  Values grundy;
  std::optional<Period> grundyPeriod;
  /// Divides the other, and may be proved without it.
  std::optional<Period> outcomePeriod;
};

/// Goes on past a small heap until the period shows or a fixed amount of work is spent.
Survey survey(std::span<const Int> amounts, Int heap);

}  // namespace gamedp::stones
