#include "core/study/practice.h"

#include <algorithm>
#include <utility>

namespace gamedp {
namespace {

/// How the first moves of a problem divide.
struct Choice {
  Int value = 0;
  Int best = 0;
  Int worse = 0;
  /// Whether some move that gains the most at once is also best.
  bool greedIsBest = false;
};

Choice choiceIn(const Solution& solution) {
  const std::vector<Option> options = solution.options(solution.start());
  Choice choice{solution.valueOf(solution.start())};
  Int largestGain = kNoCell;
  for (const Option& option : options) largestGain = std::max(largestGain, option.gain);
  for (const Option& option : options) {
    const bool best = solution.worth(option) == choice.value;
    (best ? choice.best : choice.worse) += option.count;
    choice.greedIsBest |= best && option.gain == largestGain;
  }
  return choice;
}

bool grants(const Game& game, Wish wish, const Problem& problem, const Choice& choice) {
  if (wish == Wish::aliceLoses) return choice.value < 0;
  if (wish == Wish::uniqueBestMove) return choice.best == 1 && choice.worse > 0;
  // A game with no modelled mistake still has the shortcut of taking the most at once.
  if (game.facts.mistakes.empty()) return choice.worse > 0 && !choice.greedIsBest;
  const Program shortcut = game.facts.mistakes.front().variants.front();
  return shortcut(problem).value != choice.value && !(game.facts.scored() && choice.greedIsBest);
}

/// A recipe cannot say all that a problem promises, such as two lists being equally long.
bool drawsNoRemark(const Game& game, const Problem& problem) {
  const Result<Answer> answer = game.answer(problem, ignoreProgress);
  return answer && answer->notices.empty();
}

struct Drawn {
  Problem problem;
  std::unique_ptr<Solution> solution;
  bool suits = false;
};

/// Draws practice problems until one suits or the work allowed is spent. Returns the last that the
/// game could solve, which has no solution if there was none.
Drawn search(const Game& game, Random& random,
             const std::function<bool(const Problem&, const Choice&)>& suits) {
  constexpr int kAttempts = 2000;
  const Facts& facts = game.facts;
  Int cellsLeft = 2'000'000;
  Drawn last;
  for (int attempt = 0; attempt < kAttempts && cellsLeft > 0 && !last.suits; ++attempt) {
    Problem problem = drawProblem(facts.inputs, facts.practice, random);
    if (facts.format.arrange) facts.format.mend(problem);
    if (!fits(facts.inputs, facts.format.arrange ? facts.format.limits : facts.practice, problem))
      continue;
    Result<std::unique_ptr<Solution>> solution = game.solve(problem, ignoreProgress);
    if (!solution && isPastBudget(*solution.error())) break;
    if (!solution) continue;
    last = {problem, std::move(*solution)};
    last.suits = suits(problem, choiceIn(*last.solution)) && drawsNoRemark(game, problem);
    cellsLeft -= last.solution->table().shape().steps;
  }
  return last;
}

}  // namespace

std::optional<Question> makeQuestion(const Game& game, Int seed) {
  Random random(seed);
  const auto ask = static_cast<Ask>((seed % 3 + 3) % 3);
  // Alice wins most random games, which would make "Alice" a safe guess.
  const bool aliceLoses = random.within({0, 1}) == 0;
  const Drawn drawn = search(game, random, [&](const Problem&, const Choice& choice) {
    return ask == Ask::whoWins ? (choice.value < 0) == aliceLoses : choice.worse > 0;
  });
  if (!drawn.solution) return std::nullopt;
  const Solution& solution = *drawn.solution;
  Question question{ask, drawn.problem, solution.cellOf(solution.start()).value_or(Cell{})};
  if (ask == Ask::cellValue) {
    const Table& table = solution.table();
    const Int last = table.stepOf(question.cell);
    const Cell cell = table.cellAtStep(random.within({last / 2, last}));
    question.cell = solution.cellOf(solution.positionAt(cell)).value_or(cell);
  }
  return question;
}

std::optional<Problem> findExample(const Game& game, Wish wish, Int seed) {
  Random random(seed);
  const Drawn drawn = search(game, random, [&](const Problem& problem, const Choice& choice) {
    return grants(game, wish, problem, choice);
  });
  return drawn.suits ? std::optional(drawn.problem) : std::nullopt;
}

}  // namespace gamedp
