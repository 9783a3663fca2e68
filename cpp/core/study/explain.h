#pragma once

#include <optional>
#include <vector>

#include "core/study/sum_working.h"

namespace gamedp {

/// A move with its worth worked out.
struct Term {
  Move move;
  Message description;
  Message working;
  Int worth = 0;
  bool best = false;
  Int count = 1;
  std::optional<Cell> to;
  /// Whether `to` is only the first of several parts.
  bool splits = false;
  bool again = false;
};

struct Explanation {
  Cell cell;
  Layer layer = Layer::margin;
  Position position;
  /// As `Solution::spell` gives them.
  std::vector<std::string> states;
  /// For the player to move.
  Int value = 0;
  /// The position's value in `layer`.
  Int shown = 0;
  /// As `Solution::movesLeft` gives it.
  std::optional<Int> length;
  Message recurrence;
  std::vector<Message> notes;
  std::optional<Message> closedForm;
  /// The working of each ends in `shown`.
  std::vector<Method> methods;
  Int termCount = 0;
  /// The index of the first best term; 0 if none is listed.
  Int firstBest = 0;
  /// Whether the list of terms shows the winning moves even with their worths left out.
  bool revealing = false;
  /// One page of the terms, in the order of the recurrence's loops.
  std::vector<Term> terms;
  /// The cells of this one's sheet that the moves lead to, and those of the best moves. For a sum,
  /// both are those of its winning moves.
  std::vector<Block> sources;
  std::vector<Block> bestSources;
  std::optional<SumWorking> sum;
};

/// Why a position has its value, with terms `first` to `first + count`. Empty once nothing is left.
std::optional<Explanation> explain(const Solution& solution, const Position& position, Layer layer,
                                   Int first, Int count);

}  // namespace gamedp
