#pragma once

#include <cstdint>
#include <numeric>

#include "core/judge/judge.h"

namespace gamedp {

enum class Player : std::uint8_t { alice, bob, nobody };

/// Who wins, given the value for Alice.
constexpr Player winnerOf(Int value) {
  if (value == 0) return Player::nobody;
  return value > 0 ? Player::alice : Player::bob;
}

struct Totals {
  Int aliceTotal = 0;
  Int bobTotal = 0;
};

/// How the points in play are shared, given Alice's margin.
constexpr Totals totalsOf(Int points, Int margin) {
  return {(points + margin) / 2, (points - margin) / 2};
}

/// The points in play where the players collect every number.
inline Int sumOf(const Problem& problem) {
  return std::accumulate(problem.numbers().begin(), problem.numbers().end(), Int{0});
}

struct Verdict {
  Player winner = Player::nobody;
  /// Means something in scored games only.
  Int margin = 0;
  /// Only if they are the same in every perfect game.
  std::optional<Totals> totals;
  /// What the judge prints, if the game has one that would be asked this; and whether the rules
  /// spell that themselves.
  std::optional<std::string> printed;
  bool isSpelled = false;
  std::vector<Message> notices;
  /// If set, solving failed and the rest means nothing.
  std::optional<Message> error;
};

inline Verdict verdictOf(const Game& game, const Problem& problem, const Progress& progress) {
  const Result<Answer> answer = game.answer(problem, progress);
  if (!answer) return {.error = answer.error()};
  const Format& format = game.facts.format;
  Verdict verdict{.winner = winnerOf(answer->value),
                  .margin = answer->value,
                  .isSpelled = answer->text || format.spell,
                  .notices = answer->notices};
  if (const Result<std::string> printed = spell(format, problem, *answer);
      printed && !format.id.empty()) {
    verdict.printed = *printed;
  }
  if (game.pointsInPlay) verdict.totals = totalsOf(game.pointsInPlay(problem), answer->value);
  return verdict;
}

}  // namespace gamedp
