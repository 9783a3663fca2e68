#include "core/study/practice.h"

#include <algorithm>
#include <utility>

namespace gamedp {
namespace {

constexpr int kAttempts = 2000;

/// How the first moves of a problem divide.
struct Choice {
  Int value = 0;
  Int best = 0;
  Int worse = 0;
  /// Whether some move that gains the most at once is also best.
  bool greedIsBest = false;
};

Choice choiceIn(const Game& game, const Problem& problem) {
  const auto solution = game.solve(problem, ignoreProgress);
  const std::vector<Option> options = solution->options(solution->start());
  Choice choice{solution->valueAt(solution->cellOf(solution->start()))};
  Int largestGain = kNoCell;
  for (const Option& option : options) largestGain = std::max(largestGain, option.gain);
  for (const Option& option : options) {
    const bool best = solution->worth(option) == choice.value;
    (best ? choice.best : choice.worse) += option.count;
    choice.greedIsBest |= best && option.gain == largestGain;
  }
  return choice;
}

bool grants(const Game& game, Wish wish, const Problem& problem) {
  const Choice choice = choiceIn(game, problem);
  if (wish == Wish::aliceLoses) return choice.value < 0;
  if (wish == Wish::uniqueBestMove) return choice.best == 1 && choice.worse > 0;
  const Program shortcut = game.facts.mistakes.front().variants.front();
  return shortcut(problem).value != choice.value && !(game.facts.scored && choice.greedIsBest);
}

}  // namespace

Problem drawProblem(const Recipe& recipe, Random& random) {
  const Int count = random.within(recipe.count);
  return {random.numbers(count, recipe.values), random.within(recipe.parameter)};
}

Question makeQuestion(const Game& game, Int seed) {
  Random random(seed);
  Question question{static_cast<Ask>((seed % 3 + 3) % 3)};
  // Alice wins most random games, which would make "Alice" a safe guess.
  const bool aliceLoses = random.within({0, 1}) == 0;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    question.problem = drawProblem(game.facts.practice, random);
    const Choice choice = choiceIn(game, question.problem);
    if (question.ask == Ask::whoWins ? (choice.value < 0) == aliceLoses : choice.worse > 0) break;
  }
  const auto solution = game.solve(question.problem, ignoreProgress);
  question.cell = solution->cellOf(solution->start()).value_or(Cell{});
  if (question.ask == Ask::cellValue) {
    const Table& table = solution->table();
    const Int last = table.stepOf(question.cell);
    const Cell drawn = table.cellAtStep(random.within({last / 2, last}));
    question.cell = solution->cellOf(solution->positionAt(drawn)).value_or(drawn);
  }
  return question;
}

std::optional<Problem> findExample(const Game& game, Wish wish, Int seed) {
  Random random(seed);
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Problem problem = drawProblem(game.facts.practice, random);
    if (grants(game, wish, problem)) return problem;
  }
  return std::nullopt;
}

}  // namespace gamedp
