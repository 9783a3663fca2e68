#include "core/check/output_reader.h"

#include <algorithm>
#include <utility>

#include "core/check/token_match.h"
#include "core/check/vocabulary.h"
#include "core/judge/judge.h"
#include "core/text/section.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

struct Line : Meaning {
  Int number = 0;
  /// With single spaces.
  std::string printed;
  /// The same with Unicode twins replaced.
  std::string text;
  /// The size in `text` of a leading label such as "Case #1: ", and the number in it.
  std::size_t labelSize = 0;
  std::optional<Int> caseNumber;
  /// Whether a label or its words say that it is an answer.
  bool looksLikeAnswer = false;
};

/// Reads the format's own label or the usual "Case", whatever marks stand around its number.
void readLabel(const Format& format, Line& line) {
  const std::size_t blank = format.label.find("{case}");
  const std::string own = lowerCase(plain(format.label.substr(0, blank)));
  const bool isNumbered = blank != std::string::npos;
  const std::string lower = lowerCase(line.text.substr(0, own.size() + 4));
  if (!isNumbered && !own.empty() && lower.starts_with(own)) {
    line.labelSize = own.size();
    return;
  }
  const bool isOwn = isNumbered && lower.starts_with(own);
  if (!isOwn && !lower.starts_with("case")) return;
  const std::size_t digits = line.text.find_first_not_of(" #", isOwn ? own.size() : 4);
  if (digits == std::string::npos || !isDigit(line.text[digits])) return;
  const std::size_t end =
      std::min(line.text.size(), line.text.find_first_not_of("0123456789", digits));
  line.caseNumber = parseNumber(std::string_view(line.text).substr(digits, end - digits)).value;
  const std::string label = plain(labelOf(format, *line.caseNumber));
  line.labelSize = isOwn && line.text.starts_with(label)
                       ? label.size()
                       : std::min(line.text.size(), line.text.find_first_not_of(" :", end));
  line.labelSize = std::min(line.text.size(), line.text.find_first_not_of(' ', line.labelSize));
}

std::vector<std::string> squeezeEach(std::span<const std::string> texts) {
  std::vector<std::string> squeezed;
  squeezed.reserve(texts.size());
  for (const std::string& text : texts) squeezed.push_back(squeeze(text));
  return squeezed;
}

/// Names the first character at which two texts differ, which their plain forms do not.
Message aboutTwin(std::string_view got, std::string_view wanted, Int number) {
  std::size_t offset = 0;
  const auto at = [&offset](std::string_view text) {
    return offset < text.size() ? text.substr(offset, characterAt(text, offset).size) : "";
  };
  while (!at(got).empty() && at(got) == at(wanted)) offset += at(got).size();
  return {"check.lookalike",
          {{"case", number},
           {"character", excerpt(at(got).empty() ? at(wanted) : at(got))},
           {"got", excerpt(got)},
           {"expected", excerpt(wanted)}}};
}

class Reader {
 public:
  Reader(const Format& format, std::span<const std::string> expected)
      : format_(format),
        spelled_(expected),
        expected_(squeezeEach(expected)),
        vocabulary_(format.words, expected_),
        isRunEach_(format.framing == Framing::single && expected.size() > 1),
        answersLookLabelled_(format.label.empty() && someAnswerStartsWith("case")),
        answersLookFenced_(someAnswerStartsWith("```")),
        hasBlankLines_(squeeze(format.label).empty() &&
                       std::count(expected_.begin(), expected_.end(), "") > 0) {}

  Output read(std::string_view text) {
    output_.answers.resize(expected_.size());
    readLines(text);
    output_.lines = std::ssize(lines_);
    const bool printsNothing =
        format_.printsLines && std::ranges::all_of(expected_, &std::string::empty);
    if (lines_.empty() && !expected_.empty() && !printsNothing) {
      output_.fit = Fit::empty;
      return std::move(output_);
    }
    if (format_.printsLines) return readSeveralLines();
    if (isEndless()) output_.fit = Fit::endless;
    restoreBlankAnswers();
    if (output_.fit == Fit::byCase && lines_.size() != expected_.size()) partLines();
    if (output_.fit == Fit::unparted) return std::move(output_);
    keepAnswers();
    if (lines_.size() > expected_.size()) dropExtraLines();
    assign();
    return std::move(output_);
  }

