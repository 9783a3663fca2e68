#pragma once

#include <memory>
#include <optional>

#include "rules/notation/syntax.h"

namespace gamedp::rules {

/// Fills in what the `input` lines decide: the game's inputs, and its format's fields and limits.
std::optional<Message> describeInputs(const std::shared_ptr<const Rules>& rules, Facts& facts);

/// Fills in how cases are drawn for the generator, for practice and for tests. Where the limits are
/// silent, the first example is a hint, if there is one.
void addRecipes(const Rules& rules, Facts& facts);

}  // namespace gamedp::rules
