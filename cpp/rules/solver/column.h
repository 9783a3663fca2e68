#pragma once

#include <cstddef>

#include "core/types.h"

namespace gamedp::rules {

/// The values of one expression in each lane of a batch.
struct Column {
  const Int* values = nullptr;
  /// 1 if each lane's value is stored, and 0 if only the first is.
  std::size_t step = 0;
  /// With a step of 0, what each lane adds to the one before it: 0, 1 or -1.
  Int slope = 0;

  [[nodiscard]] bool isUniform() const { return step == 0 && slope == 0; }
  /// A run of consecutive numbers, up or down. It lies within any range that holds both its ends.
  [[nodiscard]] bool isRun() const { return slope != 0; }
  Int operator[](std::size_t lane) const {
    return values[lane * step] + static_cast<Int>(lane) * slope;
  }
};

}  // namespace gamedp::rules
