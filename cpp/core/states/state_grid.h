#pragma once

#include <memory>

#include "core/states/state_space.h"

namespace gamedp {

constexpr Int divideDown(Int amount, Int size) {
  return amount / size - (amount % size < 0 ? 1 : 0);
}

/// Lays states out as a table. One variable is wrapped into rows. Otherwise two are the axes, and
/// each combination of the rest that occurs is a sheet. Sparse values are listed with no gaps. With
/// `kByLevel`, all states are on one sheet.
class StateGrid : public Table {
 public:
  /// `axes` is ignored if there is one variable. O(states) for dense values, else times a
  /// logarithm.
  StateGrid(const std::shared_ptr<const StateSpace>& space, Kind kind, Axes axes);

  /// Needs a state that was reached.
  [[nodiscard]] Cell cellOf(const State& state) const;
  /// Empty for the cells past the end of a wrapped list or of a level.
  [[nodiscard]] std::optional<State> stateIn(Cell cell) const;

  [[nodiscard]] std::vector<Int> stateOf(Cell cell) const override;
  void read(Block block, Layer layer, std::span<Int> values) const override;
  [[nodiscard]] Cell cellAtStep(Int step) const override { return cellOf(space_->stateAt(step)); }
  [[nodiscard]] Int stepOf(Cell cell) const override;

 private:
  StateGrid(std::shared_ptr<const StateSpace> space, Kind kind, Axes axes, std::vector<Int> pots);

  [[nodiscard]] std::optional<StateSpace::Solved> find(Cell cell) const;

  std::shared_ptr<const StateSpace> space_;
  /// Empty if the table has no totals.
  std::vector<Int> pots_;
  Kind kind_;
  Axes axes_;
  /// The variables that are on no axis.
  std::vector<Int> others_;
  /// Only by level.
  std::vector<Cell> cellsByStep_;
};

}  // namespace gamedp
