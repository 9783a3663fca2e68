#include "core/check/output_reader.h"

#include <algorithm>
#include <utility>

#include "core/judge/judge.h"
#include "core/text/scanner.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

struct Line {
  Int number = 0;
  /// With Unicode twins replaced and no outer spaces.
  std::string text;
  /// The size of a leading label such as "Case #1: ", and the number in it.
  std::size_t labelSize = 0;
  std::optional<Int> caseNumber;
  /// What follows the label, as the judge would spell it.
  std::string answer;
  /// Whether it has as many words as an answer, and whether a label or those words say it is one.
  bool shapedLikeAnswer = false;
  bool looksLikeAnswer = false;
};

void readLabel(Line& line) {
  if (lowerCase(line.text.substr(0, 4)) != "case") return;
  const std::size_t digits = line.text.find_first_not_of(" #", 4);
  if (digits == std::string::npos || !isDigit(line.text[digits])) return;
  const std::size_t end =
      std::min(line.text.size(), line.text.find_first_not_of("0123456789", digits));
  line.caseNumber = parseNumber(std::string_view(line.text).substr(digits, end - digits)).value;
  line.labelSize = std::min(line.text.size(), line.text.find_first_not_of(" :", end));
}

/// A word in the judge's spelling, if it is one of the format's words or a series of them.
std::optional<std::string> respell(const Format& format, const Token& token) {
  if (format.words.empty()) {
    if (token.number.kind == NumberKind::integer) return std::to_string(token.number.value);
    if (token.number.kind == NumberKind::notANumber) return std::nullopt;
    return std::string(token.text);
  }
  std::vector<std::string> lowerWords;
  for (const std::string& word : format.words) lowerWords.push_back(lowerCase(word));
  std::string spelled = lowerCase(token.text);
  for (std::size_t done = 0; done < spelled.size();) {
    const std::string_view rest = std::string_view(spelled).substr(done);
    const auto found =
        std::find_if(lowerWords.begin(), lowerWords.end(),
                     [rest](const std::string& word) { return rest.starts_with(word); });
    if (found == lowerWords.end()) return std::nullopt;
    for (const char letter : format.words[found - lowerWords.begin()]) spelled[done++] = letter;
  }
  return spelled;
}

Line readLine(const Format& format, Int number, std::string_view text, Int wordsPerAnswer) {
  Line line{number, std::string(text)};
  readLabel(line);
  Scanner scanner(text.substr(line.labelSize));
  Int words = 0;
  bool known = true;
  while (const Token token = scanner.next()) {
    const std::optional<std::string> word = respell(format, token);
    if (words++ > 0) line.answer += ' ';
    line.answer += word.value_or(std::string(token.text));
    known = known && word;
  }
  line.shapedLikeAnswer = words == wordsPerAnswer;
  line.looksLikeAnswer = line.shapedLikeAnswer && (known || line.caseNumber);
  return line;
}

class Reader {
 public:
  Reader(const Format& format, std::span<const std::string> expected)
      : format_(format),
        expected_(expected),
        wordsPerAnswer_(
            expected.empty() ? 1 : 1 + std::count(expected[0].begin(), expected[0].end(), ' ')) {}

  Output read(std::string_view text) {
    output_.answers.resize(expected_.size());
    readLines(text);
    splitRunTogether();
    const bool labelled = std::any_of(lines_.begin(), lines_.end(), [](const Line& line) {
      return line.looksLikeAnswer && line.caseNumber;
    });
    // With a line for each case, a word such as "Alice" for "YES" is an answer and no debug print.
    const bool lineForEach = lines_.size() == expected_.size();
    keepLines([&](const Line& line) {
      if (labelled) return line.looksLikeAnswer && line.caseNumber.has_value();
      return lineForEach ? line.shapedLikeAnswer : line.looksLikeAnswer;
    });
    if (lines_.size() > expected_.size()) dropExtraLines();
    assign();
    return std::move(output_);
  }

 private:
  void readLines(std::string_view text) {
    // A program that misses the end of its input prints until it is stopped.
    constexpr std::size_t kMostExtraLines = 200'000;
    Int number = 0;
    while (!text.empty() && lines_.size() < expected_.size() + kMostExtraLines) {
      const std::string ascii = plain(takeLine(text));
      const std::string_view line = trim(ascii);
      ++number;
      if (line.empty()) continue;
      // Unlike in an input, other words above the answers are a debug print.
      const std::string lower = lines_.empty() ? lowerCase(line) : "";
      if (lower.find("output") != std::string::npos || lower.find("输出") != std::string::npos) {
        addOnce(output_.notices,
                {"read.heading", {{"token", excerpt(line)}}, Place{static_cast<int>(number), 1}});
        continue;
      }
      if (!lines_.empty() && lines_.back().number + 1 < number) {
        addOnce(output_.notices, {"check.blankLine", {{"line", number - 1}}});
      }
      lines_.push_back(readLine(format_, number, line, wordsPerAnswer_));
    }
  }

