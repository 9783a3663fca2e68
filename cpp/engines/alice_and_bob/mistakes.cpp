#include <array>
#include <cstdint>

#include "engines/alice_and_bob/alice_and_bob.h"
#include "engines/alice_and_bob/reduction.h"

namespace gamedp::blackboard {
namespace {

/// The usual memoised search, whose flat table is kept between cases. For the judge's limits only.
struct MemoisedSearch {
  static constexpr Int kWideEnough = 50'300;
  static constexpr Int kRows = 52;
  static constexpr std::int8_t kUnknown = 0;

  Int width = kWideEnough;
  bool mergeAlwaysAddsThree = false;
  bool countsLoweredTwo = true;
  std::vector<std::int8_t> memo;

  Answer operator()(const Problem& problem) {
    memo.resize(kRows * width + kWideEnough);
    const State start = reduce(problem.numbers());
    // The search goes 50,000 deep, so it keeps its own stack.
    for (std::vector<State> stack{start}; !stack.empty();) {
      const std::optional<State> needed =
          at(stack.back()) == kUnknown ? settle(stack.back()) : std::nullopt;
      if (needed) {
        stack.push_back(*needed);
      } else {
        stack.pop_back();
      }
    }
    return {at(start)};
  }

  std::int8_t& at(State state) { return memo[state.ones * width + state.steps]; }

  /// Fills a cell, or returns one that must be filled first.
  std::optional<State> settle(State state) {
    const auto [ones, steps] = state;
    const std::array<std::pair<bool, State>, 4> moves{{
        {ones >= 1, {ones - 1, steps}},
        {steps > 0, {ones, steps - 1}},
        {ones >= 1 && steps > 0, {ones - 1, steps + 1}},
        {ones >= 2, {ones - 2, steps == 0 && !mergeAlwaysAddsThree ? 2 : steps + 3}},
    }};
    bool wins = false;
    for (const auto& [legal, reached] : moves) {
      if (!legal || wins) continue;
      const State next = countsLoweredTwo ? reached.normal() : reached;
      if (at(next) == kUnknown) return next;
      wins = at(next) == kLoss;
    }
    at(state) = static_cast<std::int8_t>(outcome(wins));
    return std::nullopt;
  }
};

Answer parity(const Problem& problem) {
  return {outcome(reduce(problem.numbers()).turns() % 2 == 1)};
}

/// The rule of thirds holds only with no larger number, or a lone 2. These use it everywhere.
Answer thirdsAlone(const Problem& problem) {
  const State state = reduce(problem.numbers());
  return {outcome(state.ones > 0 ? state.ones % 3 != 0 : state.steps % 2 == 1)};
}

Answer thirdsThenParity(const Problem& problem) {
  const State state = reduce(problem.numbers());
  const bool byParity = state.ones % 3 == 2 && state.steps > 0;
  return byParity ? Answer{outcome(state.steps % 2 == 1)} : thirdsAlone(problem);
}

Answer threesCancel(const Problem& problem) {
  const State state = reduce(problem.numbers());
  return {outcome(moverWins({state.ones % 3, state.steps}))};
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"blackboard.parity", {parity}},
      {.code = "blackboard.addsThree", .variants = {MemoisedSearch{.mergeAlwaysAddsThree = true}}},
      {.code = "blackboard.loweredTwo", .variants = {MemoisedSearch{.countsLoweredTwo = false}}},
      {"blackboard.thirds", {thirdsThenParity, thirdsAlone, threesCancel}},
      {.code = "blackboard.narrowTable",
       .variants = {MemoisedSearch{.width = 50'005}, MemoisedSearch{.width = 50'000},
                    MemoisedSearch{.width = 50'001}, MemoisedSearch{.width = 50'010}},
       .carriesState = true,
       .isRare = true},
  };
}

}  // namespace gamedp::blackboard
