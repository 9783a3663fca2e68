#pragma once

// What the study bindings take and give, beyond the core's own types.

#include "core/study/explain.h"
#include "core/study/focus.h"
#include "wasm/boundary.h"

namespace gamedp::wasm {

/// A game may have 100,000 hauls, so they cross as one array: first number, last number, turn, and
/// 0 for Alice or 1 for Bob.
template <>
struct Plain<std::vector<Haul>> {
  static val write(const std::vector<Haul>& hauls) {
    std::vector<Int> flat;
    for (const auto& [numbers, turn, player] : hauls)
      flat.insert(flat.end(), {numbers.low, numbers.high, turn, static_cast<Int>(player)});
    return Plain<std::vector<Int>>::write(flat);
  }
  /// Embind wants both directions, but hauls are only ever sent out.
  static std::vector<Haul> read(const val& /*array*/) { return {}; }
};

/// A cell may have 200,000 sources, so they cross as one array: row, column, rows, columns.
template <>
struct Plain<std::vector<Block>> {
  static val write(const std::vector<Block>& blocks) {
    std::vector<Int> flat;
    for (const auto& [corner, rows, columns] : blocks)
      flat.insert(flat.end(), {corner.row, corner.column, rows, columns});
    return Plain<std::vector<Int>>::write(flat);
  }
  static std::vector<Block> read(const val& /*array*/) { return {}; }
};

/// An input as it was read. The page has its text already, so a long problem's box is left empty.
struct Opened {
  Posed problem;
  std::vector<Message> notices;
  std::optional<Message> error;
};

struct PosedQuestion {
  Ask ask = Ask::whoWins;
  Posed problem;
  Cell cell;
};

struct Tabulation {
  Shape shape;
  /// For each layer.
  std::vector<double> colourExtents;
  Cell start;
  bool startsAsSum = false;
  Position position;
  std::vector<std::string> states;
  /// Row, column, row, column...
  std::vector<Int> path;
  std::vector<Haul> hauls;
  Int lineLength = 0;
  bool lineComplete = true;
  bool lineCircles = false;
  bool playable = false;
};

/// An explanation with what is known of the position that it is about.
struct Inspection {
  Explanation explanation;
  bool standsIn = false;
};

struct Generated {
  Bytes text;
  std::optional<Message> error;
};

/// Null unless the study is open and has a table.
const Solution* solutionOfStudy(int id);

}  // namespace gamedp::wasm
