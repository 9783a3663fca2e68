#pragma once

#include "rules/finder/evidence.h"
#include "rules/pattern/sweep.h"

namespace gamedp::finder {

/// The positions of some solved cases. Either is empty if its features cannot decide its values.
struct Gathered {
  std::optional<Evidence> ofStates;
  std::optional<Evidence> ofStarts;
  /// What all those cases share, in the notation. Empty if they are of every kind.
  std::string condition;
  /// The first error in the rules that a case met.
  std::optional<Message> fault;
};

/// Solves small cases of a game and then larger ones, each with a budget. The problem of `notated`
/// is the first of them if it `isGiven`.
Result<Gathered> gatherAll(const pattern::Notated& notated, bool isGiven, const Progress& progress);

/// The same for cases whose moves are those of that problem. There is no evidence if all cases have
/// the same moves, or if the inputs that decide them are too long to write down.
Result<Gathered> gatherLike(const pattern::Notated& notated, const Progress& progress);

/// The solved cells of a sweep, and then inputs beyond its ranges.
Result<Gathered> gatherSwept(const pattern::Sweep& sweep, const Progress& progress);

}  // namespace gamedp::finder
