#pragma once

#include "rules/case_solver.h"

namespace gamedp::rules {

// A solved case as the views see it. Its moves are worked out again, plainly, when asked for.

/// Needs a case that has a search. Looking at one state may take `moves` moves.
std::shared_ptr<const StateSpace> spaceByTable(SolvedCase solved, Int moves);

/// Null unless the rules' formula gives the value of each start, they have at most two
/// variables, and no state recurs: with no lengths, a winner could go round in circles.
std::shared_ptr<const StateSpace> spaceByFormula(const std::shared_ptr<const Rules>& rules,
                                                 const Problem& problem, Int moves);

}  // namespace gamedp::rules
