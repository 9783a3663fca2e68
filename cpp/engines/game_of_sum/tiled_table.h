#pragma once

#include <vector>

#include "engines/game_of_sum/overview.h"

namespace gamedp::sum {

/// The Game of Sum table without its cells. One pass saves the running minima along the edges of
/// square tiles, 8 n^2 / side bytes in all, and any tile is recomputed from its two edges.
class TiledTable : public row::RowTable {
 public:
  /// Tiles have side 2^tileBits and hold a whole number of the overview's patches.
  TiledTable(std::span<const Int> numbers, const Progress& progress, int tileBits = 9,
             int patchSide = 32);

  void read(Block block, Layer layer, std::span<Int> values) const override;
  [[nodiscard]] std::vector<double> summarise(Block block, Int scale, Layer layer) const override;

  /// The two running minima as they stand just before a cell is filled.
  [[nodiscard]] Int rowMinimumBefore(Cell cell) const;
  [[nodiscard]] Int columnMinimumBefore(Cell cell) const;

 private:
  struct CachedTile {
    /// Counted in tiles.
    Cell place{-1, -1};
    std::vector<Int> totals;
  };

  [[nodiscard]] Range linesOf(Int tile) const;
  [[nodiscard]] Int totalAt(Cell cell) const;
  [[nodiscard]] std::vector<double> summariseCells(Block block, Int scale, Layer layer) const;
  void bringToFront(Cell place) const;

  int tileBits_;
  Int side_;
  Overview overview_;
  /// By tile column: the minima of all rows as they enter it.
  std::vector<std::vector<Int>> rowEdges_;
  /// By tile row: the minima of the columns from its diagonal on, as they enter it.
  std::vector<std::vector<Int>> columnEdges_;
  /// The most recently used first.
  mutable std::vector<CachedTile> cache_{8};
};

}  // namespace gamedp::sum
