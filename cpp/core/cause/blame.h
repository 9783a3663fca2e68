#pragma once

#include "core/cause/their_table.h"

namespace gamedp::cause {

/// What is known of an array's unset entries, which hold a mark that may also be a wrong value.
struct Marks {
  std::optional<Int> mark;
  /// Whether the start's entry is a value even if it equals the mark, for each player to move.
  std::array<bool, 2> isStartSet{};
  /// Whether entries that the answer does not rest on may be left from an earlier case.
  bool hasLeftovers = false;
};

/// Compares a placed array with the table, and follows the fault down from the start.
TableFit blame(const Placement& placement, const Meaning& meaning, const Marks& marks);

}  // namespace gamedp::cause
