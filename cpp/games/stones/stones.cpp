#include "games/stones/stones.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/stones/stones_solution.h"

namespace gamedp::stones {
namespace {

constexpr Int kAtCoderHeap = 100'000;

std::string spellEveryHeap(const Problem& /*problem*/, const Answer& answer) {
  std::string letters;
  letters.reserve(answer.series.size());
  for (const bool wins : answer.series) letters += wins ? 'W' : 'L';
  return letters;
}

/// Both judges promise distinct amounts that are no larger than the heap.
void dropRepeatedAndOversized(Problem& problem) {
  std::vector<Int> kept;
  for (const Int amount : problem.numbers) {
    if (amount <= problem.parameter && std::find(kept.begin(), kept.end(), amount) == kept.end()) {
      kept.push_back(amount);
    }
  }
  problem.numbers = std::move(kept);
}

void dropAndSort(Problem& problem) {
  dropRepeatedAndOversized(problem);
  std::sort(problem.numbers.begin(), problem.numbers.end());
}

Limits limitsWithHeap(Int most) {
  return {.count = {1, kMaxAmounts}, .values = Range{1, most}, .parameter = {1, most}};
}

std::vector<Format> formats() {
  return {{.id = "atcoder-dp-k",
           .title = "AtCoder DP K",
           .header = Header::countThenParameter,
           .limits = limitsWithHeap(kAtCoderHeap),
           .words = {"First", "Second"},
           .tidy = dropAndSort,
           .sample = "2 4\n2 3\n"},
          {.id = "cses1729",
           .title = "CSES 1729",
           .header = Header::parameterThenCount,
           .limits = limitsWithHeap(kMaxHeap),
           .words = {"W", "L"},
           .spell = spellEveryHeap,
           .tidy = dropRepeatedAndOversized,
           .sample = "10 3\n1 3 4\n"}};
}

std::vector<Problem> traps() {
  std::vector<Problem> result{{{1}, 1},    {{2}, 3},       {{2, 1}, 4},    {{2, 3}, 4},
                              {{2, 3}, 5}, {{1, 3, 4}, 7}, {{4, 1, 3}, 10}};
  // The most work: every amount is legal from nearly every heap.
  std::vector<Int> amounts(kMaxAmounts);
  std::iota(amounts.begin(), amounts.end(), 2);
  for (const Int heap : {kAtCoderHeap, kMaxHeap}) result.push_back({amounts, heap});
  return result;
}

}  // namespace

Game game() {
  return {.facts = {.id = "stones",
                    .board = "heaps",
                    .count = {1, kMaxAmounts},
                    .values = {1, kMaxHeap},
                    .parameter = Parameter{"heap", {0, kMaxHeap}},
                    .examples = {{{1, 3, 4}, 40}, {{2, 3}, 5}, {{1, 2, 3}, 21}, {{2, 4, 7}, 100}},
                    .random = {.count = {3, 3}, .values = {1, 9}, .parameter = {60, 120}},
                    .practice = {.count = {2, 3}, .values = {1, 5}, .parameter = {6, 15}},
                    .formats = formats(),
                    .mistakes = mistakes(),
                    .traps = traps()},
          .answer =
              [](const Problem& problem, const Progress&) {
                return answerFrom(winsUpTo(distinct(problem.numbers), problem.parameter));
              },
          .solve = [](const Problem& problem, const Progress&) -> std::unique_ptr<Solution> {
            return std::make_unique<StonesSolution>(problem);
          }};
}

}  // namespace gamedp::stones