 private:
  [[nodiscard]] bool someAnswerStartsWith(std::string_view lower) const {
    return std::any_of(expected_.begin(), expected_.end(), [&](std::string_view answer) {
      return lowerCase(answer.substr(0, lower.size())) == lower;
    });
  }

  [[nodiscard]] std::string labelAt(std::size_t index) const {
    return labelOf(format_, static_cast<Int>(index) + 1);
  }

  [[nodiscard]] std::string rightLine(std::size_t index) const {
    return squeeze(labelAt(index) + spelled_[index]);
  }

  /// `index` is the case that the line belongs to if none before it is extra or missing.
  [[nodiscard]] Line readLine(Int number, std::string_view printed, std::size_t index) const {
    Line line{{}, number, squeeze(printed), squeeze(plain(printed))};
    // The right label needs no guess at where it ends, whatever it and the answer are made of.
    std::string label = squeeze(labelAt(index) + '.');
    label.pop_back();
    std::string_view rest = line.printed;
    if (!label.empty() && (line.printed + ' ').starts_with(label)) {
      line.labelSize = std::min(line.text.size(), plain(label).size());
      if (labelAt(index) != format_.label) line.caseNumber = isRunEach_ ? 1 : index + 1;
      rest.remove_prefix(std::min(rest.size(), label.size()));
    } else if (!answersLookLabelled_) {
      readLabel(format_, line);
      if (line.labelSize > 0) rest = std::string_view(line.text).substr(line.labelSize);
    }
    static_cast<Meaning&>(line) = vocabulary_.meaningOf(rest);
    line.looksLikeAnswer =
        line.caseNumber ? line.isShaped || vocabulary_.isFreeText() : line.isShaped && line.isKnown;
    return line;
  }

  void readLines(std::string_view text) {
    // A program that misses the end of its input prints until it is stopped.
    std::size_t mostLines = expected_.size() + 200'000;
    for (const std::string& answer : spelled_) mostLines += std::ranges::count(answer, '\n');
    Int number = 0;
    while (!text.empty()) {
      const std::string_view printed = takeLine(text);
      const std::string line = squeeze(plain(printed));
      ++number;
      if (line.empty() || (line.starts_with("```") && !answersLookFenced_)) continue;
      if (lines_.size() == mostLines) {
        output_.fit = Fit::endless;
        return;
      }
      // Unlike in an input, other words above the answers are a debug print.
      if (lines_.empty() && isOutputTitle(line) &&
          (expected_.empty() || !isOutputTitle(rightLine(0)))) {
        addOnce(output_.notices,
                {"read.heading", {{"token", excerpt(line)}}, Place{static_cast<int>(number), 1}});
        continue;
      }
      // Between the outputs of separate runs, a blank line is the shell's.
      if (!lines_.empty() && lines_.back().number + 1 < number && !isRunEach_ && !hasBlankLines_ &&
          !format_.printsLines) {
        addOnce(output_.notices, {"check.blankLine", {{"line", number - 1}}});
      }
      lines_.push_back(readLine(number, printed, lines_.size()));
    }
  }

  /// The right lines of a case that are not blank.
  [[nodiscard]] std::vector<std::string> rightLines(std::size_t index) const {
    const std::string output = labelAt(index) + spelled_[index];
    std::vector<std::string> lines;
    for (std::string_view rest = output; !rest.empty();) {
      if (lines.emplace_back(squeeze(takeLine(rest))).empty()) lines.pop_back();
    }
    return lines;
  }

  [[nodiscard]] bool standAt(std::span<const std::string> right, std::size_t first) const {
    return first + right.size() <= lines_.size() &&
           std::equal(
               right.begin(), right.end(), lines_.begin() + static_cast<std::ptrdiff_t>(first),
               [](const std::string& wanted, const Line& line) { return wanted == line.printed; });
  }

