#include "engines/game_of_sum/solver.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "engines/game_of_sum/wavefront.h"

namespace gamedp::sum {
namespace {

class Solver {
 public:
  Solver(Minima& minima, const Progress& progress, Tuning tuning)
      : minima_(minima), wavefront_(minima), progress_(progress), tuning_(tuning) {}

  /// `share` is the part of the whole table that a block stands for, before any skipping.
  void triangle(int begin, int end, double share) {
    if (end - begin <= tuning_.triangle) {
      wavefront_.fillTriangle(begin, end);
      finish(share);
      return;
    }
    const int middle = std::midpoint(begin, end);
    triangle(begin, middle, share / 4);
    triangle(middle, end, share / 4);

    // Halving the longer side leaves 3/4 of the lines at most, so all levels together hold under
    // five times as many as the top one, plus rounding.
    stack_.resize(std::max<std::size_t>(stack_.size(), 5 * (end - begin) + 256));
    const std::span<int> rows = std::span(stack_).first(middle - begin);
    const std::span<int> columns = std::span(stack_).subspan(rows.size(), end - middle);
    std::iota(rows.rbegin(), rows.rend(), begin);
    std::iota(columns.begin(), columns.end(), middle);
    rectangle(rows, columns, stack_.data() + (end - begin), share / 2);
  }

 private:
  void rectangle(Lines rows, Lines columns, int* free, double share) {
    const std::size_t linesBefore = rows.size() + columns.size();
    if (tuning_.skipping) dropQuietLines(rows, columns, free);
    const std::size_t lines = rows.size() + columns.size();
    const Int area = Int{std::ssize(rows)} * std::ssize(columns);
    const bool dense = 8 * (linesBefore - lines) <= linesBefore &&
                       std::max(std::ssize(rows), std::ssize(columns)) <= tuning_.denseSide;
    if (area <= tuning_.smallArea || dense) {
      if (area > 0) wavefront_.fillRectangle(rows, columns);
      finish(share);
    } else {
      forEachHalf(rows, columns, [&](Lines someRows, Lines someColumns) {
        rectangle(someRows, someColumns, free + lines, share / 2);
      });
    }
  }

  /// Keeps, at `free`, the columns whose key is below some row's and the rows whose key is above
  /// some column's.
  void dropQuietLines(Lines& rows, Lines& columns, int* free) const {
    Int highestRow = std::numeric_limits<Int>::min();
    for (const int left : rows) highestRow = std::max(highestRow, minima_.rowKey(left));
    Int lowestColumn = std::numeric_limits<Int>::max();
    int* kept = free;
    for (const int right : columns) {
      const Int key = minima_.columnKey(right);
      lowestColumn = std::min(lowestColumn, key);
      *kept = right;
      kept += key < highestRow ? 1 : 0;
    }
    columns = {free, kept};
    int* const firstRow = kept;
    for (const int left : columns.empty() ? Lines{} : rows) {
      *kept = left;
      kept += minima_.rowKey(left) > lowestColumn ? 1 : 0;
    }
    rows = {firstRow, kept};
  }

  void finish(double share) {
    constexpr double kReportEvery = 1.0 / 1024;
    done_ += share;
    if (done_ - reported_ < kReportEvery || share == 1) return;
    reported_ = done_;
    progress_(done_);
  }

  Minima& minima_;
  Wavefront wavefront_;
  const Progress& progress_;
  Tuning tuning_;
  /// The row and column lists of the rectangles that are being halved.
  std::vector<int> stack_;
  double done_ = 0;
  double reported_ = 0;
};

}  // namespace

Int solveMargin(std::span<const Int> numbers, const Progress& progress, Tuning tuning) {
  Minima minima(numbers);
  const int last = static_cast<int>(numbers.size()) - 1;
  Solver(minima, progress, tuning).triangle(0, last, 1);
  // The blocks keep only minima, so the last column, which ends in the answer, is filled here.
  const Int sum = minima.prefix.back();
  Int ofColumn = 0;
  Int total = 0;
  for (int left = last; left >= 0; --left) {
    total = fillCell(sum - minima.prefix[left], minima.ofRow[left], ofColumn);
  }
  return 2 * total - sum;
}

}  // namespace gamedp::sum
