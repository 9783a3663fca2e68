#include "core/game.h"

namespace gamedp {

Int Solution::valueOf(const Position& position) const {
  return valueAt(cellOf(position));
}

std::optional<Move> Solution::findMove(const Position& position, const OptionTest& test) const {
  for (const Option& option : options(position)) {
    if (test(option)) return option.move;
  }
  return std::nullopt;
}

std::optional<Move> Solution::moveToGrundy(const Position& position, Int grundy) const {
  return findMove(position, [&](const Option& option) { return grundyAfter(option) == grundy; });
}

std::optional<Move> Solution::bestMove(const Position& position) const {
  const Int value = valueOf(position);
  const std::optional<Int> length = movesLeft(position);
  return findMove(position, [&](const Option& option) {
    return worth(option) == value && (!length || option.length == *length - 1);
  });
}

Int Solution::worth(const Option& option) const {
  if (option.grundy) return outcome(*option.grundy == 0);
  const Int theirs = option.value ? *option.value : valueAt(option.to);
  return option.again ? option.gain + theirs : option.gain - theirs;
}

Int Solution::grundyAfter(const Option& option) const {
  if (option.grundy) return *option.grundy;
  return option.to ? table().value(*option.to, Layer::grundy) : 0;
}

Int Solution::valueAt(std::optional<Cell> cell) const {
  return cell ? table().value(*cell) : 0;
}

}  // namespace gamedp
