#include <algorithm>

#include "engines/stones/solver.h"
#include "engines/stones/stones.h"

namespace gamedp::stones {
namespace {

/// The usual loop over the heaps, given how a program decides one from those below it.
template <class Decide>
Answer fillHeaps(const Problem& problem, Decide decide) {
  Values wins(problem.parameter() + 1);
  for (Int heap = 1; heap <= problem.parameter(); ++heap) wins[heap] = decide(heap, wins) ? 1 : 0;
  return answerFrom(wins);
}

Answer greedy(const Problem& problem) {
  const std::vector<Int> amounts = distinct(problem.numbers());
  return fillHeaps(problem, [&](Int heap, const Values& wins) {
    const auto tooLarge = std::upper_bound(amounts.begin(), amounts.end(), heap);
    return tooLarge != amounts.begin() && wins[heap - tooLarge[-1]] == 0;
  });
}

// These two rules are right when the amounts are consecutive, the first only if they start at 1.
Answer moduloLargestPlusOne(const Problem& problem) {
  const Int largest = distinct(problem.numbers()).back();
  return fillHeaps(problem, [&](Int heap, const Values&) { return heap % (largest + 1) != 0; });
}

Answer moduloSmallestPlusLargest(const Problem& problem) {
  const std::vector<Int> amounts = distinct(problem.numbers());
  const Range ends{amounts.front(), amounts.back()};
  return fillHeaps(
      problem, [&](Int heap, const Values&) { return heap % (ends.low + ends.high) >= ends.low; });
}

Answer neverEmptiesTheHeap(const Problem& problem) {
  return fillHeaps(problem, [&](Int heap, const Values& wins) {
    return std::any_of(problem.numbers().begin(), problem.numbers().end(),
                       [&](Int amount) { return amount < heap && wins[heap - amount] == 0; });
  });
}

Answer stopsAtFirstOversized(const Problem& problem) {
  return fillHeaps(problem, [&](Int heap, const Values& wins) {
    for (const Int amount : problem.numbers()) {
      if (amount > heap) break;
      if (wins[heap - amount] == 0) return true;
    }
    return false;
  });
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"stones.greedy", {greedy}},
      {"stones.modulo", {moduloLargestPlusOne, moduloSmallestPlusLargest}},
      {"stones.neverEmpties", {neverEmptiesTheHeap}},
      {"stones.assumesSorted", {stopsAtFirstOversized}, {"cses1729"}},
  };
}

}  // namespace gamedp::stones
