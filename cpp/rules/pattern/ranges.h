#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game.h"
#include "rules/pattern/notated.h"

namespace gamedp::pattern {

/// One number or list of a problem, and the values that it is to take.
struct Swept {
  /// As the rules would write it: `n` or `a[2]`.
  std::string name;
  /// The slot of its input in the rules, and its place in the game's own problem.
  int slot = 0;
  std::size_t input = 0;
  std::size_t item = 0;
  /// For a list, that of its items.
  Range range;
  /// Set for a list, with the input that states its length, if one does.
  std::optional<Range> lengths;
  std::optional<std::size_t> lengthInput;
  /// Whether lists that differ only in order are the same game.
  bool ignoresOrder = false;
};

/// What a problem offers to sweep.
struct Sweepable {
  /// The first few numbers, and ranges for its first list; empty if it has none that can vary.
  std::vector<std::string> names;
  std::string lists;
  /// Ranges to begin with; empty if there is nothing to sweep.
  std::string preset;
  /// Whether a sweep shows more than the input's own table.
  bool preferred = false;
};

Sweepable sweepableIn(const Game& game, const Notated& notated);

/// Reads such as "n in 0..40, a[2] in 1..9" or "a in lists(1..4, 1..6)".
Result<std::vector<Swept>> readRanges(const Game& game, const Notated& notated, std::string text);

/// The swept numbers or the list of every cell, from the smallest up.
Result<std::vector<std::vector<Int>>> everyChoice(const std::vector<Swept>& swept);

}  // namespace gamedp::pattern
