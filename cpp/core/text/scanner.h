#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/message.h"
#include "core/text/number.h"

namespace gamedp {

struct Token {
  /// A view into the scanned text; empty at its end.
  std::string_view text;
  Number number;
  /// Shaped like `1,000` outside brackets: one number or several, and never guessed.
  bool doubtful = false;

  explicit operator bool() const { return !text.empty(); }
  [[nodiscard]] bool isWithin(Range range) const {
    return number.kind == NumberKind::integer && range.contains(number.value);
  }
};

/// Splits decoded text into words at spaces, commas, semicolons, brackets and quotes. Every reader
/// of users' text is built on it.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  /// Skips the lines above the numbers that start with two letters, and returns a notice for each.
  /// If no number follows, skips nothing, so that the text is reported as the error it is.
  std::vector<Message> skipHeadings();

  Token next() {
    // Plain integers between plain spaces are nearly all of any large file.
    constexpr std::size_t kSafeDigits = 18;
    const std::size_t size = text_.size();
    std::size_t end = offset_;
    while (end < size && isBlank(text_[end])) ++end;
    const std::size_t start = end;
    const bool negative = end < size && text_[end] == '-';
    end += negative ? 1 : 0;
    const std::size_t firstDigit = end;
    std::uint64_t magnitude = 0;
    for (; end < size && isDigit(text_[end]); ++end)
      magnitude = magnitude * 10 + (text_[end] - '0');
    if (end == firstDigit || end - firstDigit > kSafeDigits ||
        (end < size && !isBlank(text_[end]))) {
      return nextUnusual();
    }
    offset_ = end;
    const auto value = static_cast<Int>(magnitude);
    return {{text_.data() + start, end - start}, {NumberKind::integer, negative ? -value : value}};
  }

  /// Adds the token's place and text to a message about it.
  [[nodiscard]] Message about(const Token& token, Message message) const;

  /// Says why a token is not an integer within `range`. `code` words the case that it is outside.
  [[nodiscard]] Message reject(const Token& token, Range range, const char* code) const;

 private:
  static constexpr bool isBlank(char character) { return character == ' ' || character == '\n'; }

  Token nextUnusual();
  void skipSeparators();
  [[nodiscard]] std::string_view wordFrom(std::size_t start, bool throughCommas) const;

  std::string_view text_;
  std::size_t offset_ = 0;
  int bracketDepth_ = 0;
};

/// An error if the bytes are more than a file may hold.
std::optional<Message> refuseSize(std::string_view bytes);

}  // namespace gamedp
