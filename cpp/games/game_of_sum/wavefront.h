#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "games/game_of_sum/minima.h"

namespace gamedp::sum {

/// Fills blocks of cells with SIMD, each in the narrowest lanes that provably hold it: 32-bit
/// integers, else doubles (WebAssembly has no 64-bit integer minimum), else 64-bit integers.
class Wavefront {
 public:
  explicit Wavefront(Minima& minima) : minima_(minima) {}

  /// Every interval within [begin, end), none of which may have been filled.
  void fillTriangle(int begin, int end);

  /// Every pair of a row and a column. Rows descend, columns ascend, and all rows precede all
  /// columns.
  void fillRectangle(std::span<const int> rows, std::span<const int> columns);

 private:
  /// What is subtracted on the way into the lanes. Lowering the minima by d and the sums by 2d
  /// lowers every total by d, so a block far from 0 can be moved there.
  struct Offsets {
    Int minimum = 0;
    Int prefix = 0;
  };

  template <class Lane>
  void triangle(int begin, int size);
  template <class Lane>
  void rectangle(std::span<const int> rows, std::span<const int> columns, Offsets offsets);
  template <class Lane>
  Lane* scratch(int size);

  Minima& minima_;
  std::tuple<std::vector<std::int32_t>, std::vector<double>, std::vector<Int>> scratch_;
};

}  // namespace gamedp::sum
