#pragma once

#include <vector>

#include "core/problem.h"
#include "engines/row/row_table.h"

namespace gamedp::coins {

/// Every interval's total, stored as one triangle: 100 MB at 5,000 numbers.
class CoinsTable : public row::RowTable {
 public:
  CoinsTable(const Problem& problem, const Progress& progress);

  void read(Block block, Layer layer, std::span<Int> values) const override;

 private:
  /// By left end, then by length less 1.
  std::vector<std::vector<Int>> totals_;
};

}  // namespace gamedp::coins
