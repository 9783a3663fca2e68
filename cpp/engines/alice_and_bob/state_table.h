#pragma once

#include <vector>

#include "engines/alice_and_bob/reduction.h"

namespace gamedp::blackboard {

/// The (ones, steps) table over the states with no more numbers and no more turns than the start.
/// That region is closed under the moves, which no rectangle is.
///
/// It is filled by the recurrence in order of turns left, since (ones, 2) needs the next row. One
/// that would be too large reads the closed form instead.
class StateTable : public Table {
 public:
  StateTable(Int numbers, Int turns);

  void read(Block block, Layer layer, std::span<Int> values) const override;
  [[nodiscard]] Cell cellAtStep(Int step) const override;
  [[nodiscard]] Int stepOf(Cell cell) const override;

 private:
  void fill();
  [[nodiscard]] bool wins(State state) const;

  Int numbers_;
  Int turns_;
  /// Row by row; empty when the closed form stands in.
  std::vector<bool> wins_;
};

}  // namespace gamedp::blackboard
