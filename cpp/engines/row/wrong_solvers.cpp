#include "engines/row/wrong_solvers.h"

#include <algorithm>
#include <cstdint>

#include "engines/row/row_table.h"

namespace gamedp::row {

namespace {

/// The same recurrence in quadratic time, for one that takes any count from an end or none, and
/// does not wrap. It keeps the least that a move can leave, for each left and each right end.
Int withRunningMinima(const Recurrence& recurrence, const std::vector<Int>& prefix) {
  constexpr Int kNoMove = std::numeric_limits<Int>::max() / 2;
  const Int n = std::ssize(prefix) - 1;
  std::vector<Int> leastByEnd(n + 1, kNoMove);
  Int cell = 0;
  for (Int left = n - 1; left >= 0; --left) {
    Int leastByLeft = kNoMove;
    for (Int end = left + 1; end <= n; ++end) {
      const Int sum = prefix[end] - prefix[left];
      const bool single = end == left + 1;
      const Int least = std::min({recurrence.takesEverything || single ? 0 : kNoMove,
                                  recurrence.leftReach > 0 ? leastByEnd[end] : kNoMove,
                                  recurrence.rightReach > 0 ? leastByLeft : kNoMove});
      cell = recurrence.singlesAreBase && single ? sum : std::max(recurrence.floor, sum - least);
      const Int lost = recurrence.totals ? cell : cell + sum;
      leastByLeft = std::min(leastByLeft, lost);
      leastByEnd[end] = std::min(leastByEnd[end], lost);
    }
  }
  return recurrence.totals ? 2 * cell - prefix[n] : cell;
}

}  // namespace

Answer Recurrence::operator()(const Problem& problem) const {
  const std::vector<Int> prefix = prefixSums(problem.numbers());
  const auto isAllOrNone = [](Int reach) { return reach == 0 || reach == kAny; };
  if (!wrapsAt32Bits && isAllOrNone(leftReach) && isAllOrNone(rightReach)) {
    return {withRunningMinima(*this, prefix)};
  }
  const Int n = std::ssize(problem.numbers());
  const auto store = [this](Int value) -> Int {
    return wrapsAt32Bits ? static_cast<std::int32_t>(value) : value;
  };
  // cells[k][left] is for intervals k shorter than those being filled. No move reaches further.
  const Int kept = std::min(n, std::max(leftReach, rightReach)) + 1;
  std::vector<std::vector<Int>> cells(kept, std::vector<Int>(n + 1));
  for (Int length = 1; length <= n; ++length) {
    std::rotate(cells.begin(), cells.end() - 1, cells.end());
    const Int most = takesEverything || length == 1 ? length : length - 1;
    for (Int left = 0; left + length <= n; ++left) {
      const Int sum = prefix[left + length] - prefix[left];
      const auto worth = [&](Int restLeft, Int restLength) {
        const Int restSum = totals ? 0 : prefix[restLeft + restLength] - prefix[restLeft];
        const Int term = sum - restSum - cells[length - restLength][restLeft];
        return subtractsOnce ? term : store(term);
      };
      Int best = singlesAreBase && length == 1 ? store(sum) : floor;
      for (Int count = 1; count <= std::min(most, leftReach); ++count) {
        best = std::max(best, worth(left + count, length - count));
      }
      for (Int count = 1; count <= std::min(most, rightReach); ++count) {
        best = std::max(best, worth(left, length - count));
      }
      cells[0][left] = store(best);
    }
  }
  const Int top = cells[0][0];
  return {totals ? store(2 * top - prefix[n]) : top};
}

Int greedyMargin(const Problem& problem, Int reach) {
  const std::vector<Int> prefix = prefixSums(problem.numbers());
  Int margin = 0;
  Int sign = 1;
  for (Range rest{0, std::ssize(problem.numbers())}; rest.low < rest.high; sign = -sign) {
    const auto sumOf = [&prefix](Range part) { return prefix[part.high] - prefix[part.low]; };
    Range chosen{rest.low + 1, rest.high};
    for (Int count = 1; count <= std::min(reach, rest.high - rest.low); ++count) {
      for (const Range left : {Range{rest.low + count, rest.high}, {rest.low, rest.high - count}}) {
        if (sumOf(left) < sumOf(chosen)) chosen = left;
      }
    }
    margin += sign * (sumOf(rest) - sumOf(chosen));
    rest = chosen;
  }
  return margin;
}

}  // namespace gamedp::row
