#pragma once

#include "core/table.h"
#include "engines/stones/period.h"

namespace gamedp::stones {

/// The heaps from 0 up, wrapped into rows. A row is a whole number of periods if one is proved, so
/// that the pattern stands in columns. They are filled in order, so a step is a heap.
class HeapTable : public Table {
 public:
  /// Needs a survey that knows the outcome of the largest of `heaps`.
  HeapTable(Survey survey, std::span<const Int> heaps);

  [[nodiscard]] const Survey& survey() const { return survey_; }

  void read(Block block, Layer layer, std::span<Int> values) const override;

 private:
  Survey survey_;
  Int largest_;
};

}  // namespace gamedp::stones