  /// Each case takes as many lines as it should have. After a wrong one, the next starts where its
  /// first line stands, if that is near and the lines that are left are too few or too many.
  Output readSeveralLines() {
    constexpr Int kFarthest = 20;
    Int surplus = std::ssize(lines_);
    for (std::size_t index = 0; index < expected_.size(); ++index)
      surplus -= std::ssize(rightLines(index));
    Int first = 0;
    for (std::size_t index = 0; index < expected_.size(); ++index) {
      const std::vector<std::string> right = rightLines(index);
      const bool isLast = index + 1 == expected_.size();
      Int extra = isLast ? surplus : 0;
      if (!isLast && surplus != 0) {
        const std::vector<std::string> next = rightLines(index + 1);
        const auto isNextAt = [&](Int shift) {
          return shift >= -std::ssize(right) && standAt(std::span(next).first(next.empty() ? 0 : 1),
                                                        first + std::ssize(right) + shift);
        };
        for (Int shift = kFarthest; shift >= 0; --shift) {
          for (const Int either : {shift, -shift}) extra = isNextAt(either) ? either : extra;
        }
      }
      const Int end = std::clamp<Int>(first + std::ssize(right) + extra, first, std::ssize(lines_));
      std::string printed;
      for (Int line = first; line < end; ++line) printed += lines_[line].printed + ' ';
      const bool isRight = end - first == std::ssize(right) && standAt(right, first);
      // A case that rightly prints nothing has an empty answer, as one that is missing does.
      if (isRight || !printed.empty()) {
        output_.answers[index] =
            isRight ? spelled_[index] : readLine(lines_[first].number, printed, index).answer;
      }
      if (!isRight && squeeze(output_.answers[index]) == expected_[index])
        output_.answers[index] = spelled_[index];
      surplus -= end - first - std::ssize(right);
      first = end;
    }
    return std::move(output_);
  }

  /// Where a right line may be blank, gives each such case a line: the program's own if it has one
  /// line for each case.
  void restoreBlankAnswers() {
    if (!hasBlankLines_) return;
    const bool isSpaced = lines_.back().number > std::ssize(lines_);
    const auto cases = std::ssize(expected_);
    const bool byNumber =
        lines_.back().number <= cases &&
        (isSpaced ||
         std::ssize(lines_) + std::count(expected_.begin(), expected_.end(), "") != cases);
    std::vector<Line> restored;
    for (auto next = lines_.begin(); next != lines_.end() || std::ssize(restored) < cases;) {
      const Int index = std::ssize(restored);
      const bool isSkipped =
          next == lines_.end() ||
          (byNumber ? next->number > index + 1 : index < cases && expected_[index].empty());
      restored.push_back(isSkipped ? readLine(index + 1, "", index) : std::move(*next++));
    }
    lines_ = std::move(restored);
  }

  /// Whether many more lines follow the last case's and say the same again and again, or one line
  /// is far longer than all the answers. The very last line may have been cut off.
  [[nodiscard]] bool isEndless() const {
    constexpr std::size_t kRepeats = 100;
    constexpr std::size_t kLongLine = 8'000'000;
    std::size_t size = kLongLine;
    for (const std::string& answer : expected_) size += answer.size() + format_.label.size() + 8;
    if (!lines_.empty() && lines_.back().text.size() > size) return true;
    if (lines_.size() <= expected_.size() + kRepeats) return false;
    const auto last = lines_.end() - 2;
    return std::all_of(last - (kRepeats - 1), last,
                       [&](const Line& line) { return line.answer == last->answer; });
  }

  /// A program that prints no line break leaves several answers on a line. Between separate runs
  /// that is no fault of the program's.
  void partLines() {
    const bool areFewer = lines_.size() < expected_.size();
    std::vector<Line> parted = partByRightAnswers();
    if (parted.empty()) parted = partByTokens();
    if (parted.empty() && lines_.size() == 1) parted = partByShape(lines_.front());
    if (parted.empty()) {
      const bool isDoubtful = isRunEach_ && lines_.size() == 1 &&
                              lines_[0].answer != expected_[0] &&
                              lines_[0].text.size() >= expected_.size() &&
                              lines_[0].text.size() > expected_[0].size() &&
                              (!vocabulary_.hasNumbers() || isDigit(lines_[0].text.back()));
      if (isDoubtful) output_.fit = Fit::unparted;
      return;
    }
    lines_ = std::move(parted);
    if (areFewer && isRunEach_) {
      output_.fit = Fit::ranTogether;
    } else if (areFewer) {
      addOnce(output_.faults, {"check.oneLine"});
    }
  }

