#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game.h"
#include "core/study/verdict.h"

namespace gamedp {

/// A turn, or a run of like turns that `player` begins.
struct Turn {
  /// From 1.
  Int number = 0;
  Player player = Player::alice;
  Move move;
  Message description;
  Int gain = 0;
  /// In a sum, the cell of the part that the move is made in.
  Cell from;
  /// The first numbers of the position that the turn leaves.
  std::string leaves;
};

/// A game in progress: the one place that knows whose turn it is.
class Playout {
 public:
  Playout(const Solution& solution, Position position);

  /// Plays a move and tells the turn, or changes nothing if it is illegal.
  std::optional<Turn> play(Move move);
  /// Plays a move that is known to be legal, without the cost of telling it.
  void skip(Move move);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] std::optional<Cell> cell() const { return solution_.cellOf(position_); }
  [[nodiscard]] Int value() const { return solution_.valueOf(position_); }
  /// The number of the next turn, from 1.
  [[nodiscard]] Int turn() const { return turnsPlayed_ + 1; }
  [[nodiscard]] Player mover() const {
    return (turnsPlayed_ - extraTurns_) % 2 == 0 ? Player::alice : Player::bob;
  }

 private:
  const Solution& solution_;
  Position position_;
  Int turnsPlayed_ = 0;
  Int extraTurns_ = 0;
};

/// Perfect play by both sides, from a position to the end of the game.
struct Line {
  std::vector<Move> moves;
  /// The cells that it stands on.
  std::vector<Cell> path;
  /// False if the game goes on past the solution's budget for a line, or no best move is known.
  bool complete = true;
  /// Whether it ends where it has stood before, so that the game goes on for ever.
  bool circles = false;
};

Line optimalLine(const Solution& solution, Position position);

/// Tells `count` entries of the line from the start of the game, beginning with entry `first`.
std::vector<Turn> tellLine(const Solution& solution, const Line& line, Int first, Int count);

/// The real position on a cell, if the line soon stands there.
std::optional<Position> positionOnLine(const Solution& solution, const Line& line, Cell cell);

/// Some of the problem's numbers, counted from 0, with the turn that collects them.
struct Haul {
  Range numbers;
  Int turn = 0;
  Player player = Player::alice;
};

/// Who collects which numbers when legal moves are played from a position.
std::vector<Haul> haulsOf(const Solution& solution, Position origin, std::span<const Move> moves);

}  // namespace gamedp
