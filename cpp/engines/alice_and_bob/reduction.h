#pragma once

#include <span>

#include "core/table.h"

namespace gamedp::blackboard {

/// All that matters about a blackboard. As a cell, `ones` is the row and `steps` the column.
struct State {
  Int ones = 0;
  /// How many turns the numbers above 1 last when merged: their sum plus their count minus 1.
  Int steps = 0;

  /// One step left is a lone 2 that has become a 1.
  [[nodiscard]] constexpr State normal() const { return steps == 1 ? State{ones + 1, 0} : *this; }
  /// The fewest numbers that a blackboard in this state has.
  [[nodiscard]] constexpr Int numbers() const { return ones + (steps > 0 ? 1 : 0); }
  /// The most turns that can be left, which every move lowers. The empty blackboard has -1.
  [[nodiscard]] constexpr Int turns() const { return 2 * ones + steps - (steps == 0 ? 1 : 0); }
  [[nodiscard]] constexpr Cell cell() const { return {ones, steps}; }
};

constexpr State reduce(std::span<const Int> numbers) {
  State state{0, -1};
  for (const Int number : numbers) {
    if (number == 1) {
      ++state.ones;
    } else {
      state.steps += number + 1;
    }
  }
  return {state.ones, state.steps < 0 ? 0 : state.steps};
}

/// Whether the game is ruled by thirds, and not by parity.
constexpr bool isException(State state) {
  return state.steps == 0 || state.steps == 2;
}

/// The closed form, proved in `docs/games.md`.
constexpr bool moverWins(State state) {
  state = state.normal();
  return isException(state) ? state.ones % 3 != 0 : state.ones % 2 == 1 || state.steps % 2 == 1;
}

}  // namespace gamedp::blackboard
