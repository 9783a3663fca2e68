#pragma once

#include <optional>
#include <string>

#include "rules/notation/syntax.h"

namespace gamedp::pattern {

// A guess that reads other cells is tested as calls of these two functions, whose names are as long
// as those that were typed, so that every word stays in its column.
inline constexpr std::string_view kReadsValue = "Value";
inline constexpr std::string_view kReadsGrundy = "grundy";

/// A guess as it is typed: any `let` and `summary` lines, and then a formula with any `if`.
class GuessText {
 public:
  GuessText(const rules::Rules& rules, const std::string& typed);

  [[nodiscard]] bool readsCells() const { return readsCells_; }
  [[nodiscard]] bool readsGrundy() const { return readsGrundy_; }

  /// The rules with the guess as their formula, in which other cells are still to be read.
  [[nodiscard]] std::string forTesting() const;
  /// Where a place in that text is in the guess, if it is there.
  [[nodiscard]] std::optional<Place> placeOf(std::optional<Place> place) const;

  /// The lines that make it the rules' formula, given its two parts. One that reads other cells
  /// becomes a function that calls itself.
  [[nodiscard]] std::string forKeeping(std::string_view formula, std::string_view condition,
                                       bool isOfStart) const;

 private:
  [[nodiscard]] std::string withCallsOf(const std::string& name, std::string_view formula) const;

  const rules::Rules& rules_;
  /// Such as "(l, r)".
  std::string parameters_;
  /// With an empty line for each that the rules have already, so that the others keep their places.
  std::string definitions_;
  std::string newDefinitions_;
  std::string formula_;
  bool readsCells_ = false;
  bool readsGrundy_ = false;
};

}  // namespace gamedp::pattern
