#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "engines/game_of_sum/minima.h"

namespace gamedp::sum {

/// The rows or the columns of a rectangle, in the order in which they are filled.
using Lines = std::span<const int>;

/// Cuts a rectangle across its longer side and visits the halves in a valid order.
template <class Visit>
void forEachHalf(Lines rows, Lines columns, Visit visit) {
  if (rows.size() > columns.size()) {
    visit(rows.first(rows.size() / 2), columns);
    visit(rows.subspan(rows.size() / 2), columns);
  } else {
    visit(rows, columns.first(columns.size() / 2));
    visit(rows, columns.subspan(columns.size() / 2));
  }
}

/// Fills blocks of cells with SIMD, each in the narrowest lanes that provably hold it: 32-bit
/// integers, else doubles (WebAssembly has no 64-bit integer minimum), else 64-bit integers.
class Wavefront {
 public:
  explicit Wavefront(Minima& minima) : minima_(minima) {}

  /// Every interval within [begin, end), none of which may have been filled.
  void fillTriangle(int begin, int end);

  /// Every pair of a row and a column. Rows descend, columns ascend, and all rows precede all
  /// columns.
  void fillRectangle(Lines rows, Lines columns);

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
  void rectangle(Lines rows, Lines columns, Offsets offsets);
  template <class Lane>
  Lane* scratch(int size);

  Minima& minima_;
  std::tuple<std::vector<std::int32_t>, std::vector<double>, std::vector<Int>> scratch_;
};

}  // namespace gamedp::sum
