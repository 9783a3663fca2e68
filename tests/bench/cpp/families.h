#pragma once

#include <string_view>
#include <vector>

#include "core/random.h"

namespace gamedp::bench {

/// Numbers drawn uniformly from `values`. With `signs` of "alternating" or "random", the draw gives
/// only their sizes; "drawn" leaves them as they are.
inline std::vector<Int> drawRow(Random& random, Int count, Range values, std::string_view signs) {
  std::vector<Int> numbers = random.numbers(count, values);
  for (Int index = 0; index < count; ++index) {
    if (signs == "alternating" && index % 2 == 1) numbers[index] *= -1;
    if (signs == "random" && random.within({0, 1}) == 1) numbers[index] *= -1;
  }
  return numbers;
}

}  // namespace gamedp::bench
