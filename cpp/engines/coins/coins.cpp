#include "engines/coins/coins.h"

#include "core/study/verdict.h"
#include "engines/coins/coins_solution.h"
#include "engines/coins/solver.h"

namespace gamedp::coins {
namespace {

constexpr Int kQuadraticLimit = 5000;
constexpr Int kBillion = 1'000'000'000;

std::vector<Problem> traps() {
  return {// The larger end uncovers the 3.
          {{2, 3, 1, 1}, 1},
          // Switching from odd places to even ones beats keeping to either.
          {{3, 2, 2, 3, 1, 2}, 1},
          // Every number fits 32 bits, and the margin does not.
          {{kBillion, 1, kBillion, 1, kBillion, 1}, 1}};
}

std::optional<Message> refuse(const Problem& problem) {
  if (problem.parameter() == 1 || std::ssize(problem.numbers()) <= kQuadraticLimit)
    return std::nullopt;
  return Message{"coins.tooMany", {{"most", kQuadraticLimit}, {"k", problem.parameter()}}};
}

}  // namespace

Game game() {
  return {
      .facts = {.id = "coins",
                .board = "row",
                .kind = Kind::scored,
                .inputs = {listInput("a", {{1, kMaxCount}, {-kMaxValue, kMaxValue}}),
                           numberInput("k", {1, kMaxCount})},
                .hasParameter = true,
                .examples = {{{4, 5, 1, 3}, 1},
                             {{3, 2, 2, 3, 1, 2}, 1},
                             {{4, -10, -20, 7}, 1},
                             {{3, -9, 4, -6, -1, 8, -7, 2, -5}, 2}},
                .random = {{.count = {12, 12}, .values = {1, 20}}, {.values = {1, 1}}},
                .practice = {{.count = {3, 6}, .values = {1, 9}}, {.values = {1, 2}}},
                .relative = "game-of-sum",
                .mistakes = mistakes(),
                .effortOfMistakes =
                    [](const Problem& problem) { return problem.size() * problem.size() / 2; },
                .traps = traps()},
      .answer = [](const Problem& problem,
                   const Progress& progress) { return Answer{solveMargin(problem, progress)}; },
      .solve = [](const Problem& problem, const Progress& progress) -> std::unique_ptr<Solution> {
        return std::make_unique<CoinsSolution>(problem, progress);
      },
      .tableLimit = kQuadraticLimit,
      .refuse = refuse,
      .pointsInPlay = sumOf};
}

}  // namespace gamedp::coins
