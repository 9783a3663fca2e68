#pragma once

#include <memory>
#include <optional>

#include "rules/solver/evaluator.h"

namespace gamedp::rules {

/// Fills in what the `input` lines decide: the game's inputs, and its format's fields and limits.
std::optional<Message> describeInputs(const std::shared_ptr<const Rules>& rules, Facts& facts);

/// Fills in how cases are drawn for the generator, for practice and for tests. Where the limits are
/// silent, the first example is a hint, if there is one.
void addRecipes(const Rules& rules, Facts& facts);

/// A notice if a case breaks a limit that depends on another input, as in `k in 1..n`. The format
/// holds the other limits. The evaluator has loaded the case.
std::optional<Message> checkDependentLimits(Evaluator& evaluator, const Problem& problem);

}  // namespace gamedp::rules
