#include "core/table.h"

#include <algorithm>
#include <cmath>

namespace gamedp {

Int Table::value(Cell cell, Layer layer) const {
  const Axis& rows = shape_.rows;
  const Axis& columns = shape_.columns;
  Int result = kNoCell;
  if (Range{rows.first, rows.last()}.contains(cell.row) &&
      Range{columns.first, columns.last()}.contains(cell.column)) {
    read({cell}, layer, {&result, 1});
  }
  return result;
}

// Every cell counts towards its pixel: sampling would turn a regular pattern into false stripes.
std::vector<double> Table::summarise(Block block, Int scale, Layer layer) const {
  const Int height = divideUp(block.rows, scale);
  const Int width = divideUp(block.columns, scale);
  std::vector<double> pixels(height * width);
  std::vector<Int> cells(scale * scale);
  // Neighbourhoods of 16 x 16 pixels keep a table that recomputes its cells within its cache.
  constexpr Int kPatch = 16;
  const auto summarisePixel = [&](Int y, Int x) {
    const Block square{{block.corner.row + y * scale, block.corner.column + x * scale},
                       std::min(scale, block.rows - y * scale),
                       std::min(scale, block.columns - x * scale)};
    const auto values = std::span(cells).first(square.rows * square.columns);
    read(square, layer, values);
    double sum = 0;
    Int least = std::numeric_limits<Int>::max();
    Int count = 0;
    for (const Int cell : values) {
      if (cell == kNoCell) continue;
      sum += static_cast<double>(cell);
      least = std::min(least, cell);
      ++count;
    }
    if (count == 0) return std::nan("");
    return shape_.summary == Summary::minimum ? static_cast<double>(least)
                                              : sum / static_cast<double>(count);
  };
  for (Int top = 0; top < height; top += kPatch) {
    for (Int left = 0; left < width; left += kPatch) {
      for (Int y = top; y < std::min(height, top + kPatch); ++y) {
        for (Int x = left; x < std::min(width, left + kPatch); ++x) {
          pixels[y * width + x] = summarisePixel(y, x);
        }
      }
    }
  }
  return pixels;
}

}  // namespace gamedp
