#pragma once

#include "core/table.h"
#include "games/stones/period.h"

namespace gamedp::stones {

/// The heaps from 0 up, wrapped into rows. A row is a whole number of periods if one is proved, so
/// that the pattern stands in columns.
class HeapTable : public Table {
 public:
  HeapTable(Survey survey, Int heap);

  [[nodiscard]] Int width() const { return shape().rows.stride; }
  [[nodiscard]] bool wins(Int heap) const { return survey_.grundy[heap] != 0; }
  [[nodiscard]] const std::optional<Period>& outcomePeriod() const { return survey_.outcomePeriod; }

  void read(Block block, Layer layer, std::span<Int> values) const override;
  /// The heaps are filled in order, so a step is a heap.
  [[nodiscard]] Cell cellAtStep(Int step) const override {
    return {step / width(), step % width()};
  }
  [[nodiscard]] Int stepOf(Cell cell) const override { return cell.row * width() + cell.column; }

 private:
  Survey survey_;
};

}  // namespace gamedp::stones
