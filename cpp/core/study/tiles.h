#pragma once

#include <vector>

#include "core/table.h"

namespace gamedp {

/// A rectangle of pixels for the heatmap, each standing for `scale` x `scale` cells.
struct Tile {
  int width = 0;
  int height = 0;
  /// For colours, so possibly rounded. NaN where there is no cell.
  std::vector<double> shades;
  /// For text; only at scale 1.
  std::vector<Int> exact;
  /// Beside those, if the table has lengths.
  std::vector<Int> lengths;
  /// The step that fills each pixel's first cell, if asked for.
  std::vector<double> steps;
};

/// The part of `block` that lies within the table. Empty if the block starts outside the axes, is
/// too large, or asks for a scale or layer that the table does not have.
Tile makeTile(const Table& table, Block block, Int scale, Layer layer, bool withSteps);

/// The largest size of a value in the layer's coarsest honest picture, to scale the colours by.
double colourExtent(const Table& table, Layer layer);

bool hasLayer(const Table& table, Layer layer);

}  // namespace gamedp
