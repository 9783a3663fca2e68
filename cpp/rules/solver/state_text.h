#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/solver/evaluator.h"

namespace gamedp::rules {

/// One variable of a state as the rules would write it: `3`, `[1, 1, 2]` or `"+-+"`.
std::string spell(const Workspace& work, const State& state, int variable);

/// A state as a target is written, "(1, 4)", with no turn. A long list is cut short.
std::string asTarget(const Workspace& work, const State& state);

/// A state with its names, "l = 1, r = 4". A long list is cut short.
std::string spelledOut(const Workspace& work, const State& state);

/// Reads a state whose variables, the turn among them, are each spelled in full between brackets.
std::optional<State> readState(Workspace& work, std::string_view text);

}  // namespace gamedp::rules
