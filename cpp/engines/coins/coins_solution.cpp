#include "engines/coins/coins_solution.h"

#include <algorithm>

#include "engines/coins/coins_table.h"

namespace gamedp::coins {

CoinsSolution::CoinsSolution(const Problem& problem, const Progress& progress)
    : RowSolution(std::make_unique<CoinsTable>(problem, progress), problem.parameter()),
      k_(problem.parameter()) {}

// A window of one cell has no minimum to keep.
std::vector<Method> CoinsSolution::methods(Cell cell) const {
  if (k_ == 1) return {};
  return {everyMove(cell), slidingMinimum(cell)};
}

Method CoinsSolution::everyMove(Cell cell) const {
  const Int length = row::lengthOf(cell);
  Int reads = 0;
  for (Int filled = 2; filled <= length; ++filled) {
    const Int cells = filled < length ? table().size() - filled + 1 : cell.row;
    reads += cells * 2 * std::min(k_, filled - 1);
  }
  return {"coins.everyMove", reads};
}

Method CoinsSolution::slidingMinimum(Cell cell) const {
  const auto totalAt = [this](Int left, Int right) {
    return left > right ? 0 : table().value({left, right}, Layer::total);
  };
  const Int left = cell.row;
  const Int right = cell.column;
  Int ofRow = totalAt(left, right - 1);
  Int ofColumn = totalAt(left + 1, right);
  for (Int count = 2; count <= std::min(k_, row::lengthOf(cell)); ++count) {
    ofRow = std::min(ofRow, totalAt(left, right - count));
    ofColumn = std::min(ofColumn, totalAt(left + count, right));
  }
  const std::vector<Argument> numbers{{"row", left},
                                      {"column", right},
                                      {"k", k_},
                                      {"ofRow", ofRow},
                                      {"ofColumn", ofColumn},
                                      {"sum", table().sum(cell)},
                                      {"total", totalAt(left, right)}};
  return {"coins.sliding",
          readsOfMinima(cell),
          {{"coins.sliding.minima", numbers}, {"coins.sliding.total", numbers}}};
}

}  // namespace gamedp::coins
