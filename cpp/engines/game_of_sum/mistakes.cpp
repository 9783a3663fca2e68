#include <algorithm>
#include <cstdlib>

#include "core/study/verdict.h"
#include "engines/game_of_sum/game_of_sum.h"
#include "engines/game_of_sum/solver.h"
#include "engines/row/row_table.h"
#include "engines/row/wrong_solvers.h"

namespace gamedp::sum {
namespace {

using row::Recurrence;

/// A memoised solver that never clears its memo: a cell keeps the value of the first case to reach
/// it.
struct StaleMemo {
  bool totals = false;
  /// By right end, then by left end.
  std::vector<std::vector<Int>> memo;

  Answer operator()(const Problem& problem) {
    const std::vector<Int> prefix = row::prefixSums(problem.numbers());
    const Int n = std::ssize(problem.numbers());
    const auto sum = [&](Int left, Int right) { return prefix[right + 1] - prefix[left]; };
    const auto lost = [&](Int left, Int right) {
      return memo[right][left] + (totals ? 0 : sum(left, right));
    };
    for (Int right = std::ssize(memo); right < n; ++right) {
      memo.emplace_back(right + 1);
      for (Int left = right; left >= 0; --left) {
        Int least = 0;
        for (Int cut = left; cut < right; ++cut)
          least = std::min({least, lost(left, cut), lost(cut + 1, right)});
        memo[right][left] = sum(left, right) - least;
      }
    }
    return {totals ? 2 * memo[n - 1][0] - prefix[n] : memo[n - 1][0]};
  }
};

/// A program whose cell holds both players' totals, and starts from a pair of zeros.
struct PairFromZero {
  bool singlesAreBase = false;
  /// Whether a move that only equals the best so far replaces it.
  bool lastOfEquals = false;

  Answer operator()(const Problem& problem) const {
    struct Totals {
      Int mover = 0;
      Int other = 0;
    };
    const std::vector<Int> prefix = row::prefixSums(problem.numbers());
    const Int n = std::ssize(problem.numbers());
    // By the interval's first number, then by the one after its last.
    std::vector<Totals> cells((n + 1) * (n + 1));
    for (Int left = n - 1; left >= 0; --left) {
      for (Int end = left + 1; end <= n; ++end) {
        Totals& best = cells[left * (n + 1) + end];
        const auto consider = [&](Int taken, Totals rest) {
          const Int mover = taken + rest.other;
          if (mover > best.mover || (lastOfEquals && mover == best.mover))
            best = {mover, rest.mover};
        };
        if (singlesAreBase && end == left + 1) best.mover = prefix[end] - prefix[left];
        for (Int cut = left + 1; cut <= end; ++cut) {
          consider(prefix[cut] - prefix[left], cells[cut * (n + 1) + end]);
        }
        for (Int cut = end - 1; cut > left; --cut) {
          consider(prefix[end] - prefix[cut], cells[left * (n + 1) + cut]);
        }
      }
    }
    return {cells[n].mover - cells[n].other};
  }
};

/// The mistake in the margin table and in the table of totals, with and without a base case.
std::vector<Program> startingFrom(std::initializer_list<Int> floors) {
  std::vector<Program> variants;
  for (const Int floor : floors) {
    for (const bool totals : {false, true}) {
      for (const bool base : {false, true}) {
        variants.emplace_back(Recurrence{.floor = floor, .totals = totals, .singlesAreBase = base});
      }
    }
  }
  return variants;
}

std::vector<Program> startingFromZero() {
  std::vector<Program> variants = startingFrom({0});
  for (const bool base : {false, true}) {
    for (const bool lastOfEquals : {false, true}) {
      variants.emplace_back(PairFromZero{base, lastOfEquals});
    }
  }
  return variants;
}

/// Once sums wrap, the order of the arithmetic and the choice of "infinity" show in the answers.
std::vector<Program> overflowing() {
  std::vector<Program> variants{
      Recurrence{.totals = true, .wrapsAt32Bits = true, .subtractsOnce = true}};
  for (const Int floor : {Recurrence{}.floor, Int{-0x3F3F3F3F}, Int{-1'000'000'000}}) {
    for (const bool totals : {false, true}) {
      variants.emplace_back(Recurrence{.floor = floor, .totals = totals, .wrapsAt32Bits = true});
    }
  }
  return variants;
}

Answer greedy(const Problem& problem) {
  return {row::greedyMargin(problem, row::kAny)};
}

Answer absoluteValue(const Problem& problem) {
  return {std::abs(solveMargin(problem.numbers()))};
}

Answer aliceTotal(const Problem& problem) {
  return {totalsOf(sumOf(problem), solveMargin(problem.numbers())).aliceTotal};
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"sum.greedy", {greedy}},
      {"sum.oneAtATime", {Recurrence{.leftReach = 1, .rightReach = 1}}},
      {"sum.leftOnly", {Recurrence{.rightReach = 0}}},
      {"sum.rightOnly", {Recurrence{.leftReach = 0}}},
      {"sum.absoluteValue", {absoluteValue}},
      {"sum.neverTakesAll", {Recurrence{.takesEverything = false}}},
      {"row.startsAtZero", startingFromZero()},
      {"sum.smallInfinity",
       startingFrom({-1000, -999, -9999, -10'000, -99'999, -100'000, -999'999, -1'000'000})},
      {"row.printsTotal", {aliceTotal}},
      {"row.overflow", overflowing(), {"uva10891"}},
      {.code = "sum.staleMemo",
       .variants = {StaleMemo{.totals = true}, StaleMemo{}},
       .carriesState = true},
  };
}

}  // namespace gamedp::sum
