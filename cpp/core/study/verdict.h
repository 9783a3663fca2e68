#pragma once

#include <cstdint>
#include <numeric>

#include "core/types.h"

namespace gamedp {

enum class Player : std::uint8_t { alice, bob, nobody };

/// Who wins, given the value for Alice.
constexpr Player winnerOf(Int value) {
  if (value == 0) return Player::nobody;
  return value > 0 ? Player::alice : Player::bob;
}

/// The margin and the totals mean something in scored games only.
struct Verdict {
  Player winner = Player::nobody;
  Int margin = 0;
  Int aliceTotal = 0;
  Int bobTotal = 0;
};

inline Int sumOf(const Problem& problem) {
  return std::accumulate(problem.numbers.begin(), problem.numbers.end(), Int{0});
}

inline Verdict verdictOf(const Problem& problem, Int value) {
  const Int sum = sumOf(problem);
  return {winnerOf(value), value, (sum + value) / 2, (sum - value) / 2};
}

}  // namespace gamedp
