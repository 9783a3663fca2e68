#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table.h"

namespace gamedp {

/// How printed lines map to cells: a line a row; the same with each line starting at the row's
/// first cell; a line a column; or all entries in fill order.
enum class Layout : std::uint8_t { square, triangular, transposed, list };

struct Convention {
  Layer layer = Layer::margin;
  Layout layout = Layout::square;
  /// Lines above the table, and entries before each line, such as index 0 of a 1-based array or a
  /// label. -1 means that the table's first row or column was left out.
  int extraLines = 0;
  int extraEntries = 0;
};

struct TableCheck {
  std::optional<Message> error;
  std::vector<Message> notices;
  Convention convention;
  Int compared = 0;
  /// Row, column, their value; row, column, their value...
  std::vector<Int> differences;
  /// The first wrong cell in fill order. All that it depends on is right, so the bug shows here.
  std::optional<Cell> earliest;
};

/// Compares a printed table with the right one, under the convention that fits best if none is
/// given.
TableCheck checkTable(const Table& table, std::string bytes, std::optional<Convention> convention);

}  // namespace gamedp
