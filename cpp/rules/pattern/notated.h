#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rules/notation/syntax.h"

namespace gamedp::pattern {

/// A problem with its game's rules, which name its numbers and its states even if the game is built
/// in. The rules have lost their formula: a pattern must come from the moves alone.
struct Notated {
  std::shared_ptr<const rules::Rules> rules;
  bool hadFormula = false;
  /// The text that a new formula is written under.
  std::string otherLines;
  Problem problem;

  /// Whether the rules name one by one the numbers that the game holds as a list.
  [[nodiscard]] bool namesEachNumber() const;
  /// The numbers of this problem, or of one like it, as the rules' inputs.
  [[nodiscard]] std::vector<std::vector<Int>> inputsOf(const Problem& like) const;
};

Result<Notated> notate(const std::string& text, Problem problem);

}  // namespace gamedp::pattern
