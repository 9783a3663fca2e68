#pragma once

#include <algorithm>

#include "core/table.h"

// The losing positions are (floor(d * phi), floor(d * phi) + d) for d = 0, 1, 2..., in either
// order, where phi is the golden ratio. Doubles round d * phi wrongly from about d = 10^8, so all
// of this is done in integers.
namespace gamedp::wythoff {

/// Whether x <= d * phi, for x, d >= 0. Phi is the positive root of t * (t - 1) = 1.
constexpr bool isAtMostGolden(Int x, Int d) {
  __extension__ using Wide = __int128;
  return Wide{x} * (x - d) <= Wide{d} * d;
}

/// floor(d * phi): the smaller heap of the losing position whose heaps differ by d.
inline Int goldenFloor(Int d) {
  return lastThatHolds({d, 2 * d}, [d](Int x) { return isAtMostGolden(x, d); });
}

constexpr bool moverWins(Int first, Int second) {
  const Int smaller = std::min(first, second);
  const Int difference = std::max(first, second) - smaller;
  return !isAtMostGolden(smaller, difference) || isAtMostGolden(smaller + 1, difference);
}

/// The one heap that makes a losing position together with this one.
inline Int partnerOf(Int heap) {
  // floor(heap / phi) is the partner of a larger heap, and 1 short of a smaller heap's difference.
  const Int below = goldenFloor(heap) - heap;
  return moverWins(heap, below) ? heap + below + 1 : below;
}

}  // namespace gamedp::wythoff
