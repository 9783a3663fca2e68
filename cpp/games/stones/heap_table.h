#pragma once

#include "core/table.h"
#include "games/stones/period.h"

namespace gamedp::stones {

/// The heaps from 0 up, wrapped into rows. A row is a whole number of periods if one is proved, so
/// that the pattern stands in columns. They are filled in order, so a step is a heap.
class HeapTable : public Table {
 public:
  HeapTable(Survey survey, Int heap);

  [[nodiscard]] bool wins(Int heap) const { return survey_.grundy[heap] != 0; }
  [[nodiscard]] const std::optional<Period>& outcomePeriod() const { return survey_.outcomePeriod; }

  void read(Block block, Layer layer, std::span<Int> values) const override;

 private:
  Survey survey_;
};

}  // namespace gamedp::stones
