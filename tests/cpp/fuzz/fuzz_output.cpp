// Reads the text as a program's output. An input may stand above it, ended by a line "===";
// otherwise the input is the format's sample.

#include <cctype>
#include <iterator>
#include <sstream>

#include "core/check/diagnosis.h"
#include "core/check/output_reader.h"
#include "core/check/token_match.h"
#include "core/judge/judge.h"
#include "harness.h"

namespace gamedp::fuzz {
namespace {

bool isQuickFile(Judge judge, const std::string& input) {
  CaseReader reader(judge, input, true);
  for (Problem problem; reader.next(problem);) {
    if (!isQuick(judge.game, problem)) return false;
  }
  // Rules can fail on a case that is outside their limits.
  return !reader.error() && !judgeFile(judge, input, false, ignoreProgress, true).error;
}

using Tokens = std::vector<std::string>;

Tokens tokensOf(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Knows the right output only as the judge's text, and shares no code with the comparison.
class Oracle {
 public:
  Oracle(const Judge& judge, const std::string& input)
      : right_(judgeFile(judge, input, false, ignoreProgress, true).output),
        isRunEach_(judge.format.framing == Framing::single) {}

  void check(std::string text, bool passed) const {
    if (tokensOf(text) == tokensOf(right_)) require(passed, "the right tokens pass");
    if (text.starts_with("\uFEFF")) text.erase(0, 3);
    if (isRight(text)) require(passed, "a byte-order mark and runs that ran together pass");
    if (passed) require(isRightInsideWrapping(text), "only the right tokens pass");
  }

 private:
  /// Between separate runs, a token may end where a line of the right output does.
  [[nodiscard]] bool isRight(const std::string& text) const {
    std::string got;
    for (const std::string& token : tokensOf(text)) got += token + ' ';
    std::istringstream lines(right_);
    std::size_t at = 0;
    for (std::string line; std::getline(lines, line);) {
      std::string wanted;
      for (const std::string& token : tokensOf(line)) wanted += token + ' ';
      if (got.compare(at, wanted.size(), wanted) != 0 && isRunEach_) wanted.pop_back();
      if (got.compare(at, wanted.size(), wanted) != 0) return false;
      at += wanted.size();
    }
    return at == got.size();
  }

  /// Up to two lines above and one below may be a fence or a title.
  [[nodiscard]] bool isRightInsideWrapping(const std::string& text) const {
    Tokens lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
      if (!tokensOf(line).empty()) lines.push_back(line);
    }
    bool isFenced = false;
    for (std::size_t above = 0; above <= 2 && above <= lines.size(); ++above) {
      std::string inside;
      for (std::size_t line = above; line < lines.size(); ++line) inside += lines[line] + '\n';
      if (isRight(inside)) return true;
      if (above == lines.size()) break;
      if (!isFenced && tokensOf(lines[above])[0].starts_with("```")) {
        if (above + 1 == lines.size() || tokensOf(lines.back()) != Tokens{"```"}) break;
        isFenced = true;
        lines.pop_back();
      } else if (!namesOutput(lines[above])) {
        break;
      }
    }
    return false;
  }

  static bool namesOutput(std::string line) {
    for (char& letter : line)
      letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    for (const char* word : {"output", "expected", "stdout", "输出", "预期结果"}) {
      if (line.find(word) != std::string::npos) return true;
    }
    return false;
  }

  std::string right_;
  bool isRunEach_;
};

void checkDiagnosis(const Diagnosis& diagnosis) {
  require(diagnosis.passed == (diagnosis.finding == Finding::passed), "the finding is the verdict");
  require(diagnosis.finding != Finding::presentation || !diagnosis.presentation.empty(),
          "a fault of presentation is named");
  require(diagnosis.first.has_value() == diagnosis.smallest.has_value(),
          "a first wrong case implies a smallest");
  require(diagnosis.first.has_value() == (!diagnosis.suspects.empty() || diagnosis.unexplained),
          "wrong values, and only they, get a suspect or a reason for none");
  if (diagnosis.first) requirePrintable(diagnosis.first->got);
}

void checkOutput(const Trial& trial) {
  constexpr std::string_view kRule = "===\n";
  std::string_view text = trial.text;
  const bool hasInput = text.find(kRule) != std::string_view::npos;
  const std::string input(hasInput ? cut(text, kRule) : trial.judge.format.sample);
  if (!isQuickFile(trial.judge, input)) return;

  const AnswerKey key = makeKey(trial.judge, input);
  const Oracle oracle(trial.judge, input);
  const TokenMatch match = matchTokens(trial.judge.format, text, key.answers);
  oracle.check(std::string(text), !match.difference);
  requireSound(match.difference);
  requireSound(match.notices);

  const Output output = readOutput(trial.judge.format, std::string(text), key.answers);
  requireSound(output.faults);
  requireSound(output.notices);
  require(output.answers.size() == key.answers.size(), "every case has a slot");
  require(output.fit != Fit::unreadable || output.unread > 0,
          "an unreadable output has a line that is");

  // The wrong solvers cost thousands of times what reading does, so few trials go on to them.
  if (checksum(trial.judge.format.id + trial.setting + trial.text) % 1021 != 0) return;
  const Diagnosis diagnosis = diagnose(trial.judge, input, std::string(text));
  if (!diagnosis.error) oracle.check(std::string(text), diagnosis.passed);
  checkDiagnosis(diagnosis);
}

}  // namespace
}  // namespace gamedp::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gamedp::fuzz::checkOutput(gamedp::fuzz::readTrial(data, size));
  return 0;
}
