#pragma once

#include <limits>

#include "core/facts.h"

namespace gamedp::row {

inline constexpr Int kAny = kMaxCount;

/// The interval DP as students write it, with a knob for each thing that they get wrong.
struct Recurrence {
  /// The most numbers that it takes from each end.
  Int leftReach = kAny;
  Int rightReach = kAny;
  bool takesEverything = true;
  /// What the search for the best move starts from.
  Int floor = std::numeric_limits<Int>::min();
  /// Whether a cell holds the mover's total, not the margin.
  bool totals = false;
  /// Whether a single number is a base case, set without the search.
  bool singlesAreBase = false;
  bool wrapsAt32Bits = false;
  /// Whether it finds the least total that it can leave and subtracts only that, so that the terms
  /// are compared before they wrap.
  bool subtractsOnce = false;

  Answer operator()(const Problem& problem) const;
};

/// Each player takes the largest sum on offer: on a tie the fewest numbers, then from the left.
Int greedyMargin(const Problem& problem, Int reach);

}  // namespace gamedp::row
