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
  [[nodiscard]] Int entriesSet() const { return set_.all; }
  /// Whether nearly every entry is right or follows from the program's own.
  [[nodiscard]] bool explainsEntries() const { return set_.isNearlyAll(); }
  /// Whether one slip would do: either the first values are right, or all later ones follow.
  [[nodiscard]] bool needsOneSlip() const { return isRooted() || later_.isNearlyAll(); }
  /// Whether all that was printed could have come from the start's entry.
  [[nodiscard]] bool explainsAnswers() const { return contradictions_ == 0; }
  /// Whether the entries are only sums of gains, which a right program may keep beside its table.
  [[nodiscard]] bool isSums() const { return pots_ == set_.all; }
  /// Whether several answers were exactly the start's entry.
  [[nodiscard]] bool isAnchored() const { return exactAnchors_ >= 2; }
  /// Whether a reading this rare is too good to be an accident.
  [[nodiscard]] bool convinces(double rarity) const;

 private:
  /// Of entries that were set.
  struct Tally {
    Int all = 0;
    Int explained = 0;

    void add(bool isExplained) {
      ++all;
      explained += isExplained ? 1 : 0;
    }
    [[nodiscard]] bool isNearlyAll() const { return all > 0 && 10 * explained >= 9 * all; }
  };

  void addAnchor(Anchor anchor);
  [[nodiscard]] bool isRooted() const { return roots_.all >= 3 && roots_.isNearlyAll(); }

  bool isPossible_ = true;
  double score_ = 0;
  /// The matches beyond what chance would give, and the variance of those that it would.
  double surplus_ = 0;
  double variance_ = 0;
  Tally set_;
  Tally roots_;
  Tally later_;
  /// The entries that are only a sum of gains.
  Int pots_ = 0;
  Int exactAnchors_ = 0;
  Int contradictions_ = 0;
};

}  // namespace gamedp::cause
