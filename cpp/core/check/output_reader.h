#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/facts.h"
#include "core/message.h"

namespace gamedp {

/// How the lines of an output fit the cases of its input.
enum class Fit : std::uint8_t {
  /// Each case has an answer, or has none because lines are missing.
  byCase,
  empty,
  /// Some cases have no answer, and some lines could not be read as one.
  unreadable,
  /// There are more answers than cases, so which are the real ones is a guess.
  surplus,
  /// There are far more answers than cases.
  otherInput,
  endless,
  /// The outputs of several runs stand on one line, and could be parted.
  ranTogether,
  /// The same, or one run printed and the others did not: nothing tells which.
  unparted,
};

/// A program's output, with what it meant told apart from how it printed it.
struct Output {
  /// For each case, the answer as the judge would spell it; empty if there is none.
  std::vector<std::string> answers;
  /// Faults of presentation, which a judge rejects too. Each kind once.
  std::vector<Message> faults;
  std::vector<Message> notices;
  Fit fit = Fit::byCase;
  /// How many lines that are not blank were read, and how many of those are no answer.
  Int lines = 0;
  Int unread = 0;
};

/// Explains an output that differs from the right one, and never decides whether it does.
/// `expected` shows what answers look like, and which line is extra or missing when the count is
/// off.
Output readOutput(const Format& format, std::string text, std::span<const std::string> expected);

}  // namespace gamedp
