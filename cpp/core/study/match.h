#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/study/line.h"
#include "core/study/sum_working.h"

namespace gamedp {

inline constexpr Int kMaxPlayCount = 200;

/// A turn that was played, judged against perfect play.
struct PlayedTurn {
  Turn turn;
  /// How much worse the move is than the best; 0 for no mistake.
  Int cost = 0;
  std::optional<Message> better;
};

/// The state of a game after some moves. Alice makes the first.
struct Match {
  /// Stops before the first illegal move.
  std::vector<PlayedTurn> turns;
  std::vector<Haul> hauls;
  Position position;
  /// As `Solution::spell` gives them.
  std::vector<std::string> states;
  std::optional<Cell> cell;
  std::optional<SumWorking> sum;
  Player mover = Player::alice;
  Int aliceTotal = 0;
  Int bobTotal = 0;
  /// The result if both play perfectly from here, which is the result once the game is over.
  Player winner = Player::nobody;
  Int margin = 0;
  bool isOver = false;
  /// One perfect turn, if one is known.
  std::optional<Move> best;
  std::optional<Message> bestDescription;
};

Match replay(const Solution& solution, Position origin, std::span<const Move> moves);

/// Perfect play for both sides up to the last few turns, with the same player to move afterwards.
std::vector<Move> fastForward(const Solution& solution, Position position);

}  // namespace gamedp
