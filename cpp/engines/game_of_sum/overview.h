#pragma once

#include <vector>

#include "engines/game_of_sum/minima.h"

namespace gamedp::sum {

/// Fills the table patch by patch and keeps only each patch's sum, for the zoomed-out picture.
class Overview {
 public:
  /// Two rows of a patch add up in an `Int`, so `2 * patchSide * size * kMaxValue` must fit one.
  Overview(int size, int patchSide);

  [[nodiscard]] int patchSide() const { return side_; }
  [[nodiscard]] int patches() const { return patches_; }

  /// Advances `minima` across one patch. Rows go from the last to the first, each from the
  /// diagonal.
  void fillPatch(Minima& minima, int row, int column);

  /// The mean over the cells in a square of patches, or NaN if it has none.
  [[nodiscard]] double mean(int row, int column, int patches, Layer layer) const;

 private:
  /// What a patch's rows, or its columns, have in common.
  struct Band {
    int begin = 0;
    int end = 0;
    Spread keys;
    Spread minima;
    double minimaSum = 0;
    double prefixSum = 0;

    [[nodiscard]] double size() const { return end - begin; }
  };
  struct Sums {
    float margin = 0;
    float total = 0;
  };

  [[nodiscard]] Band measure(const Minima& minima, int index, bool ofRows) const;
  /// Over the patch where `rows_` cross `columns`, as is `fillAndSum`.
  [[nodiscard]] double sumOfSmallerMinima(const Minima& minima, const Band& columns) const;
  double fillAndSum(Minima& minima, const Band& columns) const;
  [[nodiscard]] std::size_t slot(int row, int column) const;

  int size_;
  int side_;
  int patches_;
  Band rows_;
  std::vector<Band> columns_;
  std::vector<Sums> sums_;
};

}  // namespace gamedp::sum
