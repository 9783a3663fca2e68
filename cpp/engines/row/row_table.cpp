#include "engines/row/row_table.h"

#include <numeric>

namespace gamedp::row {

std::vector<Int> prefixSums(std::span<const Int> numbers) {
  std::vector<Int> prefix(numbers.size() + 1);
  std::partial_sum(numbers.begin(), numbers.end(), prefix.begin() + 1);
  return prefix;
}

RowTable::RowTable(std::span<const Int> numbers)
    : Table({.rows = {{"row.left"}, 1, std::ssize(numbers)},
             .columns = {{"row.right"}, 1, std::ssize(numbers)},
             .layers = {Layer::margin, Layer::total},
             .summary = Summary::mean,
             .steps = Int{std::ssize(numbers)} * (std::ssize(numbers) + 1) / 2}),
      prefix_(prefixSums(numbers)) {}

Int RowTable::cellsShorterThan(Int length) const {
  return (length - 1) * (2 * size() - length + 2) / 2;
}

Cell RowTable::cellAtStep(Int step) const {
  const Int length =
      lastThatHolds({1, size()}, [&](Int tried) { return cellsShorterThan(tried) <= step; });
  const Int left = step - cellsShorterThan(length) + 1;
  return {left, left + length - 1};
}

Int RowTable::stepOf(Cell cell) const {
  return cellsShorterThan(cell.column - cell.row + 1) + cell.row - 1;
}

}  // namespace gamedp::row
