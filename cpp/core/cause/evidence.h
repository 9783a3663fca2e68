#pragma once

// How well a reading explains an array. A wrong table has few right values, so this also counts
// entries that follow from the program's own, which entries were set, and what was printed.

#include <optional>

#include "core/cause/placement.h"

namespace gamedp::cause {

/// What a run printed for its last case.
struct Printed {
  bool isRight = false;
  /// Its number and the right one, if the answer is a number.
  std::optional<Int> number;
  Int rightNumber = 0;
  /// Whether the answer tells of more states than the start.
  bool isSeries = false;
};

enum class Anchor : std::uint8_t { unknown, contradicted, compatible, exact };

/// Whether the answer was read from the start's entry.
Anchor anchorOf(const Placement& placement, const Meaning& meaning, const Printed& printed);

/// Adds up over the runs of one program.
class Evidence {
 public:
  /// `mark` is what the array holds where it was never set.
  void add(const Placement& placement, const Meaning& meaning, const Printed& printed,
           std::optional<Int> mark);

  /// False once two states of different values share an entry.
  [[nodiscard]] bool isPossible() const { return isPossible_; }
  /// For choosing between readings.
  [[nodiscard]] double score() const { return score_; }
  /// Whether nearly every entry is right or follows from the program's own.
  [[nodiscard]] bool explainsEntries() const { return 10 * explained_ >= 9 * set_; }
  /// Whether all that was printed could have come from the start's entry.
  [[nodiscard]] bool explainsAnswers() const { return contradictions_ == 0; }
  /// Whether a reading this rare is too good to be an accident.
  [[nodiscard]] bool convinces(double rarity) const;

 private:
  void addAnchor(Anchor anchor);

  bool isPossible_ = true;
  double score_ = 0;
  /// The matches beyond what chance would give, and the variance of those that it would.
  double surplus_ = 0;
  double variance_ = 0;
  /// Counts of entries that were set: all, those explained, and those that are only a sum of gains.
  Int set_ = 0;
  Int explained_ = 0;
  Int pots_ = 0;
  Int exactAnchors_ = 0;
  Int contradictions_ = 0;
};

}  // namespace gamedp::cause
