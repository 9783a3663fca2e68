#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/message.h"
#include "core/text/number.h"

namespace gamedp {

struct Token {
  /// A view into the scanned text; empty at its end.
  std::string_view text;
  Number number;
  /// Shaped like `1,000` or `(2,500)`: one number or several, and never guessed.
  bool doubtful = false;

  explicit operator bool() const { return !text.empty(); }
  [[nodiscard]] bool isNumeric() const { return doubtful || number.kind != NumberKind::notANumber; }
  [[nodiscard]] bool isWithin(Range range) const {
    return number.kind == NumberKind::integer && range.contains(number.value);
  }
};

/// Splits normalised text into words at spaces, commas, semicolons, brackets and quotes. Every
/// reader of users' text is built on it.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  /// Skips what stands before the numbers: headings, and code such as `int a[] =`. Returns a notice
  /// for all that might have mattered. If no number follows, skips nothing, so that the text is
  /// reported as the error it is.
  std::vector<Message> skipHeadings();
  /// Quotes the first few of some skipped lines, and counts the rest.
  [[nodiscard]] std::vector<Message> aboutHeadings(std::span<const std::string_view> lines) const;

  Token next() {
    // Plain integers between plain spaces or commas are nearly all of any large file.
    constexpr std::size_t kSafeDigits = 18;
    const std::size_t size = text_.size();
    std::size_t end = offset_;
    while (end < size && (isBlank(text_[end]) || text_[end] == ',')) ++end;
    const std::size_t start = end;
    const bool negative = end < size && text_[end] == '-';
    end += negative ? 1 : 0;
    const std::size_t firstDigit = end;
    std::uint64_t magnitude = 0;
    for (; end < size && isDigit(text_[end]); ++end)
      magnitude = magnitude * 10 + (text_[end] - '0');
    if (end == firstDigit || end - firstDigit > kSafeDigits ||
        (end < size && !isBlank(text_[end]) && !isPlainComma(start, end))) {
      return nextUnusual();
    }
    offset_ = end;
    const auto value = static_cast<Int>(magnitude);
    return {{text_.data() + start, end - start}, {NumberKind::integer, negative ? -value : value}};
  }

  [[nodiscard]] std::size_t offset() const { return offset_; }
  /// Goes on from a place that is outside all brackets.
  void skipTo(std::size_t offset) {
    offset_ = offset;
    bracketDepth_ = 0;
  }
  /// How many brackets have been closed before the last token. It changes between two lists.
  [[nodiscard]] Int bracketsClosed() const { return bracketsClosed_; }
  /// The text from a token to the end of its line.
  [[nodiscard]] std::string_view lineFrom(const Token& token) const;

  /// Adds the token's place and text to a message about it.
  [[nodiscard]] Message about(const Token& token, Message message) const;

  /// Says why a token is not an integer within `range`. `code` words the case that it is outside.
  [[nodiscard]] Message reject(const Token& token, Range range, const char* code) const;

 private:
  static constexpr bool isBlank(char character) {
    return character == ' ' || character == '\n' || character == '\t';
  }

  /// Whether the number from `start` to `end` is followed by a comma that surely separates.
  [[nodiscard]] bool isPlainComma(std::size_t start, std::size_t end) const {
    if (text_[end] != ',') return false;
    if (end + 3 >= text_.size()) return true;
    const bool amongCommas = start > 0 && text_[start - 1] == ',';
    const bool groupFollows =
        isDigit(text_[end + 1]) && isDigit(text_[end + 2]) && isDigit(text_[end + 3]);
    return !groupFollows || (amongCommas && text_[end + 1] != '0');
  }

  Token nextUnusual();
  void skipSeparators();
  [[nodiscard]] bool separatesAt(std::size_t offset) const;
  [[nodiscard]] std::size_t accountingSize() const;
  [[nodiscard]] std::size_t doubtfulSize() const;

  std::string_view text_;
  std::size_t offset_ = 0;
  int bracketDepth_ = 0;
  Int bracketsClosed_ = 0;
};

bool opensBracket(char32_t code);
bool closesBracket(char32_t code);

/// numpy prints a number of a list as `np.int64(4)`. This is the size of what stands before the
/// number, or 0.
std::size_t wrapperSize(std::string_view text);

/// A doubtful token as several numbers, or as one.
std::string asSeparate(std::string_view doubtful);
std::string asGrouped(std::string_view doubtful);

/// An error if the bytes are more than a file may hold.
std::optional<Message> refuseSize(std::string_view bytes);

}  // namespace gamedp
