#pragma once

#include "core/judge/judge.h"
#include "core/text/read_problem.h"
#include "rules/rules_game.h"
#include "support.h"

namespace gamedp {

inline Game typed(const std::string& text, const rules::Budget& budget = {}) {
  Result<Game> game = rules::game(text, budget);
  if (!game) throw std::invalid_argument(told(game.error()));
  return *std::move(game);
}

/// The output, then the code of each notice and of the error.
inline std::string judged(const Game& game, const std::string& input) {
  const Judgement judgement = judgeFile({game, game.facts.format}, input);
  std::string text = judgement.output;
  for (const Message& notice : judgement.notices) text += '[' + notice.code + ']';
  return text + (judgement.error ? judgement.error->code : "");
}

inline std::string judged(const std::string& text, const std::string& input) {
  return judged(typed(text), input);
}

inline Problem problemIn(const Game& game, const std::string& box) {
  Reading reading = readProblem(game, box, "");
  if (reading.error) throw std::invalid_argument(told(reading.error));
  return std::move(reading.problem);
}

inline std::unique_ptr<Solution> solvedOn(const Game& game, const std::string& box) {
  auto solution = game.solve(problemIn(game, box), ignoreProgress);
  if (!solution) throw std::invalid_argument(told(solution.error()));
  return *std::move(solution);
}

}  // namespace gamedp
