#include "core/study/tiles.h"

#include <algorithm>
#include <cmath>

namespace gamedp {
namespace {

constexpr Int kMaxPixels = Int{1} << 22;

std::vector<double> stepsOf(const Table& table, Cell corner, Int scale, const Tile& tile) {
  std::vector<double> steps(tile.shades.size());
  for (Int pixel = 0; pixel < std::ssize(steps); ++pixel) {
    if (std::isnan(tile.shades[pixel])) continue;
    const Cell cell{corner.row + pixel / tile.width * scale,
                    corner.column + pixel % tile.width * scale, corner.sheet};
    steps[pixel] = static_cast<double>(table.stepOf(cell));
  }
  return steps;
}

/// Any corner of a table of states may be blank, so its cells are taken from the fill order.
double extentOfSample(const Table& table, Layer layer) {
  constexpr Int kSamples = 50'000;
  double extent = 1;
  for (Int step = table.shape().steps - 1; step >= 0; step -= 1 + table.shape().steps / kSamples) {
    const Int value = table.value(table.cellAtStep(step), layer);
    extent = std::fmax(extent, std::abs(static_cast<double>(value)));
  }
  return extent;
}

}  // namespace

bool hasLayer(const Table& table, Layer layer) {
  const std::vector<Layer>& layers = table.shape().layers;
  return std::find(layers.begin(), layers.end(), layer) != layers.end();
}

Tile makeTile(const Table& table, Block block, Int scale, Layer layer, bool withSteps) {
  const Shape& shape = table.shape();
  if (block.corner.row < shape.rows.first || block.corner.column < shape.columns.first ||
      !Range{0, shape.sheets - 1}.contains(block.corner.sheet) || !hasLayer(table, layer) ||
      scale < 1 || (scale > 1 && shape.summary == Summary::none)) {
    return {};
  }
  block.rows = std::min(block.rows, shape.rows.last() - block.corner.row + 1);
  block.columns = std::min(block.columns, shape.columns.last() - block.corner.column + 1);
  const Int height = divideUp(block.rows, scale);
  const Int width = divideUp(block.columns, scale);
  if (height <= 0 || width <= 0 || width > kMaxPixels / height) return {};

  Tile tile{static_cast<int>(width), static_cast<int>(height)};
  if (scale == 1) {
    tile.exact.resize(width * height);
    table.read(block, layer, tile.exact);
    tile.shades.reserve(tile.exact.size());
    for (const Int value : tile.exact) {
      tile.shades.push_back(value == kNoCell ? std::nan("") : static_cast<double>(value));
    }
    for (Int pixel = 0; shape.hasLengths && pixel < width * height; ++pixel) {
      const Cell corner = block.corner;
      tile.lengths.push_back(table.lengthAt(
          {corner.row + pixel / width, corner.column + pixel % width, corner.sheet}));
    }
  } else {
    tile.shades = table.summarise(block, scale, layer);
  }
  if (withSteps && shape.steps > 0) tile.steps = stepsOf(table, block.corner, scale, tile);
  return tile;
}

double colourExtent(const Table& table, Layer layer) {
  if (layer == Layer::outcome) return 1;
  constexpr Int kSide = 256;
  const Shape& shape = table.shape();
  if (!shape.variables.empty()) return extentOfSample(table, layer);
  const Cell origin{shape.rows.first, shape.columns.first};
  Int scale = 1;
  while (shape.summary != Summary::none && scale * kSide < shape.rows.count) scale *= 2;
  const Block whole{origin, scale * kSide, scale * kSide};
  // Means can cancel where single cells do not, so a corner is looked at in full too.
  double extent = 1;
  for (const Tile& tile : {makeTile(table, whole, scale, layer, false),
                           makeTile(table, {origin, kSide, kSide}, 1, layer, false)}) {
    for (const double shade : tile.shades) extent = std::fmax(extent, std::abs(shade));
  }
  return extent;
}

}  // namespace gamedp
