#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/problem.h"

namespace gamedp::stones {

inline constexpr Int kMaxAmounts = 100;
/// The largest heap that is solved with no need of a period.
inline constexpr Int kMaxHeap = 1'000'000;

/// A value for each heap from 0. A Grundy value is at most the number of amounts, so a byte holds
/// it.
using Values = std::vector<std::uint8_t>;

/// The amounts in rising order, each once, as every function here needs them.
std::vector<Int> distinct(std::vector<Int> amounts);

Int largestOf(std::span<const Int> heaps);

/// 1 for each heap up to `heap` that wins, else 0. Only losing heaps cost a pass over the amounts.
Values winsUpTo(std::span<const Int> amounts, Int heap);

/// Appends Grundy values until there are `count`: for each heap, the least value that no move
/// reaches. O(amounts) a heap.
void extendGrundy(std::span<const Int> amounts, Int count, Values& grundy);

/// The answer for the last heap, with the series of all heaps from 1.
Answer answerFrom(const Values& wins);

}  // namespace gamedp::stones
