#pragma once

#include <optional>
#include <vector>

#include "rules/pattern/sweep.h"

namespace gamedp::pattern {

/// What can be said of a table without a guess.
struct Findings {
  /// The names of a cell's numbers.
  std::vector<std::string> variables;
  /// How many cells were looked at, and whether the table has no others.
  Int cells = 0;
  bool whole = true;
  /// The smallest of the cells in which the mover loses, and how many there are.
  std::vector<Cell> losing;
  Int losingCount = 0;
  /// These two are only for a table of one variable.
  std::optional<Period> period;
  std::optional<Wrap> wrap;
  /// The shape to draw: the table's own unless it is wrapped anew.
  Shape shape;
  double colourExtent = 1;
};

Findings findPattern(const Notated& notated, const Table& table, Layer layer);
Findings findPattern(const Sweep& sweep);

}  // namespace gamedp::pattern
