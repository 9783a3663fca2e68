#pragma once

// What the study bindings take and give, beyond the core's own types.

#include "wasm/boundary.h"

namespace gamedp::wasm {

struct Tabulation {
  Shape shape;
  /// For each layer.
  std::vector<double> colourExtents;
  Cell start;
  Position position;
  std::vector<Int> path;
  Int lineLength = 0;
  bool playable = false;
};

/// A position: the start or a cell, and then some moves.
struct Focus {
  std::optional<Cell> cell;
  std::vector<Move> moves;
};

struct Generated {
  Bytes text;
  std::optional<Message> error;
};

}  // namespace gamedp::wasm
