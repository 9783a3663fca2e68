#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/facts.h"

namespace gamedp {

/// Makes cases that keep some limits, and all that the game's judge promises. Nothing is solved.
class Draws {
 public:
  Draws(const Facts& facts, const Recipe& limits) : facts_(facts), limits_(limits) {}

  [[nodiscard]] const Facts& facts() const { return facts_; }
  [[nodiscard]] const Recipe& limits() const { return limits_; }
  /// The most that any length can be; 1 in a game with no list.
  [[nodiscard]] Int fullLength() const;

  /// Makes a case keep the judge's promises, and says whether it then is valid.
  bool mend(Problem& problem) const;

  /// Every case of the shortest lengths, over as many values as the budget allows.
  [[nodiscard]] std::vector<Problem> tiny(Int budget) const;
  /// A case with no length past `longest`, over the `size` values that are nearest to 0.
  std::optional<Problem> small(Int longest, Int size, Random& random) const;
  /// The same with every length as near to `length` as it can be.
  std::optional<Problem> ofLength(Int length, Int size, Random& random) const;

  /// Given a list's place among the lists, an item's place in it, and the list's length and limits.
  using ItemAt = std::function<Int(int list, Int place, Int count, Range values)>;
  /// A case of that length whose lists hold these items, and whose other numbers are the highest.
  /// It has not been mended.
  [[nodiscard]] Problem filled(Int length, const ItemAt& itemAt) const;

  /// Cases of nothing but the lowest or the highest value, short and at full length.
  [[nodiscard]] std::vector<Problem> flat() const;

 private:
  [[nodiscard]] Recipe withLength(Recipe recipe, Int length) const;
  std::optional<Problem> drawn(const Recipe& recipe, Random& random) const;

  const Facts& facts_;
  const Recipe& limits_;
};

/// As a `size`: every value that the limits allow.
inline constexpr Int kAnySize = 0;

/// The `size` numbers of a range that are nearest to 0.
Range nearZero(Range range, Int size);

}  // namespace gamedp
