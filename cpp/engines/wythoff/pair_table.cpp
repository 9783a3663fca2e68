#include "engines/wythoff/pair_table.h"

#include <algorithm>

#include "engines/wythoff/closed_form.h"

namespace gamedp::wythoff {
namespace {

Shape shapeOf(Cell start) {
  Shape shape{.rows = {{"wythoff.first"}, 0, start.row + 1},
              .columns = {{"wythoff.second"}, 0, start.column + 1},
              .layers = {Layer::outcome}};
  if (std::max(start.row, start.column) <= PairTable::kLargestFilledHeap) {
    // A row has one losing cell at most, which a mean would wash out.
    shape.summary = Summary::minimum;
    shape.steps = shape.rows.count * shape.columns.count;
  } else {
    shape.note = Message{"table.closedForm"};
  }
  return shape;
}

}  // namespace

PairTable::PairTable(Cell start) : Table(shapeOf(start)) {
  if (isFilled()) fill();
}

void PairTable::fill() {
  const Int height = shape().rows.count;
  std::vector<bool> columnHasLoss(width());
  std::vector<bool> diagonalHasLoss(height + width());
  wins_.assign(shape().steps, true);
  for (Int row = 0; row < height; ++row) {
    bool rowHasLoss = false;
    for (Int column = 0; column < width(); ++column) {
      const Int diagonal = height + column - row;
      if (rowHasLoss || columnHasLoss[column] || diagonalHasLoss[diagonal]) continue;
      wins_[row * width() + column] = false;
      rowHasLoss = true;
      columnHasLoss[column] = true;
      diagonalHasLoss[diagonal] = true;
    }
  }
}

void PairTable::read(Block block, Layer /*layer*/, std::span<Int> values) const {
  readEach(block, values, [this](Cell cell) {
    return outcome(isFilled() ? wins_[Table::stepOf(cell)] : moverWins(cell.row, cell.column));
  });
}

}  // namespace gamedp::wythoff
