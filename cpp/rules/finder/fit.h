#pragma once

#include "core/game.h"
#include "rules/finder/evidence.h"

namespace gamedp::finder {

/// With fewer positions than this held back, a fit could be chance.
inline constexpr std::size_t kFewestHeldBack = 24;

struct Fitted {
  /// Over the evidence's columns.
  std::optional<Term> formula;
  /// How many terms were worked out.
  Int tried = 0;
  Int work = 0;
};

/// Looks for a short formula that gives every row. It is made to fit the smaller half, and must
/// then hold on the rest. `landmarks` are the numbers that the rules name. The work is counted in
/// terms, and not timed, so every machine finds the same.
Fitted fit(const Evidence& evidence, std::span<const Int> landmarks, Int mostWork,
           const Progress& progress);

}  // namespace gamedp::finder
