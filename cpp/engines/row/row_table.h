#pragma once

#include <span>
#include <vector>

#include "core/table.h"

namespace gamedp::row {

/// `prefix[i]` is the sum of the first i numbers.
std::vector<Int> prefixSums(std::span<const Int> numbers);

/// What every table over the intervals (l, r) of a row shares: its axes, its two layers and its
/// fill order, which goes by length and then from the left.
class RowTable : public Table {
 public:
  explicit RowTable(std::span<const Int> numbers);

  [[nodiscard]] Int size() const { return shape().rows.count; }
  [[nodiscard]] Int sum(Cell cell) const { return prefix_[cell.column] - prefix_[cell.row - 1]; }

  [[nodiscard]] Cell cellAtStep(Int step) const override;
  [[nodiscard]] Int stepOf(Cell cell) const override;

 protected:
  [[nodiscard]] const std::vector<Int>& prefix() const { return prefix_; }

  /// A `read`, given the mover's total for an interval.
  template <class TotalAt>
  void readTotals(Block block, Layer layer, std::span<Int> values, TotalAt totalAt) const {
    readEach(block, values, [&](Cell cell) {
      if (cell.row > cell.column) return kNoCell;
      const Int total = totalAt(cell);
      return layer == Layer::total ? total : 2 * total - sum(cell);
    });
  }

 private:
  [[nodiscard]] Int cellsShorterThan(Int length) const;

  std::vector<Int> prefix_;
};

}  // namespace gamedp::row