  /// A line for each case, if the lines are exactly the right ones with some breaks left out.
  [[nodiscard]] std::vector<Line> partByRightAnswers() const {
    std::vector<Line> parted;
    for (const Line& line : lines_) {
      for (std::string_view rest = line.printed; !rest.empty();) {
        if (parted.size() == expected_.size()) return {};
        const std::string right = rightLine(parted.size());
        if (!rest.starts_with(right)) return {};
        parted.push_back(readLine(line.number, right, parted.size()));
        rest = trim(rest.substr(right.size()));
      }
    }
    if (parted.size() < expected_.size()) return {};
    return parted;
  }

  /// A line for each case, if there are as many tokens as there should be and most are right.
  [[nodiscard]] std::vector<Line> partByTokens() const {
    std::string all;
    for (const Line& line : lines_) all.append(line.printed).append(" ");
    std::string_view rest = all;
    std::vector<Line> parted;
    Int lead = 0;
    for (std::size_t index = 0; index < expected_.size(); ++index) {
      const std::string line = rightLine(index);
      const char* const start = rest.data();
      for (std::string_view right = line; !right.empty();) {
        const std::string_view token = takeToken(rest);
        if (token.empty()) return {};
        lead += token == takeToken(right) ? 1 : -1;
      }
      parted.push_back(readLine(lines_.front().number, {start, rest.data()}, index));
    }
    if (lead <= 0 || !takeToken(rest).empty()) return {};
    return parted;
  }

  /// Where the answers start in one line, going by labels, spaces, words or their right lengths.
  [[nodiscard]] std::vector<std::size_t> startsIn(const Line& whole) const {
    const std::string lower = lowerCase(whole.text);
    const auto [fewestWords, words] = vocabulary_.wordsPerAnswer();
    std::vector<std::size_t> starts;
    if (whole.caseNumber) {
      for (std::size_t at = 0; at != std::string::npos; at = lower.find("case", at + 1))
        starts.push_back(at);
    } else if (words > 0 && words == fewestWords && whole.words == words * std::ssize(expected_)) {
      Scanner scanner(whole.text);
      for (Int word = 0; const Token token = scanner.next(); ++word) {
        if (word % words == 0) starts.push_back(token.text.data() - whole.text.data());
      }
    } else {
      for (std::size_t at = 0; at < lower.size() && starts.size() <= expected_.size();) {
        const std::string_view word = vocabulary_.wordAt(std::string_view(lower).substr(at));
        if (word.empty()) return {};
        // An answer that is none of the format's words is a series of them.
        const bool isSeries =
            starts.size() < expected_.size() &&
            vocabulary_.wordAt(expected_[starts.size()]) != expected_[starts.size()];
        const std::size_t size = isSeries ? expected_[starts.size()].size() : word.size();
        if (at + size > lower.size()) return {};
        starts.push_back(std::exchange(at, at + size));
      }
    }
    return starts;
  }

  [[nodiscard]] std::vector<Line> partByShape(const Line& whole) const {
    std::vector<std::size_t> starts = startsIn(whole);
    if (starts.size() != expected_.size()) return {};
    starts.push_back(whole.text.size());
    std::vector<Line> parted;
    for (std::size_t index = 0; index < expected_.size(); ++index) {
      const auto piece =
          std::string_view(whole.text).substr(starts[index], starts[index + 1] - starts[index]);
      parted.push_back(readLine(whole.number, piece, index));
    }
    return parted;
  }

