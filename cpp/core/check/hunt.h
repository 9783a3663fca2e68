#pragma once

#include <optional>
#include <vector>

#include "core/check/draws.h"
#include "core/game.h"

namespace gamedp {

/// Searches for the cases that random draws miss, by asking the game what its tries are worth. It
/// knows no game. Each search stops after a fixed effort, so a seed gives the same cases
/// everywhere.
class Hunt {
 public:
  Hunt(const Game& game, const Draws& draws, Random& random)
      : draws_(draws), random_(random), answerer_(game.answererForFile()) {}

  /// A case of this length for each outcome, the lost one first. Its numbers are small where they
  /// must be. Any slip in a sum's Grundy values turns a lost case into a won one.
  std::vector<Problem> everyOutcome(Int length);
  /// A case with the same outcome, and numbers as large as they can be made.
  Problem grown(Problem problem);
  /// Two cases that differ in their last item alone, and in their outcome, so that a program which
  /// cuts the list short fails one. They are sought among changes to these.
  std::vector<Problem> twins(const std::vector<Problem>& longest);
  /// In a game of a few numbers: cases of each outcome with one number near its highest.
  std::vector<Problem> highOutcomes();
  /// In a game of a few numbers: pairs of neighbours with different outcomes, at every scale.
  std::vector<Problem> borders();
  /// In a game of one number: the largest that have the rarer outcome, of the first many.
  std::vector<Problem> rarities();
  /// In a scored game: lists whose every tail is worth 0, or -1, which a memo may take for its
  /// mark.
  std::vector<Problem> levelLists();
  /// In a scored game: the longest lists with the highest and the lowest margins, which outgrow a
  /// small "infinity"; and, if only the winner is printed, lists in which such a lead is lost
  /// again.
  std::vector<Problem> steepLists();

 private:
  /// The lowest and highest values in turn, as the bits of a period choose them. In a case of two
  /// lists, the next bit says whether the second has the opposite values.
  struct Pattern {
    int period = 1;
    unsigned bits = 0;
  };

  void beginSearch();
  /// Empty if the game cannot tell, or the search has used up its effort.
  std::optional<Int> worthOf(const Problem& problem);
  std::optional<Int> outcomeOf(const Problem& problem);
  [[nodiscard]] Problem patterned(Int length, Pattern head, Int split, Pattern tail) const;
  std::optional<Problem> lowestShortList();
  std::vector<Problem> swings(const std::vector<Pattern>& patterns, Int shortLength, Pattern tail);

  const Draws& draws_;
  Random& random_;
  Answerer answerer_;
  Int effortLeft_ = 0;
  bool isOutOfReach_ = false;
};

}  // namespace gamedp
