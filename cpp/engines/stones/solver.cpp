#include "engines/stones/solver.h"

#include <algorithm>
#include <array>

namespace gamedp::stones {

std::vector<Int> distinct(std::vector<Int> amounts) {
  std::sort(amounts.begin(), amounts.end());
  amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  return amounts;
}

Int largestOf(std::span<const Int> heaps) {
  return *std::max_element(heaps.begin(), heaps.end());
}

Values winsUpTo(std::span<const Int> amounts, Int heap) {
  Values wins(heap + 1);
  for (Int from = 0; from < heap; ++from) {
    if (wins[from] != 0) continue;
    for (const Int amount : amounts) {
      if (from + amount > heap) break;
      wins[from + amount] = 1;
    }
  }
  return wins;
}

void extendGrundy(std::span<const Int> amounts, Int count, Values& grundy) {
  // Marking a value with the heap that reaches it saves clearing the marks for every heap.
  std::array<Int, kMaxAmounts + 1> reachedFrom{};
  reachedFrom.fill(-1);
  for (Int heap = std::ssize(grundy); heap < count; ++heap) {
    for (const Int amount : amounts) {
      if (amount > heap) break;
      reachedFrom[grundy[heap - amount]] = heap;
    }
    std::uint8_t least = 0;
    while (reachedFrom[least] == heap) ++least;
    grundy.push_back(least);
  }
}

Answer answerFrom(const Values& wins) {
  return {outcome(wins.back() != 0), {wins.begin() + 1, wins.end()}};
}

}  // namespace gamedp::stones
