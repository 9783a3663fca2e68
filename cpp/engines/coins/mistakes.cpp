#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/study/verdict.h"
#include "engines/coins/coins.h"
#include "engines/coins/solver.h"
#include "engines/row/row_table.h"
#include "engines/row/wrong_solvers.h"

namespace gamedp::coins {
namespace {

/// The answer of a program that gives Alice this total.
Answer withTotal(const Problem& problem, Int total) {
  return {2 * total - sumOf(problem)};
}

Answer greedy(const Problem& problem) {
  return {row::greedyMargin(problem, problem.parameter())};
}

Answer greedyWithTiesToTheRight(Problem problem) {
  std::reverse(problem.numbers().begin(), problem.numbers().end());
  return greedy(problem);
}

/// Alice collects all the odd places or all the even ones.
Answer oddsOrEvens(const Problem& problem) {
  Int difference = 0;
  for (const Int number : problem.numbers()) difference = number - difference;
  return {std::abs(difference)};
}

Answer marginIn32Bits(const Problem& problem) {
  const Int reach = problem.parameter();
  return row::Recurrence{.leftReach = reach, .rightReach = reach, .wrapsAt32Bits = true}(problem);
}

/// The sum from which the total is worked out has 32 bits too.
Answer marginAndSumIn32Bits(const Problem& problem) {
  const Int twice = sumOf(problem) + marginIn32Bits(problem).value;
  return withTotal(problem, static_cast<std::int32_t>(twice) / 2);
}

/// For one number a turn, as the judges pose the game.
Answer totalsIn32Bits(const Problem& problem) {
  const std::vector<Int> prefix = row::prefixSums(problem.numbers());
  std::vector<std::int32_t> totals(prefix.size());
  for (std::size_t length = 1; length < prefix.size(); ++length) {
    for (std::size_t left = 0; left + length < prefix.size(); ++left) {
      totals[left] = static_cast<std::int32_t>(prefix[left + length] - prefix[left] -
                                               std::min(totals[left], totals[left + 1]));
    }
  }
  return withTotal(problem, totals.front());
}

Answer totalForMargin(const Problem& problem) {
  return {totalsOf(sumOf(problem), solveMargin(problem)).aliceTotal};
}

Answer marginForTotal(const Problem& problem) {
  return withTotal(problem, solveMargin(problem));
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"coins.greedy", {greedy, greedyWithTiesToTheRight}},
      // It never loses, so for LeetCode it prints only "true", which tells nothing of its cause.
      {"coins.oddsOrEvens", {oddsOrEvens}, {"atcoder-dp-l", "cses1097", "usaco-game1"}},
      {"row.overflow",
       {marginIn32Bits, totalsIn32Bits, marginAndSumIn32Bits},
       {"atcoder-dp-l", "cses1097"}},
      {"row.printsTotal", {totalForMargin}, {"atcoder-dp-l"}},
      {"coins.printsMargin", {marginForTotal}, {"cses1097"}},
  };
}

}  // namespace gamedp::coins
