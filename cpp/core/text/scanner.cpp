#include "core/text/scanner.h"

#include <algorithm>
#include <string>

#include "core/text/unicode.h"

namespace gamedp {
namespace {

bool isOneOf(char32_t code, std::u32string_view choices) {
  return choices.find(plain(code)) != std::u32string_view::npos;
}

bool opensBracket(char32_t code) {
  return isOneOf(code, U"[{(【");
}

bool closesBracket(char32_t code) {
  return isOneOf(code, U"]})】");
}

bool separates(char32_t code) {
  // Digits and capitals are nearly all of a long word, such as a letter for each of a million
  // heaps.
  if (code >= '-' && code <= 'Z') return code == ';';
  return isOneOf(code, U" \n,;、\"“”") || opensBracket(code) || closesBracket(code);
}

/// `(10)` is a spreadsheet's way to write -10, so it must not pass as a bracketed 10.
std::size_t accountingSize(std::string_view text) {
  if (!text.starts_with('(')) return 0;
  const std::size_t end = text.find_first_not_of("0123456789.", 1);
  return end > 1 && end != std::string_view::npos && text[end] == ')' ? end + 1 : 0;
}

bool looksGrouped(std::string_view word) {
  // As a separator, the commas of `1,000,` would leave a number that nobody writes: 000.
  if (word.ends_with(',') && word.find(",0") != std::string_view::npos) word.remove_suffix(1);
  const std::size_t comma = word.find(',');
  if (comma == std::string_view::npos) return false;
  const std::string head = plain(word.substr(0, comma));
  const std::string_view lead =
      std::string_view(head).substr(head.starts_with('-') || head.starts_with('+') ? 1 : 0);
  const auto allDigits = [](std::string_view text) {
    return std::all_of(text.begin(), text.end(), isDigit);
  };
  if (lead.empty() || lead.size() > 3 || lead[0] == '0' || !allDigits(lead)) return false;
  word.remove_prefix(comma);
  while (word.size() >= 4 && word[0] == ',' && allDigits(word.substr(1, 3))) word.remove_prefix(4);
  return word.empty() || (word[0] == '.' && allDigits(word.substr(1)));
}

}  // namespace

std::vector<Message> Scanner::skipHeadings() {
  constexpr std::size_t kMostQuoted = 5;
  std::vector<Message> notices;
  Scanner ahead = *this;
  for (;;) {
    const Scanner before = ahead;
    const Token token = ahead.next();
    if (!token) return {};
    if (!startsWithTwoLetters(token.text)) {
      *this = before;
      return notices;
    }
    std::string_view rest = text_.substr(token.text.data() - text_.data());
    const std::string_view line = takeLine(rest);
    if (notices.size() < kMostQuoted) notices.push_back(about({trim(line)}, {"read.heading"}));
    ahead.offset_ = line.data() + line.size() - text_.data();
    ahead.bracketDepth_ = 0;
  }
}

void Scanner::skipSeparators() {
  while (offset_ < text_.size() && accountingSize(text_.substr(offset_)) == 0) {
    const auto [code, size] = characterAt(text_, offset_);
    if (!separates(code)) return;
    if (opensBracket(code)) ++bracketDepth_;
    if (closesBracket(code) && bracketDepth_ > 0) --bracketDepth_;
    offset_ += size;
  }
}

std::string_view Scanner::wordFrom(std::size_t start, bool throughCommas) const {
  std::size_t end = start + accountingSize(text_.substr(start));
  while (end < text_.size()) {
    const auto [code, size] = characterAt(text_, end);
    if (separates(code) && !(throughCommas && code == ',')) break;
    end += size;
  }
  return text_.substr(start, end - start);
}

Token Scanner::nextUnusual() {
  skipSeparators();
  const bool afterComma = offset_ > 0 && text_[offset_ - 1] == ',';
  if (bracketDepth_ == 0 && !afterComma) {
    std::string_view whole = wordFrom(offset_, true);
    if (looksGrouped(whole)) {
      if (whole.ends_with(',')) whole.remove_suffix(1);
      offset_ += whole.size();
      return {.text = whole, .doubtful = true};
    }
  }
  const std::string_view word = wordFrom(offset_, false);
  offset_ += word.size();
  return {word, parseNumber(word)};
}

Message Scanner::about(const Token& token, Message message) const {
  message.arguments.emplace_back("token", excerpt(token.text));
  message.place = placeOf(text_, token.text);
  return message;
}

Message Scanner::reject(const Token& token, Range range, const char* code) const {
  if (token.doubtful) {
    code = "read.doubtfulCommas";
  } else if (token.number.kind == NumberKind::fraction) {
    code = "read.fraction";
  } else if (token.number.kind == NumberKind::notANumber) {
    code = "read.notANumber";
  }
  return about(token, {code, {{"low", range.low}, {"high", range.high}}});
}

std::optional<Message> refuseSize(std::string_view bytes) {
  if (std::ssize(bytes) <= kMaxFileBytes) return std::nullopt;
  return Message{"read.fileTooLarge"};
}

}  // namespace gamedp
