#include "core/text/scanner.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text/unicode.h"

namespace gamedp {
namespace {

constexpr auto kNone = std::string_view::npos;

bool isOneOf(char32_t code, std::u32string_view choices) {
  return choices.find(plain(code)) != kNone;
}

std::size_t countDigits(std::string_view text) {
  return std::find_if_not(text.begin(), text.end(), isDigit) - text.begin();
}

/// The start of a text that could be one number with thousands marks, such as `-1,500`.
struct Grouped {
  /// 0 if there is no such start.
  std::size_t size = 0;
  bool byCommas = false;
  /// As separators, the marks of `1,000` would leave a number that nobody writes: 000.
  bool startsWithZero = false;
};

Grouped groupedAt(std::string_view text) {
  if (text.empty()) return {};
  const Character sign = characterAt(text, 0);
  std::size_t end = isOneOf(sign.code, U"+-") ? sign.size : 0;
  const std::size_t lead = countDigits(text.substr(end, 4));
  if (lead == 0 || lead > 3 || text[end] == '0') return {};
  end += lead;
  Grouped grouped;
  while (end < text.size()) {
    const auto [mark, size] = characterAt(text, end);
    const bool isMark = std::u32string_view(U",\u00A0\u2009\u202F").find(mark) != kNone;
    if (!isMark || countDigits(text.substr(end + size, 4)) != 3) break;
    grouped.byCommas = mark == ',';
    grouped.startsWithZero = grouped.startsWithZero || text[end + size] == '0';
    grouped.size = end += size + 3;
  }
  if (grouped.size > 0 && text.substr(end).starts_with('.')) {
    grouped.size += 1 + countDigits(text.substr(end + 1));
  }
  return grouped;
}

/// The line with a space for each `=` and `:`, which may touch a number. Offsets stay the same.
std::string withoutLabelMarks(std::string_view line) {
  std::string spaced(line);
  for (const std::string_view mark : {"=", ":", "：", "＝"}) {
    for (std::size_t at = spaced.find(mark); at != kNone; at = spaced.find(mark, at)) {
      spaced.replace(at, mark.size(), mark.size(), ' ');
    }
  }
  return spaced;
}

/// Where the numbers begin in a line that begins with words, as in `a = [4, 7]` or `Input: 4 7`.
/// `kNone` for a heading, and 0 if it holds numbers of the list that nothing sets apart.
std::size_t startOfNumbers(std::string_view line, bool isLastLine) {
  const std::string spaced = withoutLabelMarks(line);
  const auto offsetOf = [&](const Token& token) { return token.text.data() - spaced.data(); };
  Scanner scanner(spaced);
  std::size_t gapStart = 0;
  Token token = scanner.next();
  for (Token after = scanner.next(); token; token = std::exchange(after, scanner.next())) {
    const std::size_t start = std::exchange(gapStart, offsetOf(token) + token.text.size());
    if (!token.isNumeric()) continue;
    const std::string before = plain(line.substr(start, offsetOf(token) - start));
    const std::string behind =
        plain(line.substr(gapStart, after ? offsetOf(after) - gapStart : kNone));
    // The 4 of `int a[4] = {` and the 1 of `Case 1:` belong to the label.
    const bool isSize = before == "[" && behind.starts_with("]") && behind.find('{') != kNone;
    if (isSize || behind.find_first_of(":=") != kNone) continue;
    const bool labelled = before.find_first_of(":=") != kNone;
    const bool bracketed = before.find_first_of("[{(") != kNone;
    const bool several = token.doubtful || (after ? after.isNumeric() : behind.starts_with(','));
    if (several) return labelled || bracketed ? start : 0;
    const bool isList = before.find_first_of("[{") != kNone && (labelled || isLastLine);
    const bool isInput = lowerCase(line.substr(0, 5)) == "input" || line.starts_with("输入");
    if (isList || (labelled && !after && (isInput || isLastLine))) return start;
  }
  return kNone;
}

}  // namespace

std::vector<Message> Scanner::skipHeadings() {
  constexpr std::size_t kLongestLabel = 400;
  std::vector<std::string_view> skipped;
  for (Scanner ahead = *this;;) {
    const Scanner before = ahead;
    const Token token = ahead.next();
    if (!token) return {};
    const std::string_view line = lineFrom(token);
    const std::size_t lineStart = line.data() - text_.data();
    const bool isLastLine = text_.find_first_not_of(" \t\n`", lineStart + line.size()) == kNone;
    const bool isNumber = token.isNumeric() || isDigit(line.front());
    std::size_t start = isNumber ? 0 : startOfNumbers(line.substr(0, kLongestLabel), isLastLine);
    const bool isHeading = startsWithTwoLetters(line) || line.starts_with('#') ||
                           line.starts_with("//") || line.starts_with("**") ||
                           line.substr(0, 8).find("\uFFFD") != kNone;
    const bool isFence = text_.substr(0, lineStart).ends_with("```");
    if (start == 0 || (start == kNone && !isHeading && !isFence)) {
      *this = before;
      return aboutHeadings(skipped);
    }
    ahead.bracketDepth_ = 0;
    ahead.offset_ = lineStart + std::min(start, line.size());
    if (start == kNone) {
      if (!isFence) skipped.push_back(line);
      continue;
    }
    const std::string_view label = line.substr(0, start);
    if (std::any_of(label.begin(), label.end(), isDigit)) skipped.push_back(label);
    // Only the label's own mark, and none further on, is passed over.
    const std::string_view gap =
        line.substr(start, line.find_first_of("0123456789", start) - start);
    for (const std::string_view mark : {"=", ":", "：", "＝"}) {
      if (const std::size_t at = gap.rfind(mark); at != kNone) {
        ahead.offset_ = std::max(ahead.offset_, lineStart + start + at + mark.size());
      }
    }
    *this = ahead;
    return aboutHeadings(skipped);
  }
}

std::vector<Message> Scanner::aboutHeadings(std::span<const std::string_view> lines) const {
  constexpr std::size_t kMostQuoted = 5;
  std::vector<Message> notices;
  for (const std::string_view line : lines.first(std::min(kMostQuoted, lines.size()))) {
    notices.push_back(
        about({trim(line)}, {isGarbled(line) ? "read.garbledHeading" : "read.heading"}));
  }
  if (lines.size() > kMostQuoted) {
    const Int count = std::ssize(lines) - std::ssize(notices);
    notices.push_back(about({trim(lines[kMostQuoted])}, {"read.moreHeadings", {{"count", count}}}));
  }
  return notices;
}

std::string_view Scanner::lineFrom(const Token& token) const {
  std::string_view rest = text_.substr(token.text.data() - text_.data());
  return takeLine(rest);
}

bool Scanner::separatesAt(std::size_t offset) const {
  const char32_t code = characterAt(text_, offset).code;
  // Digits and capitals are nearly all of a long word, such as a letter for each of a million
  // heaps.
  if (code >= '-' && code <= 'Z') return code == ';';
  // Between digits, these belong to one number or to no number at all.
  if (code == '\'' || code == U'。') {
    const std::size_t after = offset + characterAt(text_, offset).size;
    return offset == 0 || after == text_.size() || !isDigit(text_[offset - 1]) ||
           !isDigit(text_[after]);
  }
  return isOneOf(code, U" \n,;、\"“”‘’`") || opensBracket(code) || closesBracket(code);
}

/// `(10)` and `(2,500)` are a spreadsheet's ways to write a negative number, so their brackets must
/// not be dropped.
std::size_t Scanner::accountingSize() const {
  const std::string_view text = text_.substr(offset_);
  if (!text.starts_with('(')) return 0;
  const Grouped grouped = groupedAt(text.substr(1));
  const std::size_t end =
      grouped.size > 0 ? 1 + grouped.size : text.find_first_not_of("0123456789.", 1);
  if (end == 1 || end >= text.size() || text[end] != ')') return 0;
  const bool isTuple = grouped.size > 0 && !grouped.startsWithZero &&
                       (!isDigit(text[1]) || trim(text_).size() == end + 1);
  return isTuple ? 0 : end + 1;
}

/// The size of the word at the offset if its marks may be those of thousands, and otherwise 0.
std::size_t Scanner::doubtfulSize() const {
  const std::string_view before = text_.substr(0, offset_);
  const std::string_view text = text_.substr(offset_);
  // Amid a run of commas only a group such as ",000" raises a doubt, and looking further from every
  // number would take quadratic time.
  if (before.ends_with(',') && !groupedAt(text.substr(0, 10)).startsWithZero) return 0;
  const Grouped grouped = groupedAt(text);
  const std::size_t end = offset_ + grouped.size;
  if (grouped.size > 0 && !grouped.byCommas) return grouped.size;
  if (grouped.size == 0 || (end < text_.size() && !separatesAt(end))) return 0;
  if (grouped.startsWithZero) return grouped.size;
  // In a list that is parted by ", " or by quotes, a bare comma is something else.
  const std::string_view after = text_.substr(end);
  const bool partedOtherwise = after.starts_with(", ") || before.ends_with('"') ||
                               before.ends_with('\'') || before.ends_with(", ");
  if (partedOtherwise && !(after.starts_with(',') && !after.starts_with(", "))) return grouped.size;
  return bracketDepth_ == 0 && !after.starts_with(',') ? grouped.size : 0;
}

void Scanner::skipSeparators() {
  while (offset_ < text_.size() && accountingSize() == 0) {
    if (const std::size_t wrapper = wrapperSize(text_.substr(offset_))) {
      offset_ += wrapper;
      ++bracketDepth_;
      continue;
    }
    if (!separatesAt(offset_)) return;
    const auto [code, size] = characterAt(text_, offset_);
    if (opensBracket(code)) ++bracketDepth_;
    if (closesBracket(code) && bracketDepth_ > 0) {
      --bracketDepth_;
      ++bracketsClosed_;
    }
    offset_ += size;
  }
}

Token Scanner::nextUnusual() {
  skipSeparators();
  const std::size_t start = offset_;
  const std::size_t accounting = accountingSize();
  const bool groupedInBrackets = accounting > 0 && groupedAt(text_.substr(start + 1)).size > 0;
  if (const std::size_t size = groupedInBrackets ? accounting : doubtfulSize()) {
    offset_ += size;
    return {.text = text_.substr(start, size), .doubtful = true};
  }
  offset_ += accounting;
  while (offset_ < text_.size() && !separatesAt(offset_))
    offset_ += characterAt(text_, offset_).size;
  const std::string_view word = text_.substr(start, offset_ - start);
  return {word, parseNumber(word)};
}

Message Scanner::about(const Token& token, Message message) const {
  message.arguments.emplace_back("token", excerpt(token.text));
  message.place = placeOf(text_, token.text);
  return message;
}

Message Scanner::reject(const Token& token, Range range, const char* code) const {
  if (isGarbled(token.text)) {
    code = "read.notUtf8";
  } else if (token.doubtful) {
    code = "read.doubtfulCommas";
  } else if (token.number.kind == NumberKind::fraction) {
    code = "read.fraction";
  } else if (token.number.kind == NumberKind::notANumber) {
    code = "read.notANumber";
  }
  return about(token, {code, {{"low", range.low}, {"high", range.high}}});
}

bool opensBracket(char32_t code) {
  return isOneOf(code, U"[{(【");
}

bool closesBracket(char32_t code) {
  return isOneOf(code, U"]})】");
}

std::size_t wrapperSize(std::string_view text) {
  if (!text.starts_with("np.")) return 0;
  if (!text.substr(3).starts_with("int") && !text.substr(3).starts_with("float")) return 0;
  const std::size_t bracket = text.substr(0, 12).find('(');
  return bracket == kNone ? 0 : bracket + 1;
}

std::string asSeparate(std::string_view doubtful) {
  std::string text = plain(doubtful);
  std::replace(text.begin(), text.end(), ',', ' ');
  return text;
}

std::string asGrouped(std::string_view doubtful) {
  std::string text = asSeparate(doubtful);
  std::replace(text.begin(), text.end(), '(', '-');
  std::erase_if(text, [](char character) { return character == ' ' || character == ')'; });
  return text;
}

std::optional<Message> refuseSize(std::string_view bytes) {
  if (std::ssize(bytes) <= kMaxFileBytes) return std::nullopt;
  return Message{"read.fileTooLarge"};
}

}  // namespace gamedp
