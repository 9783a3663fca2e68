#include "engines/stones/period.h"

#include <algorithm>

namespace gamedp::stones {
namespace {

/// How far before its place at the end the last window next stands: Knuth-Morris-Pratt, backwards.
std::optional<Int> distanceToRepeat(const Values& values, Int window) {
  const auto fromEnd = values.rbegin();
  std::vector<std::int32_t> borders(window);
  std::int32_t matched = 0;
  for (Int index = 1; index < std::ssize(values); ++index) {
    while (matched > 0 && fromEnd[index] != fromEnd[matched]) matched = borders[matched - 1];
    if (fromEnd[index] == fromEnd[matched]) ++matched;
    if (matched == window) return index + 1 - window;
    if (index < window) borders[index] = matched;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Period> provePeriod(const Values& values, Int window) {
  const std::optional<Int> length = distanceToRepeat(values, window);
  if (!length) return std::nullopt;
  Int start = std::ssize(values) - *length;
  while (start > 0 && values[start - 1] == values[start - 1 + *length]) --start;
  return Period{*length, start};
}

Survey survey(std::span<const Int> amounts, Int heap) {
  constexpr Int kMostReads = 20'000'000;
  // Enough for a lone largest amount, whose period is twice its size.
  constexpr Int kMostHeaps = 3 * kMaxHeap;
  const bool needsProof = heap > kMaxHeap;
  const Int horizon =
      needsProof ? kMostHeaps : std::min(kMostHeaps, kMostReads / std::ssize(amounts));
  const Int window = amounts.back();
  Survey result;
  for (Int count = (needsProof ? window : heap) + 1;; count = std::min(2 * count, horizon)) {
    extendGrundy(amounts, count, result.grundy);
    if (count > window) result.grundyPeriod = provePeriod(result.grundy, window);
    if (result.grundyPeriod || count >= horizon) break;
  }
  result.outcomePeriod = provePeriod(winsUpTo(amounts, std::ssize(result.grundy) - 1), window);
  return result;
}

}  // namespace gamedp::stones
