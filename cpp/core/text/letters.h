#pragma once

#include <bitset>
#include <string_view>

#include "core/facts.h"

namespace gamedp {

/// The characters that a game's inputs are written in. Where one is also a bracket, a quote or the
/// start of a comment, it is read as a letter.
class Letters {
 public:
  /// A word without its quotes, and the offset after it. It has no letters if there is none.
  struct Word {
    std::string_view letters;
    std::size_t end = 0;
    bool isQuoted = false;

    explicit operator bool() const { return isQuoted || !letters.empty(); }
  };

  Letters() = default;
  explicit Letters(const Facts& facts);

  [[nodiscard]] bool any() const { return set_.any(); }
  [[nodiscard]] bool has(char32_t code) const { return code < set_.size() && set_[code]; }
  /// Whether a text has nothing but letters, numbers and blanks, and so no title and no comment.
  [[nodiscard]] bool fill(std::string_view text) const;
  /// Passes over blanks, commas and the like, but over no bracket.
  [[nodiscard]] std::size_t markFrom(std::string_view text, std::size_t offset) const;
  /// The next word, past any brackets.
  [[nodiscard]] Word wordFrom(std::string_view text, std::size_t offset) const;

 private:
  [[nodiscard]] bool parts(char32_t code) const;

  std::bitset<kLetters.high + 1> set_;
};

}  // namespace gamedp
