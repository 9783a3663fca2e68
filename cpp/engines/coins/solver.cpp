#include "engines/coins/solver.h"

#include <vector>

#include "core/study/verdict.h"
#include "engines/coins/sliding_minimum.h"

namespace gamedp::coins {

void sweepRows(std::span<const Int> numbers, Int reach, const RowVisitor& visit,
               const Progress& progress) {
  constexpr Int kRowsPerReport = 256;
  const Int n = std::ssize(numbers);
  // The 0 that each minimum begins with is the move that takes everything.
  std::vector<SlidingMinimum> columns;
  columns.reserve(n);
  for (Int right = 1; right <= n; ++right) columns.emplace_back(reach, right);
  std::vector<Int> totals;
  for (Int left = n; left >= 1; --left) {
    const Int length = n - left + 1;
    SlidingMinimum row(reach, length);
    totals.clear();
    Int sum = 0;
    for (Int right = left; right <= n; ++right) {
      SlidingMinimum& column = columns[right - 1];
      sum += numbers[right - 1];
      const Int total = sum - std::min(row.least(), column.least());
      row.push(total);
      column.push(total);
      totals.push_back(total);
    }
    visit(left, totals);
    if (length % kRowsPerReport == 0) {
      progress(static_cast<double>(length * length) / static_cast<double>(n * n));
    }
  }
}

Int marginOneAtATime(std::span<const Int> numbers) {
  // Whoever uncovers a peak loses it at once and takes the number behind it, so the three act as
  // one number.
  std::vector<Int> valley;
  for (Int number : numbers) {
    while (valley.size() >= 2 && valley.back() >= std::max(valley[valley.size() - 2], number)) {
      number += valley[valley.size() - 2] - valley.back();
      valley.resize(valley.size() - 2);
    }
    valley.push_back(number);
  }
  // With no peak left, the largest number is always at an end, and taking it is best.
  Int margin = 0;
  Int sign = 1;
  for (Range rest{0, std::ssize(valley) - 1}; rest.low <= rest.high; sign = -sign) {
    margin += sign * valley[valley[rest.low] >= valley[rest.high] ? rest.low++ : rest.high--];
  }
  return margin;
}

Int solveMargin(const Problem& problem, const Progress& progress) {
  if (problem.parameter() == 1) return marginOneAtATime(problem.numbers());
  Int total = 0;
  const auto keepLast = [&total](Int, std::span<const Int> totals) { total = totals.back(); };
  sweepRows(problem.numbers(), problem.parameter(), keepLast, progress);
  return 2 * total - sumOf(problem);
}

}  // namespace gamedp::coins
