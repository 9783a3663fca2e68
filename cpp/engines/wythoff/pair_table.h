#pragma once

#include <vector>

#include "core/table.h"

namespace gamedp::wythoff {

/// Who wins every pair of heaps up to the start: the first heap is the row, the second the column.
///
/// A cell wins if a losing cell lies above it, to its left or up its diagonal. One flag for each
/// such line makes that O(1). A table that would be too large reads the closed form instead.
class PairTable : public Table {
 public:
  static constexpr Int kLargestFilledHeap = 2000;

  explicit PairTable(Cell start);

  [[nodiscard]] bool isFilled() const { return shape().steps > 0; }

  void read(Block block, Layer layer, std::span<Int> values) const override;

 private:
  [[nodiscard]] Int width() const { return shape().columns.count; }
  void fill();

  /// Row by row; empty when the closed form stands in.
  std::vector<bool> wins_;
};

}  // namespace gamedp::wythoff
