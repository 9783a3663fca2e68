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
  /// These are only for a table of one variable.
  std::optional<Period> period;
  std::optional<Wrap> wrap;
  /// Its longest run of values with no gap, and the state that this starts from.
  std::vector<Int> sequence;
  Int sequenceStart = 0;
  /// The shape to draw: the table's own unless it is wrapped anew.
  Shape shape;
  double colourExtent = 1;
};

/// `width` is that of a row of one variable, or 0 for one that suits its period.
Findings findPattern(const Notated& notated, const Table& table, Layer layer, Int width = 0);
Findings findPattern(const Sweep& sweep, Int width = 0);

}  // namespace gamedp::pattern
