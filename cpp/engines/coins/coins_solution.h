#pragma once

#include "engines/row/row_solution.h"

namespace gamedp::coins {

/// The row's moves, with the two ways to fill a cell that students compare.
class CoinsSolution : public row::RowSolution {
 public:
  CoinsSolution(const Problem& problem, const Progress& progress);

  [[nodiscard]] std::vector<Method> methods(Cell cell) const override;

 private:
  [[nodiscard]] Method everyMove(Cell cell) const;
  [[nodiscard]] Method slidingMinimum(Cell cell) const;

  Int k_;
};

}  // namespace gamedp::coins
