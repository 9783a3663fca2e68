#pragma once

#include <memory>

#include "core/game.h"
#include "engines/row/row_table.h"

namespace gamedp::row {

/// A move takes `first` numbers from one end.
inline constexpr Int kFromLeft = 0;
inline constexpr Int kFromRight = 1;

/// A row from whose ends a turn takes up to `reach` numbers. A position is the interval {l, r}
/// that is left; the game is over when l > r.
class RowSolution : public Solution {
 public:
  RowSolution(std::unique_ptr<RowTable> table, Int reach);

  [[nodiscard]] const RowTable& table() const override { return *table_; }
  [[nodiscard]] Position start() const override { return {1, table_->size()}; }
  [[nodiscard]] std::optional<Cell> cellOf(const Position& position) const override;
  [[nodiscard]] Position positionAt(Cell cell) const override { return {cell.row, cell.column}; }
  [[nodiscard]] std::vector<Option> options(const Position& position) const override;
  std::optional<Int> play(Position& position, Move move) const override;
  [[nodiscard]] Message describe(const Position& position, Move move) const override;
  [[nodiscard]] std::optional<Move> bestMove(const Position& position) const override;
  [[nodiscard]] std::optional<Range> collects(const Position& position, Move move) const override;

 protected:
  /// The reads up to and including a cell, if each reads two minima and a single number none.
  [[nodiscard]] Int readsOfMinima(Cell cell) const;

 private:
  [[nodiscard]] Option take(Cell from, Int end, Int count) const;

  std::unique_ptr<RowTable> table_;
  Int reach_;
};

constexpr Int lengthOf(Cell cell) {
  return cell.column - cell.row + 1;
}

}  // namespace gamedp::row
