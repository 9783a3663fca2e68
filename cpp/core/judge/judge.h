#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/judge/case_reader.h"

namespace gamedp {

/// What the answering of a file has to say, besides the answers.
struct Answering {
  /// On the file, and on how its answers were found.
  std::vector<Message> notices;
  std::vector<Message> remarks;
  std::optional<Message> error;
  /// The wrong solvers are as slow as the programs that they model, so they need this.
  bool withinLimits = true;
};

/// Takes a case's number, the case and its answer. A message that it returns ends the file.
using AnswerTaker = std::function<std::optional<Message>(Int, const Problem&, std::string)>;

/// Answers a file's cases in turn, up to the first that cannot be read or answered. Every right
/// output comes from here. With `joined`, a format of one case a file may hold several, as a test
/// pack does.
Answering answerFile(const Judge& judge, std::string bytes, bool joined, const Progress& progress,
                     const AnswerTaker& take);

struct Judgement {
  /// The judge's exact output for the cases before any error.
  std::string output;
  /// If asked for, a line for each of those cases: its first numbers, a tab, and its answer's
  /// start.
  std::string previews;
  std::vector<Message> notices;
  std::optional<Message> error;
};

Judgement judgeFile(Judge judge, std::string bytes, bool withPreviews = false,
                    const Progress& progress = ignoreProgress, bool joined = false);

/// The case of a file with this 1-based number, if it has one.
std::optional<Problem> findCase(Judge judge, std::string bytes, Int number);

/// An answer as the judge prints it, with no label.
Result<std::string> spell(const Format& format, const Problem& problem, const Answer& answer);

/// What the judge prints before the answer to the case with this number.
std::string labelOf(const Format& format, Int number);

/// All that the judge prints for the case with this number, to its last line break.
std::string outputOf(const Format& format, Int number, const std::string& answer);

/// The start of a case on one line, with its single numbers first.
std::string previewCase(Judge judge, const Problem& problem);

/// An input file that holds these cases.
std::string writeInput(Judge judge, std::span<const Problem> cases);

}  // namespace gamedp
