#include "core/game.h"

namespace gamedp {

std::optional<Move> Solution::bestMove(const Position& position) const {
  const Int value = valueAt(cellOf(position));
  for (const Option& option : options(position)) {
    if (worth(option) == value) return option.move;
  }
  return std::nullopt;
}

Int Solution::valueAt(std::optional<Cell> cell) const {
  return cell ? table().value(*cell) : 0;
}

}  // namespace gamedp
