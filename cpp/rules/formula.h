#pragma once

#include <optional>
#include <span>

#include "rules/solver/search.h"

namespace gamedp::rules {

/// A formula's number as a table would hold it. Where a game may be drawn, its sign tells.
Int asHeld(const Rules& rules, Int claimed);

/// A game's worth to the player to move, given the xor of what a table holds for its parts.
Int worthOf(const Rules& rules, Int held);

// Each of these takes an evaluator that has loaded a case of rules with a formula.

/// Whether the formula makes a claim about the game that starts as these parts.
bool formulaSpeaksOf(Evaluator& loaded, std::span<const State> parts);

/// What the formula says that a table would hold for that game.
Result<Int> heldByFormula(Evaluator& loaded, std::span<const State> parts);

/// What the formula says that a table would hold for one state. Empty where it says nothing, has an
/// error, or gives what no table could hold.
std::optional<Int> claimIn(Evaluator& loaded, const State& state);

/// The xor of what a table holds for these parts.
Int heldByTable(const Search& table, std::span<const State> parts);

/// Holds the formula against a table: against the game that starts as these parts if it is a
/// formula `at start`, and otherwise against the states that were finished from step `first` on.
/// Gives the first place where they differ. Where the formula has an error, `loaded` is left with
/// it.
std::optional<Message> refuteFormula(Evaluator& loaded, const Search& table,
                                     std::span<const State> parts, Int first);

}  // namespace gamedp::rules
