#include "engines/row/row_solution.h"

#include <algorithm>
#include <utility>

namespace gamedp::row {
namespace {

Cell intervalOf(const Position& position) {
  return {position[0], position[1]};
}

Cell remainder(Cell from, Int end, Int count) {
  return end == kFromLeft ? Cell{from.row + count, from.column}
                          : Cell{from.row, from.column - count};
}

}  // namespace

RowSolution::RowSolution(std::unique_ptr<RowTable> table, Int reach)
    : table_(std::move(table)), reach_(reach) {}

std::optional<Cell> RowSolution::cellOf(const Position& position) const {
  const Cell cell = intervalOf(position);
  return lengthOf(cell) > 0 ? std::optional(cell) : std::nullopt;
}

Int RowSolution::readsOfMinima(Cell cell) const {
  return 2 * std::max(Int{0}, table_->stepOf(cell) + 1 - table_->size());
}

Option RowSolution::take(Cell from, Int end, Int count) const {
  const Cell rest = remainder(from, end, count);
  return {.move = {end, count},
          .gain = table_->sum(from) - table_->sum(rest),
          .to = lengthOf(rest) > 0 ? std::optional(rest) : std::nullopt};
}

std::vector<Option> RowSolution::options(const Position& position) const {
  const Cell from = intervalOf(position);
  std::vector<Option> result;
  for (const Int end : {kFromLeft, kFromRight}) {
    // Taking everything is one move, whichever end it starts from.
    const Int most = std::min(reach_, lengthOf(from) - (end == kFromRight ? 1 : 0));
    for (Int count = 1; count <= most; ++count) result.push_back(take(from, end, count));
  }
  return result;
}

std::optional<Int> RowSolution::play(Position& position, Move move) const {
  const Cell from = intervalOf(position);
  if (!Range{kFromLeft, kFromRight}.contains(move.kind) || move.second != 0 || move.times != 1 ||
      !Range{1, std::min(reach_, lengthOf(from))}.contains(move.first)) {
    return std::nullopt;
  }
  position = positionAt(remainder(from, move.kind, move.first));
  return take(from, move.kind, move.first).gain;
}

Message RowSolution::describe(const Position& position, Move move) const {
  const char* code = move.kind == kFromLeft ? "row.takeLeft" : "row.takeRight";
  if (move.first == lengthOf(intervalOf(position))) code = "row.takeAll";
  return {code, {{"count", move.first}}};
}

std::optional<Range> RowSolution::collects(const Position& position, Move move) const {
  const Cell from = intervalOf(position);
  const Int first = move.kind == kFromLeft ? from.row - 1 : from.column - move.first;
  return Range{first, first + move.first - 1};
}

// Looks outwards from both ends, so a whole game reads O(n) cells and not O(n^2).
std::optional<Move> RowSolution::bestMove(const Position& position) const {
  const Cell from = intervalOf(position);
  const Int length = lengthOf(from);
  if (length == 0) return std::nullopt;
  const Int value = valueAt(from);
  if (length <= reach_ && value == table_->sum(from)) return Move{kFromLeft, length};
  for (Int count = 1; count <= std::min(reach_, length); ++count) {
    for (const Int end : {kFromLeft, kFromRight}) {
      if (worth(take(from, end, count)) == value) return Move{end, count};
    }
  }
  return std::nullopt;
}

}  // namespace gamedp::row
