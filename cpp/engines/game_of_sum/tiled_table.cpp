#include "engines/game_of_sum/tiled_table.h"

#include <algorithm>
#include <cmath>

namespace gamedp::sum {
namespace {

Range overlap(Range a, Range b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

}  // namespace

TiledTable::TiledTable(std::span<const Int> numbers, const Progress& progress, int tileBits,
                       int patchSide)
    : RowTable(numbers),
      tileBits_(tileBits),
      side_(std::min(size(), Int{1} << tileBits)),
      overview_(static_cast<int>(size()), patchSide),
      rowEdges_(divideUp(size(), side_)),
      columnEdges_(rowEdges_.size()) {
  for (Int tile = 0; tile < std::ssize(rowEdges_); ++tile)
    rowEdges_[tile].resize(linesOf(tile).high + 1);
  Minima minima(numbers);
  const int patches = overview_.patches();
  const int patchesPerTile = (1 << tileBits) / patchSide;
  for (int row = patches - 1; row >= 0; --row) {
    const int tileRow = row / patchesPerTile;
    if (columnEdges_[tileRow].empty()) {
      columnEdges_[tileRow].assign(minima.ofColumn.begin() + linesOf(tileRow).low,
                                   minima.ofColumn.end());
      const double rowsDone = 1 - static_cast<double>(row + 1) / patches;
      progress(rowsDone * rowsDone);
    }
    const int firstLine = row * patchSide;
    for (int column = row; column < patches; ++column) {
      if (column > row && column % patchesPerTile == 0) {
        std::copy_n(&minima.ofRow[firstLine], patchSide,
                    &rowEdges_[column / patchesPerTile][firstLine]);
      }
      overview_.fillPatch(minima, row, column);
    }
  }
}

Range TiledTable::linesOf(Int tile) const {
  return {tile * side_, std::min(size(), (tile + 1) * side_) - 1};
}

void TiledTable::bringToFront(Cell place) const {
  const auto found = std::find_if(cache_.begin(), cache_.end() - 1,
                                  [&](const CachedTile& tile) { return tile.place == place; });
  std::rotate(cache_.begin(), found, found + 1);
  CachedTile& tile = cache_.front();
  if (tile.place == place) return;

  const Range rows = linesOf(place.row);
  const Range columns = linesOf(place.column);
  const auto slice = [](const std::vector<Int>& edge, Range lines, Int firstLine) {
    return std::vector<Int>(edge.begin() + (lines.low - firstLine),
                            edge.begin() + (lines.high + 1 - firstLine));
  };
  std::vector<Int> ofRows = slice(rowEdges_[place.column], rows, 0);
  std::vector<Int> ofColumns = slice(columnEdges_[place.row], columns, rows.low);
  tile.place = place;
  tile.totals.resize(side_ * side_);
  fillCells(
      prefix(), rows, columns, ofRows.data(), ofColumns.data(),
      [totals = tile.totals.data(), side = side_, rows, columns](Int left, Int right, Int total) {
        totals[(left - rows.low) * side + (right - columns.low)] = total;
      });
}

inline Int TiledTable::totalAt(Cell cell) const {
  const Cell place{(cell.row - 1) >> tileBits_, (cell.column - 1) >> tileBits_};
  if (cache_.front().place != place) bringToFront(place);
  const Int mask = (Int{1} << tileBits_) - 1;
  return cache_.front().totals[((cell.row - 1) & mask) * side_ + ((cell.column - 1) & mask)];
}

void TiledTable::read(Block block, Layer layer, std::span<Int> values) const {
  readTotals(block, layer, values, [this](Cell cell) { return totalAt(cell); });
}

std::vector<double> TiledTable::summarise(Block block, Int scale, Layer layer) const {
  const int side = overview_.patchSide();
  if (scale % side != 0) return summariseCells(block, scale, layer);
  std::vector<double> pixels;
  for (Int down = 0; down < block.rows; down += scale) {
    for (Int across = 0; across < block.columns; across += scale) {
      pixels.push_back(overview_.mean(static_cast<int>((block.corner.row - 1 + down) / side),
                                      static_cast<int>((block.corner.column - 1 + across) / side),
                                      static_cast<int>(scale / side), layer));
    }
  }
  return pixels;
}

// Goes tile by tile, so that each is recomputed once and read in order.
std::vector<double> TiledTable::summariseCells(Block block, Int scale, Layer layer) const {
  const Range rows{block.corner.row - 1, block.corner.row + block.rows - 2};
  const Range columns{block.corner.column - 1, block.corner.column + block.columns - 2};
  const Int width = divideUp(block.columns, scale);
  std::vector<double> pixels(divideUp(block.rows, scale) * width);
  std::vector<double> counts(pixels.size());
  const auto addRun = [&, prefix = prefix().data()](Int left, Range run) {
    const Int* total = &cache_.front().totals[left % side_ * side_ + run.low % side_];
    const Int firstAcross = (run.low - columns.low) / scale;
    Int pixel = (left - rows.low) / scale * width + firstAcross;
    Int pixelEnd = columns.low + (firstAcross + 1) * scale;
    for (Int right = run.low; right <= run.high; ++pixel, pixelEnd += scale) {
      const Int end = std::min(pixelEnd, run.high + 1);
      counts[pixel] += static_cast<double>(end - right);
      double sum = 0;
      for (; right < end; ++right, ++total) {
        const Int margin = 2 * *total - (prefix[right + 1] - prefix[left]);
        sum += static_cast<double>(layer == Layer::total ? *total : margin);
      }
      pixels[pixel] += sum;
    }
  };
  for (Int down = rows.low / side_; down <= rows.high / side_; ++down) {
    for (Int across = std::max(down, columns.low / side_); across <= columns.high / side_;
         ++across) {
      bringToFront({down, across});
      const Range lefts = overlap(rows, linesOf(down));
      const Range rights = overlap(columns, linesOf(across));
      for (Int left = lefts.low; left <= std::min(lefts.high, rights.high); ++left) {
        addRun(left, {std::max(left, rights.low), rights.high});
      }
    }
  }
  for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel) {
    pixels[pixel] = counts[pixel] > 0 ? pixels[pixel] / counts[pixel] : std::nan("");
  }
  return pixels;
}

Int TiledTable::rowMinimumBefore(Cell cell) const {
  const Int tile = (cell.column - 1) / side_;
  Int least = rowEdges_[tile][cell.row - 1];
  for (Int right = std::max(cell.row, linesOf(tile).low + 1); right < cell.column; ++right) {
    least = std::min(least, totalAt({cell.row, right}));
  }
  return least;
}

Int TiledTable::columnMinimumBefore(Cell cell) const {
  const Int tile = (cell.row - 1) / side_;
  Int least = columnEdges_[tile][cell.column - 1 - linesOf(tile).low];
  for (Int left = std::min(cell.column, linesOf(tile).high + 1); left > cell.row; --left) {
    least = std::min(least, totalAt({left, cell.column}));
  }
  return least;
}

}  // namespace gamedp::sum
