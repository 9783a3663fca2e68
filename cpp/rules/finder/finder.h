#pragma once

#include "rules/finder/spelling.h"
#include "rules/pattern/sweep.h"

namespace gamedp::finder {

/// A name that a formula uses, for the page to explain.
struct Explained {
  std::string name;
  Phrase means;
};

/// A formula that fits every position that was tried. Nothing has been proved.
struct Formula {
  /// Lines to add to the rules; the same as a guess is typed; and the whole rules with them.
  std::string lines;
  std::string guess;
  std::string rules;
  bool isOfStart = false;
  /// What it assumes of the input, in the notation. Empty if nothing.
  std::string condition;
  Phrase words;
  /// The numbers that its lines name, and the features of a list that it reads directly.
  std::vector<Explained> names;
  std::vector<Phrase> features;
  std::string cpp;
  std::string python;
};

/// One or two numbers that decide the value of every state that was tried.
struct SuggestedSummary {
  std::vector<Explained> names;
  std::string lines;
  std::string rules;
  Int positions = 0;
};

struct Found {
  std::optional<Formula> formula;
  std::optional<SuggestedSummary> summary;
  /// Those that the formula fits; or with none, the most that any search had.
  Int positions = 0;
  /// How many of them were from the larger tables.
  Int fresh = 0;
  /// How many terms were worked out, and the numbers that they were made of.
  Int terms = 0;
  std::vector<Phrase> tried;
  /// Why the first case that met an error in the rules was left out.
  std::optional<Message> leftOut;
  std::optional<Message> error;
};

/// Looks for a formula for every state of a game, from its moves alone, and failing that for one
/// about its start. If the problem of `notated` `isGiven`, the formula may be only for its moves.
Found findFormula(const pattern::Notated& notated, bool isGiven, const Progress& progress);

/// Looks for a formula in the swept inputs.
Found findFormula(const pattern::Sweep& sweep, const Progress& progress);

}  // namespace gamedp::finder
