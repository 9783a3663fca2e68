#include "games/game_of_sum/overview.h"

#include <algorithm>
#include <cmath>

namespace gamedp::sum {

Overview::Overview(int size, int patchSide)
    : size_(size),
      side_(patchSide),
      patches_(static_cast<int>(divideUp(size, patchSide))),
      columns_(patches_),
      sums_(slot(0, patches_)) {}

std::size_t Overview::slot(int row, int column) const {
  return static_cast<std::size_t>(column) * (column + 1) / 2 + row;
}

Overview::Band Overview::measure(const Minima& minima, int index, bool ofRows) const {
  constexpr Range kEmpty{std::numeric_limits<Int>::max(), std::numeric_limits<Int>::min()};
  const auto widen = [](Range& range, Int value) {
    range = {std::min(range.low, value), std::max(range.high, value)};
  };
  Band band{index * side_, std::min(size_, (index + 1) * side_), kEmpty, kEmpty};
  for (int line = band.begin; line < band.end; ++line) {
    const Int minimum = ofRows ? minima.ofRow[line] : minima.ofColumn[line];
    widen(band.keys, ofRows ? minima.rowKey(line) : minima.columnKey(line));
    widen(band.minima, minimum);
    band.minimaSum += static_cast<double>(minimum);
    band.prefixSum += static_cast<double>(minima.prefix[ofRows ? line : line + 1]);
  }
  return band;
}

void Overview::fillPatch(Minima& minima, int row, int column) {
  Band& columns = columns_[column];
  if (row == column) {
    rows_ = measure(minima, row, true);
    columns = measure(minima, column, false);
  }
  double sums = columns.prefixSum * rows_.size() - rows_.prefixSum * columns.size();
  double totals = 0;
  const bool quiet = row != column && columns.keys.low >= rows_.keys.high;
  // In a quiet patch whose smaller minimum is always on one side, the totals add up unseen.
  if (quiet && rows_.minima.high <= columns.minima.low) {
    totals = sums - rows_.minimaSum * columns.size();
  } else if (quiet && columns.minima.high <= rows_.minima.low) {
    totals = sums - columns.minimaSum * rows_.size();
  } else {
    const auto band = [](const Band& lines) { return Range{lines.begin, lines.end - 1}; };
    fillCells(minima.prefix, band(rows_), band(columns), &minima.ofRow[rows_.begin],
              &minima.ofColumn[columns.begin],
              [&totals](Int, Int, Int total) { totals += static_cast<double>(total); });
    if (!quiet) {
      rows_ = measure(minima, row, true);
      columns = measure(minima, column, false);
    }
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
