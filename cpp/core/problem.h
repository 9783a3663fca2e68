#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/message.h"

namespace gamedp {

/// One instance of a game.
struct Problem {
  Problem() = default;
  /// The usual shape: one list and, if the game has one, its parameter.
  // NOLINTNEXTLINE(google-explicit-constructor): examples are written as lists.
  Problem(std::vector<Int> numbers, std::optional<Int> parameter = std::nullopt);

  /// The numbers of each of the game's inputs, in order. A matrix is stored row by row.
  std::vector<std::vector<Int>> inputs;

  // These read a problem of the usual shape.
  [[nodiscard]] const std::vector<Int>& numbers() const { return inputs.front(); }
  [[nodiscard]] std::vector<Int>& numbers() { return inputs.front(); }
  [[nodiscard]] Int parameter() const;

  /// How many numbers all the inputs hold, and how many the longest does.
  [[nodiscard]] Int size() const;
  [[nodiscard]] Int longest() const;

  bool operator==(const Problem&) const = default;
};

/// What a solver, right or wrong, says about a problem.
struct Answer {
  /// For the player who begins.
  Int value = 0;
  /// Who wins each smaller instance and this one, for judges that print them all.
  std::vector<bool> series;
  /// What to print, if the game spells its own answers.
  std::optional<std::string> text;
  /// What the user should know about how it was found.
  std::vector<Message> notices;
  /// How many moves were tried, if the game counts them.
  Int effort = 0;
};

}  // namespace gamedp
