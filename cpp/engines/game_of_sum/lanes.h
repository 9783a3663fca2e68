#pragma once

#include <cstdint>
#include <cstring>
#include <limits>

#include "core/types.h"

namespace gamedp::sum {

/// A SIMD register's worth of `Lane`s, or a single one on a target that has no SIMD.
template <class Lane>
struct Simd {
#if defined(__AVX2__)
  static constexpr int kBytes = 32;
#elif defined(__wasm_simd128__) || defined(__SSE2__) || defined(__ARM_NEON)
  static constexpr int kBytes = 16;
#else
  static constexpr int kBytes = sizeof(Lane);
#endif
  static constexpr int kLanes = kBytes / sizeof(Lane);
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from an alias in a template.
  typedef Lane Vector __attribute__((vector_size(kBytes)));

  static Vector load(const Lane* from) {
    Vector vector;
    std::memcpy(&vector, from, kBytes);
    return vector;
  }
  static void store(Lane* to, Vector vector) { std::memcpy(to, &vector, kBytes); }
};

/// A block runs exactly in `Lane` if its sums and minima start within this radius of 0. New minima
/// then stay within two radii, padding stands at three, and nothing computed passes five.
template <class Lane>
inline constexpr Int kRadius =
    static_cast<Int>((std::uint64_t{1} << std::numeric_limits<Lane>::digits) / 5);

/// The minimum of a row or column that is only there to fill a vector: so low that its cells'
/// totals are too high to change anything real.
template <class Lane>
inline constexpr Lane kPadding = static_cast<Lane>(-3 * kRadius<Lane>);

}  // namespace gamedp::sum
