#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "engines/row/row_table.h"

namespace gamedp::sum {

/// All that the recurrence remembers. With 0-based l and r,
///
///     total(l, r) = sum(l, r) - min(ofRow[l], ofColumn[r])
///
/// after which both minima take in the new total. They start at 0, the move that takes everything.
/// A cell must come after the shorter ones of its row and column; any such order will do.
struct Minima {
  explicit Minima(std::span<const Int> numbers)
      : prefix(row::prefixSums(numbers)), ofRow(numbers.size()), ofColumn(numbers.size()) {}

  /// A cell changes a minimum only if its column's key is below its row's. A row's key only falls
  /// and a column's only rises, so a pair that is quiet stays quiet.
  [[nodiscard]] Int rowKey(int left) const { return prefix[left] + ofRow[left]; }
  [[nodiscard]] Int columnKey(int right) const { return prefix[right + 1] - ofColumn[right]; }

  std::vector<Int> prefix;
  std::vector<Int> ofRow;
  std::vector<Int> ofColumn;
};

/// The least and the greatest of the values that were added.
struct Spread {
  Int low = std::numeric_limits<Int>::max();
  Int high = std::numeric_limits<Int>::min();

  void add(Int value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  [[nodiscard]] Int middle() const { return low + (high - low) / 2; }
};

/// One cell of the recurrence, for one number or for a vector of them. Returns its total.
template <class Value>
inline Value fillCell(Value sum, Value& ofRow, Value& ofColumn) {
  const Value total = sum - (ofColumn < ofRow ? ofColumn : ofRow);
  ofRow = total < ofRow ? total : ofRow;
  ofColumn = total < ofColumn ? total : ofColumn;
  return total;
}

/// Fills a block one cell at a time and shows each to `visit(left, right, total)`. The two pointers
/// are to the minima of the block's first row and first column.
template <class Visit>
void fillCells(std::span<const Int> prefix, Range rows, Range columns, Int* ofRows, Int* ofColumns,
               Visit visit) {
  Int left = rows.high;
  // Each cell of a row waits for the one before it, so clear of the diagonal two rows go together.
  for (; left > rows.low && left <= columns.low; left -= 2) {
    const Int beforeLower = prefix[left];
    const Int beforeUpper = prefix[left - 1];
    Int ofLower = ofRows[left - rows.low];
    Int ofUpper = ofRows[left - 1 - rows.low];
    for (Int right = columns.low; right <= columns.high; ++right) {
      const Int through = prefix[right + 1];
      Int ofColumn = ofColumns[right - columns.low];
      visit(left, right, fillCell(through - beforeLower, ofLower, ofColumn));
      visit(left - 1, right, fillCell(through - beforeUpper, ofUpper, ofColumn));
      ofColumns[right - columns.low] = ofColumn;
    }
    ofRows[left - rows.low] = ofLower;
    ofRows[left - 1 - rows.low] = ofUpper;
  }
  for (; left >= rows.low; --left) {
    const Int before = prefix[left];
    Int ofRow = ofRows[left - rows.low];
    for (Int right = std::max(left, columns.low); right <= columns.high; ++right) {
      visit(left, right,
            fillCell(prefix[right + 1] - before, ofRow, ofColumns[right - columns.low]));
    }
    ofRows[left - rows.low] = ofRow;
  }
}

}  // namespace gamedp::sum
