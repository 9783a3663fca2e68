#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/pattern/sweep.h"

namespace gamedp::pattern {

/// A state, with the names of its variables, and its true value.
struct Counterexample {
  std::string state;
  Int value = 0;
};

/// What came of holding a formula against some cells.
struct Trial {
  /// If set, the rest means nothing. Its place, if it has one, is in the guess.
  std::optional<Message> error;
  std::vector<Message> notices;
  Int tested = 0;
  bool whole = true;
  /// Each holds the value that was guessed. The smallest is first.
  std::vector<Sample> failures;
  /// The first of those, where its cell does not tell the state.
  std::optional<Counterexample> firstFailure;
  /// The rules with the guess as their formula, if it never failed and is of the layer that a
  /// formula gives. Otherwise empty.
  std::string rules;
  /// Why such a guess cannot be kept after all.
  std::optional<Message> whyNotKept;
};

/// Tests an expression of the state on the problem's table, or one of the input on a sweep.
Trial testGuess(const Notated& notated, const Solution& solution, Layer layer,
                const std::string& guess);
Trial testGuess(const Sweep& sweep, const std::string& guess);

}  // namespace gamedp::pattern
