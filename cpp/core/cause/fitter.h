#pragma once

// Decides how one array of a program is to be read as a table of the game, if it can be.

#include <optional>
#include <vector>

#include "core/cause/evidence.h"
#include "core/cause/their_table.h"

namespace gamedp::cause {

/// A specimen, with the right table of its last case.
struct Run {
  const Specimen* specimen;
  StateGraph graph;
  Printed printed;
  bool hasSeveralCases = false;
};

struct Ranked {
  TableFit fit;
  bool isCalls = false;
  bool isSums = false;
  double score = 0;
  /// Of its first wrong entry: the place in the fill order, what it holds, and if that is a mark.
  Int step = 0;
  Int held = 0;
  bool isMark = false;
};

/// `array` is one of the first run's. Empty unless one reading of it stands out.
std::optional<Ranked> fitArray(const std::vector<Run>& runs, const TheirArray& array);

}  // namespace gamedp::cause
