#pragma once

#include <memory>

#include "rules/case_solver.h"

namespace gamedp::rules {

/// Holds a formula against the tables of small cases: the examples, the tiniest that the limits
/// allow, drawn ones of rising size, and a shrunken copy of the case that it is about to answer.
/// All but the last are tried once for the game.
FormulaTrial trialOf(std::shared_ptr<const Rules> rules, const Budget& budget, const Facts& facts);

}  // namespace gamedp::rules
