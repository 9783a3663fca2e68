#include "engines/coins/coins_table.h"

#include "engines/coins/solver.h"

namespace gamedp::coins {

CoinsTable::CoinsTable(const Problem& problem, const Progress& progress)
    : RowTable(problem.numbers()), totals_(problem.numbers().size() + 1) {
  const auto store = [this](Int left, std::span<const Int> totals) {
    totals_[left].assign(totals.begin(), totals.end());
  };
  sweepRows(problem.numbers(), problem.parameter(), store, progress);
}

void CoinsTable::read(Block block, Layer layer, std::span<Int> values) const {
  readTotals(block, layer, values,
             [this](Cell cell) { return totals_[cell.row][cell.column - cell.row]; });
}

}  // namespace gamedp::coins
