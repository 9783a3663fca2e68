#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/input.h"
#include "core/result.h"

namespace gamedp {

/// How a judge's file says where its cases end.
enum class Framing : std::uint8_t { untilZero, counted, untilEnd, single };

/// One item of a case in a judge's file.
struct Field {
  /// The index of one of the game's inputs.
  std::size_t input = 0;
  /// Whether this is the length of an open list rather than its numbers. An open list with neither
  /// a count before it nor a fixed one in the limits is one bracketed list, or one line.
  bool isCount = false;
  /// Single numbers are written side by side, unless one ends its line. A list has its own lines.
  bool endsLine = false;
  /// Whether a list is written as `[1,2,3]`.
  bool bracketed = false;
};

/// What is known of a judge's real files that its statement does not say.
struct Leniency {
  /// Words why the judge may accept a program that fails only on such cases.
  std::string code;
  /// Whether a case goes further than the real files are known to.
  std::function<bool(const Problem&)> goesFurther;
};

/// A game's input and output as one judge poses them.
struct Format {
  /// Empty for an engine by itself, which no judge poses.
  std::string id;
  Framing framing = Framing::single;
  /// The numbers that stand in place of a case at the end of an `untilZero` file.
  std::vector<Int> closing{0};
  /// The limits on the number of cases, if the statement has any.
  std::optional<Range> cases;
  /// A case, in order. An input with no field always has the lowest value of its limits.
  std::vector<Field> fields;
  /// What the statement promises; going past it is only a notice. Where the statement is silent,
  /// these are the input's own bounds.
  Recipe limits;
  /// What test packs keep to, if that is less than the limits.
  std::optional<Recipe> tests;
  /// Bounds under which sums pass 32 bits, if the statement does not rule that out.
  std::optional<Recipe> overflowing;
  /// Printed before each answer, with the case's number for `{case}`.
  std::string label;
  /// The words that an answer can be, if it is not numeric: those for a win, a loss and a draw
  /// first.
  std::vector<std::string> words;
  /// Writes an answer that has no text of its own. If null, that is a word or else the value.
  std::function<Result<std::string>(const Problem&, const Answer&)> spell;
  /// Whether an answer is a run of `words`, such as a letter for every heap.
  bool isSeries = false;
  /// Enforces what the statement promises beyond `limits`, such as distinct numbers. May be null.
  std::function<void(Problem&)> tidy;
  /// Turns drawn numbers into the words, rows and graphs that the inputs are; a graph gets no loop
  /// and no edge twice. Unlike `tidy`, it is also used where a link carries the seed. May be null.
  std::function<void(Problem&)> arrange;
  std::string sample;
  /// What the judge's files have that a program which reads whole lines can trip over: a blank line
  /// before each case, and lists that go on over lines of this many numbers.
  bool blankBeforeCase = false;
  std::optional<Int> numbersPerLine;
  std::optional<Leniency> leniency;
  /// Whether all cases of a file must be broken into lines alike, since the original judge's files
  /// have another layout and may fit this one by chance.
  bool isUniform = false;
  /// Whether an answer is any number of lines, each with its own line break.
  bool printsLines = false;

  /// Brings a case that was drawn or shrunk as near to the statement as can be.
  void mend(Problem& problem) const {
    if (arrange) arrange(problem);
    if (tidy && (!arrange || !problem.inputs.empty())) tidy(problem);
  }
};

}  // namespace gamedp
