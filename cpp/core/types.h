#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace gamedp {

/// Every value, count and coordinate. A million numbers of size 10^12 sum to 10^18, which fits.
using Int = std::int64_t;

inline constexpr Int kMaxCount = 1'000'000;
inline constexpr Int kMaxValue = 1'000'000'000'000;
inline constexpr Int kMaxFileBytes = Int{64} << 20;

/// Both ends are included.
struct Range {
  Int low = 0;
  Int high = 0;

  [[nodiscard]] constexpr bool contains(Int value) const { return low <= value && value <= high; }
};

/// One instance of a game: the numbers and, if the game has one, its parameter.
struct Problem {
  std::vector<Int> numbers;
  Int parameter = 0;

  bool operator==(const Problem&) const = default;
};

/// Values are for the player to move: a margin in scored games, otherwise one of these two.
inline constexpr Int kWin = 1;
inline constexpr Int kLoss = -1;

constexpr Int outcome(bool wins) {
  return wins ? kWin : kLoss;
}

/// What a solver, right or wrong, says about a problem.
struct Answer {
  Int value = 0;
  /// Who wins each smaller instance and this one, for judges that print them all.
  std::vector<bool> series;
};

/// Told the finished share of a long computation, from 0 to 1.
using Progress = std::function<void(double)>;

inline void ignoreProgress(double /*share*/) {}

}  // namespace gamedp
