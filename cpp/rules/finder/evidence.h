#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/finder/term.h"

namespace gamedp::finder {

/// A number that can be read off a position.
struct Feature {
  Term term;
  /// How reluctant a person is to write it.
  int cost = 1;
};

/// A solved position.
struct Row {
  std::vector<Int> features;
  Int value = 0;
  /// Whether it is from the larger tables.
  bool isFresh = false;
};

/// What a formula must give, and what it may be made of.
struct Evidence {
  std::vector<Feature> features;
  /// No two are alike. The smallest come first, and the fresh ones last.
  std::vector<Row> rows;
  /// Whether the values are only 1 for a win and 0 for a loss.
  bool isOutcome = false;

  /// Puts the rows in order and drops repeats. False if two differ only in their values.
  bool settle();
  /// How many rows a search may look at: the smaller half of those that are not fresh.
  [[nodiscard]] std::size_t searched() const;
  /// The same positions as these terms of the columns see them. Empty if that is too little to
  /// decide the values.
  [[nodiscard]] std::optional<Evidence> seenThrough(std::span<const Term> terms) const;
};

}  // namespace gamedp::finder
