#pragma once

#include <memory>

#include "core/states/summarised.h"

namespace gamedp {

constexpr Int divideDown(Int amount, Int size) {
  return amount / size - (amount % size < 0 ? 1 : 0);
}

/// Lays states out as a table. One variable is wrapped into rows. Otherwise two are the axes, and
/// each combination of the rest that occurs is a sheet. Sparse values are listed with no gaps. With
/// `kByLevel`, all states are on one sheet. With a summary, its numbers stand for the variables.
class StateGrid : public Table {
 public:
  struct Layout {
    /// Ignored if there is one variable, unless it is `kByLevel`.
    Axes axes;
    std::shared_ptr<const Summarised> summary;
    /// Why the summary that the game has cannot be drawn.
    std::optional<Message> whyNoSummary;
    /// If not, each state only gets a cell of its own.
    bool isDrawn = true;

    [[nodiscard]] bool bySummary() const { return summary && axes != kByLevel; }
  };

  /// O(states) for dense values, else times a logarithm.
  StateGrid(const std::shared_ptr<const StateSpace>& space, Kind kind, Layout layout);

  /// Needs a state that was reached.
  [[nodiscard]] Cell cellOf(const State& state) const;
  /// A state that stands on a cell of the table.
  [[nodiscard]] State stateOn(Cell cell) const;
  /// What a cell would show for this state alone.
  [[nodiscard]] Int valueOf(StateSpace::Solved solved, Layer layer) const;

  [[nodiscard]] std::vector<Int> stateOf(Cell cell) const override;
  void read(Block block, Layer layer, std::span<Int> values) const override;
  [[nodiscard]] Cell cellAtStep(Int step) const override { return place(space_->stateAt(step)); }
  [[nodiscard]] Int lengthAt(Cell cell) const override {
    return find(cell).value_or(StateSpace::Solved{}).length;
  }
  [[nodiscard]] Int stepOf(Cell cell) const override;

 private:
  StateGrid(const std::shared_ptr<const StateSpace>& space, Kind kind, const Layout& layout,
            std::vector<Int> pots);

  // These take and give the states that are laid out, which may be summaries.
  [[nodiscard]] Cell place(const State& state) const;
  /// Empty for the cells past the end of a wrapped list or of a level.
  [[nodiscard]] std::optional<State> stateIn(Cell cell) const;
  [[nodiscard]] std::optional<StateSpace::Solved> find(Cell cell) const;

  std::shared_ptr<const StateSpace> space_;
  /// Set if `space_` is a summary of the real one.
  std::shared_ptr<const Summarised> summary_;
  /// Whether a state's row is its step, for a table that is not drawn.
  bool isByStep_;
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
