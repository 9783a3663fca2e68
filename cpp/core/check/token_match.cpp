#include "core/check/token_match.h"

#include <algorithm>
#include <utility>

#include "core/judge/judge.h"
#include "core/text/section.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

constexpr bool isWhitespace(char character) {
  return character == ' ' || (character >= '\t' && character <= '\r');
}

std::string_view takeWhitespace(std::string_view& text) {
  const std::string_view gap =
      text.substr(0, std::find_if_not(text.begin(), text.end(), isWhitespace) - text.begin());
  text.remove_prefix(gap.size());
  return gap;
}

std::string_view stripped(std::string_view text) {
  takeWhitespace(text);
  while (!text.empty() && isWhitespace(text.back())) text.remove_suffix(1);
  return text;
}

/// Removes a Markdown fence, if its two lines stand first and last.
bool takeFence(std::string_view& text) {
  constexpr std::string_view kFence = "```";
  std::string_view inside = stripped(text);
  std::string_view opening = takeLine(inside);
  const bool opens = takeToken(opening).starts_with(kFence) && takeToken(opening).empty();
  const std::size_t lastLine = inside.rfind('\n') + 1;
  if (!opens || stripped(inside.substr(lastLine)) != kFence) return false;
  text = inside.substr(0, lastLine);
  return true;
}

class TokenMatcher {
 public:
  TokenMatcher(const Format& format, std::string_view output, std::span<const std::string> answers)
      : format_(format), output_(output), answers_(answers) {}

  /// The right output may itself look like what copying adds, so each layer is taken off only after
  /// the text has failed with it.
  TokenMatch match() {
    constexpr std::string_view kMark = "\uFEFF";
    std::string_view text = output_;
    if (matches(text)) return match_;
    if (text.starts_with(kMark)) {
      text.remove_prefix(kMark.size());
      if (matches(text)) return match_;
    }
    const bool wasFenced = takeFence(text);
    if (wasFenced && matches(text)) return match_;
    const std::string_view title = takeTitle(text);
    if (title.empty()) return match_;
    if (!matches(text) && !wasFenced && takeFence(text)) matches(text);
    match_.notices.insert(match_.notices.begin(),
                          {"read.heading", {{"token", excerpt(title)}}, Place{lineOf(title), 1}});
    return match_;
  }

 private:
  [[nodiscard]] std::string rightLine(std::size_t index) const {
    return labelOf(format_, static_cast<Int>(index) + 1) + answers_[index];
  }

  [[nodiscard]] int lineOf(std::string_view part) const {
    return 1 + static_cast<int>(std::count(output_.data(), part.data(), '\n'));
  }

  [[nodiscard]] bool isRunEach() const { return format_.framing == Framing::single; }

  std::string_view takeTitle(std::string_view& text) const {
    std::string firstRight;
    for (std::size_t index = 0; index < answers_.size() && firstRight.empty(); ++index) {
      firstRight = squeeze(rightLine(index));
    }
    std::string_view rest = stripped(text);
    const std::string_view first = stripped(takeLine(rest));
    if (!isOutputTitle(first) || isOutputTitle(firstRight)) return {};
    text = rest;
    return first;
  }

  bool matches(std::string_view text) {
    match_ = {};
    const std::string_view whole = stripped(text);
    // How many line breaks the right output has before its next token, unless that is its first.
    std::optional<Int> breaks;
    for (std::size_t index = 0; index < answers_.size(); ++index) {
      const std::string line = rightLine(index);
      for (std::string_view right = stripped(line); !right.empty(); breaks = 0) {
        const std::string_view rightGap = takeWhitespace(right);
        const std::string_view token = takeToken(right);
        const std::string_view gap = takeWhitespace(text);
        const bool mayRunOn = isRunEach() && right.empty() && index + 1 < answers_.size();
        const bool isThere = text.starts_with(token) && (mayRunOn || text.size() == token.size() ||
                                                         isWhitespace(text[token.size()]));
        if (!isThere) return differ(text, token, index);
        if (breaks) noteLayout(gap, rightGap, *breaks, whole);
        text.remove_prefix(token.size());
      }
      if (breaks) ++*breaks;
    }
    takeWhitespace(text);
    return text.empty() || differ(text, "", answers_.size());
  }

  bool differ(std::string_view rest, std::string_view expected, std::size_t index) {
    const std::string_view got = takeToken(rest);
    const char* code = expected.empty() ? "check.extraToken" : "check.otherToken";
    match_.difference = Message{got.empty() ? "check.missingToken" : code,
                                {{"line", lineOf(got)},
                                 {"case", static_cast<Int>(std::min(index + 1, answers_.size()))},
                                 {"got", excerpt(got)},
                                 {"expected", excerpt(expected)}}};
    return false;
  }

  void noteLayout(std::string_view gap, std::string_view rightGap, Int rightBreaks,
                  std::string_view whole) {
    const Int breaks = std::count(gap.begin(), gap.end(), '\n');
    if (rightBreaks == 0 ? gap == rightGap : breaks == rightBreaks) return;
    // Between the outputs of separate runs, the line breaks are the shell's.
    if (rightBreaks > 0 && isRunEach()) {
      match_.ranTogether = match_.ranTogether || breaks == 0;
      return;
    }
    if (!match_.notices.empty()) return;
    if (rightBreaks > 0 && breaks > rightBreaks) {
      match_.notices.push_back({"check.blankLine", {{"line", lineOf(gap) + breaks - 1}}});
    } else if (rightBreaks > 0 && whole.find('\n') == std::string_view::npos) {
      match_.notices.push_back({"check.oneLine"});
    } else {
      match_.notices.push_back({"check.layout", {{"line", lineOf(gap)}}});
    }
  }

  const Format& format_;
  std::string_view output_;
  std::span<const std::string> answers_;
  TokenMatch match_;
};

}  // namespace

TokenMatch matchTokens(const Format& format, std::string_view output,
                       std::span<const std::string> answers) {
  return TokenMatcher(format, output, answers).match();
}

std::string_view takeToken(std::string_view& text) {
  takeWhitespace(text);
  const std::string_view token =
      text.substr(0, std::find_if(text.begin(), text.end(), isWhitespace) - text.begin());
  text.remove_prefix(token.size());
  return token;
}

std::string squeeze(std::string_view text) {
  std::string squeezed(takeToken(text));
  for (std::string_view token = takeToken(text); !token.empty(); token = takeToken(text)) {
    squeezed.append(" ").append(token);
  }
  return squeezed;
}

}  // namespace gamedp
