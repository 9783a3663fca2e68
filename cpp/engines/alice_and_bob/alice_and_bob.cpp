#include "engines/alice_and_bob/alice_and_bob.h"

#include "engines/alice_and_bob/blackboard_solution.h"

namespace gamedp::blackboard {
namespace {

/// In a table about 50,000 wide, the far end of row 0 shares its memory with the start of row 1.
std::vector<Problem> traps() {
  std::vector<Problem> result;
  for (Int larger = 2; larger <= 50; ++larger) result.push_back({{1, larger}});
  Problem largest{std::vector<Int>(50, 1000)};
  for (const Int last : {999, 1000}) {
    largest.numbers().back() = last;
    result.push_back(largest);
  }
  for (const Int ones : {47, 48, 49}) result.push_back({std::vector<Int>(ones, 1)});
  return result;
}

}  // namespace

Game game() {
  return {.facts = {.id = "alice-and-bob",
                    .board = "blackboard",
                    .inputs = {listInput("a", {{1, kMaxCount}, {1, kMaxValue}})},
                    .examples = {{{1, 1, 2}}, {{3, 4}}, {{2, 3, 5}}, {{1, 1, 1, 1, 1, 1, 2, 5, 9}}},
                    .random = {{.count = {8, 8}, .values = {1, 4}}},
                    .practice = {{.count = {2, 6}, .values = {1, 3}}},
                    .mistakes = mistakes(),
                    .traps = traps()},
          .answer =
              [](const Problem& problem, const Progress&) {
                return Answer{outcome(moverWins(reduce(problem.numbers())))};
              },
          .solve = [](const Problem& problem, const Progress&) -> std::unique_ptr<Solution> {
            return std::make_unique<BlackboardSolution>(problem);
          }};
}

}  // namespace gamedp::blackboard
