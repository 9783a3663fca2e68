#include "engines/game_of_sum/overview.h"

#include <algorithm>
#include <cmath>

namespace gamedp::sum {

Overview::Overview(int size, int patchSide)
    : size_(size),
      side_(patchSide),
      patches_(static_cast<int>(divideUp(size, patchSide))),
      columns_(patches_),
      sums_(slot(patches_, patches_)) {}

// Row by row, as the patches are filled.
std::size_t Overview::slot(int row, int column) const {
  return static_cast<std::size_t>(row) * (2 * patches_ - row - 1) / 2 + column;
}

Overview::Band Overview::measure(const Minima& minima, int index, bool ofRows) const {
  Band band{index * side_, std::min(size_, (index + 1) * side_)};
  for (int line = band.begin; line < band.end; ++line) {
    const Int minimum = ofRows ? minima.ofRow[line] : minima.ofColumn[line];
    band.keys.add(ofRows ? minima.rowKey(line) : minima.columnKey(line));
    band.minima.add(minimum);
    band.minimaSum += static_cast<double>(minimum);
    band.prefixSum += static_cast<double>(minima.prefix[ofRows ? line : line + 1]);
  }
  return band;
}

double Overview::sumOfSmallerMinima(const Minima& minima, const Band& columns) const {
  if (rows_.minima.high <= columns.minima.low) return rows_.minimaSum * columns.size();
  if (columns.minima.high <= rows_.minima.low) return columns.minimaSum * rows_.size();
  const auto ofColumns = std::span(minima.ofColumn).first(columns.end).subspan(columns.begin);
  double sum = 0;
  for (int left = rows_.begin; left < rows_.end; ++left) {
    const Int ofRow = minima.ofRow[left];
    if (ofRow <= columns.minima.low) {
      sum += static_cast<double>(ofRow) * columns.size();
    } else if (ofRow >= columns.minima.high) {
      sum += columns.minimaSum;
    } else {
      Int inRow = 0;
      for (const Int ofColumn : ofColumns) inRow += std::min(ofRow, ofColumn);
      sum += static_cast<double>(inRow);
    }
  }
  return sum;
}

double Overview::fillAndSum(Minima& minima, const Band& columns) const {
  double sum = 0;
  for (int lower = rows_.end - 1; lower >= rows_.begin; lower -= 2) {
    const int upper = std::max(lower - 1, rows_.begin);
    Int inRows = 0;
    fillCells(minima.prefix, {upper, lower}, {columns.begin, columns.end - 1}, &minima.ofRow[upper],
              &minima.ofColumn[columns.begin], [&inRows](Int, Int, Int total) { inRows += total; });
    sum += static_cast<double>(inRows);
  }
  return sum;
}

void Overview::fillPatch(Minima& minima, int row, int column) {
  Band& columns = columns_[column];
  if (row == column) {
    rows_ = measure(minima, row, true);
    columns = measure(minima, column, false);
  }
  double sums = columns.prefixSum * rows_.size() - rows_.prefixSum * columns.size();
  double totals = 0;
  // No minimum changes in a quiet patch, so its totals add up without being filled.
  if (row != column && columns.keys.low >= rows_.keys.high) {
    totals = sums - sumOfSmallerMinima(minima, columns);
  } else {
    totals = fillAndSum(minima, columns);
    rows_ = measure(minima, row, true);
    columns = measure(minima, column, false);
  }
  if (row == column) {
    sums = 0;
    for (int i = rows_.begin; i < rows_.end; ++i) {
      const double intervalsThatHoldIt = (i - rows_.begin + 1) * (rows_.end - i);
      sums += intervalsThatHoldIt * static_cast<double>(minima.prefix[i + 1] - minima.prefix[i]);
    }
  }
  sums_[slot(row, column)] = {static_cast<float>(2 * totals - sums), static_cast<float>(totals)};
}

double Overview::mean(int row, int column, int patches, Layer layer) const {
  double sum = 0;
  double cells = 0;
  for (int x = column; x < std::min(patches_, column + patches); ++x) {
    const double width = columns_[x].size();
    for (int y = row; y < std::min(x + 1, row + patches); ++y) {
      const Sums& sums = sums_[slot(y, x)];
      sum += layer == Layer::total ? sums.total : sums.margin;
      cells += x == y ? width * (width + 1) / 2 : width * side_;
    }
  }
  return cells > 0 ? sum / cells : std::nan("");
}

}  // namespace gamedp::sum