  void keepAnswers() {
    const auto isLabelled = [](const Line& line) {
      return line.looksLikeAnswer && line.caseNumber;
    };
    const auto isAnswer = [](const Line& line) { return line.looksLikeAnswer; };
    const bool labelled = std::any_of(lines_.begin(), lines_.end(), isLabelled);
    // With a line for each case, a word such as "-inf" among numbers is an answer.
    const bool lineForEach =
        lines_.size() == expected_.size() && std::any_of(lines_.begin(), lines_.end(), isAnswer);
    const auto keeps = [&](const Line& line) {
      if (labelled) return isLabelled(line);
      if (vocabulary_.isFreeText() && lines_.size() <= expected_.size()) return true;
      return lineForEach ? line.isShaped : line.looksLikeAnswer;
    };
    const Int kept = std::count_if(lines_.begin(), lines_.end(), keeps);
    output_.unread = std::ssize(lines_) - kept;
    if (output_.unread == 0) return;
    if (kept >= std::ssize(expected_)) return keepLines(keeps);
    const Line& stray = *std::find_if_not(lines_.begin(), lines_.end(), keeps);
    const bool miscounted = !stray.isShaped && stray.words > 0;
    output_.faults.push_back({miscounted ? "check.wordCount" : "check.notAnAnswer",
                              {{"line", stray.number},
                               {"got", excerpt(stray.printed)},
                               {"count", stray.words},
                               {"wanted", vocabulary_.meaningOf(expected_[0]).words},
                               {"expected", excerpt(rightLine(0))}}});
    if (output_.fit != Fit::endless) output_.fit = Fit::unreadable;
    // An answer keeps its place when its neighbours cannot be read.
    if (lines_.size() == expected_.size()) {
      for (Line& line : lines_) {
        if (!keeps(line)) line.answer.clear();
      }
    } else {
      std::erase_if(lines_, [&](const Line& line) { return !keeps(line); });
    }
  }

  template <class Keep>
  void keepLines(Keep keep) {
    std::vector<Line> kept;
    for (Line& line : lines_) {
      if (keep(line)) {
        kept.push_back(std::move(line));
      } else if (!hasCode(output_.faults, "check.extraLine")) {
        output_.faults.push_back(
            {"check.extraLine", {{"line", line.number}, {"got", excerpt(line.printed)}}});
      }
    }
    lines_ = std::move(kept);
  }

  /// If the right answers are all there in order, the rest is extra; otherwise the last lines are.
  void dropExtraLines() {
    if (output_.fit != Fit::endless) {
      output_.fit = lines_.size() > 4 * expected_.size() + 10 ? Fit::otherInput : Fit::surplus;
    }
    std::size_t found = 0;
    const auto isNextAnswer = [&](const Line& line) {
      const bool next = found < expected_.size() && line.answer == expected_[found];
      found += next ? 1 : 0;
      return next;
    };
    std::for_each(lines_.begin(), lines_.end(), isNextAnswer);
    const bool allThere =
        std::exchange(found, 0) == expected_.size() && output_.fit == Fit::surplus;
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
      output_.answers[index] = line.answer == expected_[index] ? spelled_[index] : line.answer;
      if (!line.answer.empty()) checkSpelling(line, index);
    }
  }

  void checkSpelling(const Line& line, std::size_t index) {
    const Int number = static_cast<Int>(index) + 1;
    const std::string label = labelAt(index);
    const std::string wanted =
        line.answer == expected_[index] ? rightLine(index) : squeeze(label + line.answer);
    if (line.printed == wanted) return;
    const std::string plainWanted = squeeze(plain(wanted));
    if (line.text == plainWanted) {
      return addOnce(output_.faults, aboutTwin(line.printed, wanted, number));
    }
    const char* code = "check.spelling";
    if (lowerCase(line.text) == lowerCase(plainWanted)) {
      code = "check.letterCase";
    } else if (!label.empty() && !isRunEach_ && line.caseNumber.value_or(number) != number) {
      const bool fromZero = lines_.front().caseNumber == 0 && line.caseNumber == number - 1;
      code = fromZero ? "check.fromZero" : "check.numbering";
    } else if (line.text.substr(0, line.labelSize) != plain(label)) {
      code = "check.label";
    }
    addOnce(
        output_.faults,
        {code, {{"case", number}, {"got", excerpt(line.printed)}, {"expected", excerpt(wanted)}}});
  }

  const Format& format_;
  /// The right answers as the judge spells them, and with single spaces.
  std::span<const std::string> spelled_;
  std::vector<std::string> expected_;
  Vocabulary vocabulary_;
  /// Whether each case is a file of its own, so that the output is that of several runs.
  bool isRunEach_;
  /// Whether a "Case" or a fence at the start of a line belongs to the answer.
  bool answersLookLabelled_;
  bool answersLookFenced_;
  /// Whether the right output has a blank line for some case.
  bool hasBlankLines_;
  std::vector<Line> lines_;
  Output output_;
};

}  // namespace

Output readOutput(const Format& format, std::string text, std::span<const std::string> expected) {
  return Reader(format, expected).read(normalise(std::move(text)));
}

}  // namespace gamedp
