#pragma once

#include <span>

#include "core/types.h"

namespace gamedp::sum {

/// Block sizes, chosen with the benchmark. Tests shrink them to reach every edge on small rows.
struct Tuning {
  bool skipping = true;
  /// The longest run of numbers that is filled as one triangle.
  int triangle = 128;
  /// A rectangle of at most this many cells is filled with no more attempts to skip.
  Int smallArea = Int{256} * 256;
  /// So is one with no side longer than this, if at most an eighth of its lines was dropped.
  int denseSide = 2048;
};

/// Alice's margin, exactly, in O(n) memory and at most O(n^2) time.
///
/// The table is halved into triangles and rectangles. Each rectangle drops the rows and columns
/// that provably change nothing in it, then is halved again or handed to the SIMD wavefront.
Int solveMargin(std::span<const Int> numbers, const Progress& progress = ignoreProgress,
                Tuning tuning = {});

}  // namespace gamedp::sum
