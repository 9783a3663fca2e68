#pragma once

#include <cstdint>
#include <optional>

#include "core/game.h"
#include "core/random.h"

namespace gamedp {

Problem drawProblem(const Recipe& recipe, Random& random);

enum class Ask : std::uint8_t { whoWins, bestMove, cellValue };

struct Question {
  Ask ask = Ask::whoWins;
  Problem problem;
  Cell cell;
};

/// The seed fixes the question; consecutive seeds go through the three kinds.
Question makeQuestion(const Game& game, Int seed);

enum class Wish : std::uint8_t { shortcutFails, uniqueBestMove, aliceLoses };

/// Searches small random problems for one with the wished property.
std::optional<Problem> findExample(const Game& game, Wish wish, Int seed);

}  // namespace gamedp
