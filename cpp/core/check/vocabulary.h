#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/text/scanner.h"

namespace gamedp {

/// What a printed text means as an answer.
struct Meaning {
  /// As the judge would spell it.
  std::string answer;
  Int words = 0;
  /// Whether it has as many words as an answer, and whether answers are made of such words.
  bool isShaped = false;
  bool isKnown = false;
};

/// What the answers to one input look like.
class Vocabulary {
 public:
  /// `words` are a format's, and `answers` the right ones with single spaces. Both must outlive it.
  Vocabulary(std::span<const std::string> words, std::span<const std::string> answers);

  [[nodiscard]] Meaning meaningOf(std::string_view printed) const;

  /// The longest of the format's words that a text starts with, in any letter case; or empty.
  [[nodiscard]] std::string_view wordAt(std::string_view text) const;

  [[nodiscard]] Range wordsPerAnswer() const { return wordsPerAnswer_; }
  [[nodiscard]] bool hasNumbers() const { return hasNumbers_; }
  /// Whether an answer can be more than one number or listed word, so that any text may be a wrong
  /// one.
  [[nodiscard]] bool isFreeText() const { return isFreeText_; }

 private:
  void learn(std::string_view answer, bool isListed);
  [[nodiscard]] std::optional<std::string> respell(const Token& token) const;
  [[nodiscard]] Meaning readWords(std::string_view printed) const;

  std::span<const std::string> words_;
  /// Each answer that is no plain number, by its lower case. Empty where two differ only in that.
  std::unordered_map<std::string, std::optional<std::string_view>> spellings_;
  /// The words of those answers that are not numbers.
  std::unordered_set<std::string> parts_;
  Range wordsPerAnswer_{kMaxFileBytes, 0};
  bool hasNumbers_ = false;
  bool isFreeText_ = false;
  /// Whether respelling would change a right answer, as it does one with commas or brackets.
  bool isVerbatim_ = false;
};

}  // namespace gamedp
