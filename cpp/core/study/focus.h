#pragma once

#include <optional>
#include <vector>

#include "core/study/line.h"

namespace gamedp {

/// Names a position as a link does: the start or a cell, and then some moves.
struct Focus {
  std::optional<Cell> cell;
  std::vector<Move> moves;
  /// It stands in place of the cell: a state as `Solution::nameOf` writes it.
  std::optional<std::string> state;
};

struct Located {
  Position position;
  /// Whether it is only one of the positions on its cell, which the user's game need not reach.
  bool standsIn = false;
};

/// Empty if the table has no such cell or a move is illegal. `line` is the optimal game.
std::optional<Located> locate(const Solution& solution, const Line& line, const Focus& focus);

/// Names the position that one more move leaves, by its cell alone where that says as much. Empty
/// if the move is illegal or leaves nothing.
std::optional<Focus> follow(const Solution& solution, const Line& line, Focus focus, Move move);

}  // namespace gamedp