  /// A program that forgets its line breaks prints one line with all the answers.
  void splitRunTogether() {
    if (lines_.size() != 1 || expected_.size() < 2) return;
    const Line whole = lines_.front();
    const std::string lower = lowerCase(whole.text);
    std::vector<std::size_t> starts;
    if (whole.caseNumber) {
      for (std::size_t at = 0; at != std::string::npos; at = lower.find("case", at + 1))
        starts.push_back(at);
    } else {
      Scanner scanner(whole.text);
      for (Int word = 0; const Token token = scanner.next(); ++word) {
        if (word % wordsPerAnswer_ == 0) starts.push_back(token.text.data() - whole.text.data());
      }
    }
    if (starts.size() != expected_.size()) return;
    starts.push_back(whole.text.size());
    lines_.clear();
    for (std::size_t index = 0; index < expected_.size(); ++index) {
      const auto piece =
          std::string_view(whole.text).substr(starts[index], starts[index + 1] - starts[index]);
      lines_.push_back(readLine(format_, whole.number, trim(piece), wordsPerAnswer_));
    }
    addOnce(output_.faults, {"check.oneLine"});
  }

  template <class Keep>
  void keepLines(Keep keep) {
    std::vector<Line> kept;
    for (Line& line : lines_) {
      if (keep(line)) {
        kept.push_back(std::move(line));
      } else {
        addOnce(output_.faults,
                {"check.extraLine", {{"line", line.number}, {"got", excerpt(line.text)}}});
      }
    }
    lines_ = std::move(kept);
  }

  /// If the right answers are all there in order, the rest is extra; otherwise the last lines are.
  void dropExtraLines() {
    std::size_t found = 0;
    const auto isNextAnswer = [&](const Line& line) {
      const bool next = found < expected_.size() && line.answer == expected_[found];
      found += next ? 1 : 0;
      return next;
    };
    std::for_each(lines_.begin(), lines_.end(), isNextAnswer);
    const bool allThere = std::exchange(found, 0) == expected_.size();
    keepLines([&](const Line& line) {
      return allThere ? isNextAnswer(line) : found++ < expected_.size();
    });
  }

  /// The case that has no line, if skipping just that one makes all the other lines right.
  [[nodiscard]] std::size_t skippedCase() const {
    if (lines_.size() + 1 != expected_.size()) return expected_.size();
    std::size_t gap = 0;
    while (gap < lines_.size() && lines_[gap].answer == expected_[gap]) ++gap;
    for (std::size_t index = gap; index < lines_.size(); ++index) {
      if (lines_[index].answer != expected_[index + 1]) return expected_.size();
    }
    return gap;
  }

  /// Whether lines are missing and the labels say which.
  [[nodiscard]] bool labelsPlaceLines() const {
    Int previous = 0;
    for (const Line& line : lines_) {
      const Int number = line.caseNumber.value_or(0);
      if (number <= previous || number > std::ssize(expected_)) return false;
      previous = number;
    }
    return true;
  }

  void assign() {
    const bool byLabel = labelsPlaceLines();
    const std::size_t gap = skippedCase();
    for (std::size_t order = 0; order < lines_.size(); ++order) {
      const Line& line = lines_[order];
      const std::size_t index =
          byLabel ? line.caseNumber.value_or(1) - 1 : order + (order >= gap ? 1 : 0);
      output_.answers[index] = line.answer;
      checkSpelling(line, static_cast<Int>(index) + 1);
    }
    const auto& answers = output_.answers;
    const auto missing = std::find(answers.begin(), answers.end(), "");
    if (missing == answers.end()) return;
    addOnce(output_.faults, {"check.missingLine",
                             {{"case", missing - answers.begin() + 1},
                              {"count", std::count(missing, answers.end(), "")}}});
  }

  void checkSpelling(const Line& line, Int number) {
    const std::string label = labelOf(format_, number);
    const std::string wanted = label + line.answer;
    if (line.text == wanted) return;
    const char* code = "check.spelling";
    if (lowerCase(line.text) == lowerCase(wanted)) {
      code = "check.letterCase";
    } else if (!label.empty() && line.caseNumber.value_or(number) != number) {
      const bool fromZero = lines_.front().caseNumber == 0 && line.caseNumber == number - 1;
      code = fromZero ? "check.fromZero" : "check.numbering";
    } else if (line.text.substr(0, line.labelSize) != label) {
      code = "check.label";
    }
    addOnce(output_.faults,
            {code, {{"case", number}, {"got", excerpt(line.text)}, {"expected", excerpt(wanted)}}});
  }

  const Format& format_;
  std::span<const std::string> expected_;
  Int wordsPerAnswer_;
  std::vector<Line> lines_;
  Output output_;
};

}  // namespace

Output readOutput(const Format& format, std::string bytes, std::span<const std::string> expected) {
  return Reader(format, expected).read(decode(std::move(bytes)));
}

}  // namespace gamedp
