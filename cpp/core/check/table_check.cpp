#include "core/check/table_check.h"

#include <algorithm>
#include <utility>

#include "core/check/grid_reader.h"
#include "core/study/tiles.h"

namespace gamedp {
namespace {

/// The first column in which a row has a cell: where a triangular print starts it.
Int firstColumn(const Table& table, Int row) {
  const Axis& columns = table.shape().columns;
  return table.contains({row, columns.first}) ? columns.first : row;
}

std::optional<Cell> cellFor(const Table& table, Convention convention, Int line, Int entry,
                            Int index) {
  const Shape& shape = table.shape();
  line -= convention.extraLines;
  entry -= convention.extraEntries;
  index -= convention.extraEntries;
  const Int row = shape.rows.first + line;
  switch (convention.layout) {
    case Layout::square:
      return Cell{row, shape.columns.first + entry};
    case Layout::triangular:
      return Cell{row, firstColumn(table, row) + entry};
    case Layout::transposed:
      return Cell{shape.rows.first + entry, shape.columns.first + line};
    case Layout::list:
      break;
  }
  if (line < 0 || index < 0 || index >= shape.steps) return std::nullopt;
  return table.cellAtStep(index);
}

/// Shows `visit(cell, theirs, right)` the entries that stand for a cell, within the first `side`
/// lines and entries of a line.
template <class Visit>
void compare(const Table& table, const Grid& grid, Convention convention, Int side, Visit visit) {
  const bool outcomes = convention.layer == Layer::outcome;
  Int entriesBefore = 0;
  for (Int line = 0; line < std::min<Int>(side, std::ssize(grid.lines)); ++line) {
    const std::vector<Int>& entries = grid.lines[line];
    for (Int entry = 0; entry < std::min<Int>(side, std::ssize(entries)); ++entry) {
      Int theirs = entries[entry];
      // A memo marks the states that it never visited with -1.
      if (theirs == kNoCell || (theirs == -1 && !isScore(convention.layer))) continue;
      if (outcomes && theirs == 0) theirs = kLoss;
      const std::optional<Cell> cell =
          cellFor(table, convention, line, entry, entriesBefore + entry);
      const Int right = cell ? table.value(*cell, convention.layer) : kNoCell;
      if (cell && right != kNoCell) visit(*cell, theirs, right);
    }
    if (line >= convention.extraLines) entriesBefore += std::ssize(entries);
  }
}

/// The convention under which most entries are right; of equals, the plainest.
Convention guess(const Table& table, const Grid& grid) {
  constexpr Int kSampleSide = 128;
  Convention best;
  Int bestScore = -1;
  for (const Layout layout :
       {Layout::square, Layout::triangular, Layout::transposed, Layout::list}) {
    for (const int extraLines : {0, 1, -1, 2}) {
      for (const int extraEntries : {0, 1, -1, 2}) {
        for (const Layer layer : table.shape().layers) {
          const Convention tried{layer, layout, extraLines, extraEntries};
          Int score = 0;
          compare(table, grid, tried, kSampleSide,
                  [&](Cell, Int theirs, Int right) { score += theirs == right ? 5 : 1; });
          if (score > bestScore) best = tried;
          bestScore = std::max(bestScore, score);
        }
      }
    }
  }
  return best;
}

}  // namespace

TableCheck checkTable(const Table& table, std::string bytes, std::optional<Convention> convention) {
  const Grid grid = readGrid(std::move(bytes), hasLayer(table, Layer::outcome));
  TableCheck check{grid.error, grid.notices};
  if (check.error) return check;
  check.convention =
      convention && hasLayer(table, convention->layer) ? *convention : guess(table, grid);
  const bool ordered = table.shape().steps > 0;
  compare(table, grid, check.convention, kMaxFileBytes, [&](Cell cell, Int theirs, Int right) {
    ++check.compared;
    if (theirs == right) return;
    check.differences.insert(check.differences.end(), {cell.row, cell.column, theirs});
    if (!check.earliest || (ordered && table.stepOf(cell) < table.stepOf(*check.earliest)))
      check.earliest = cell;
  });
  return check;
}

}  // namespace gamedp
