#include "core/check/vocabulary.h"

#include <algorithm>

#include "core/check/token_match.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

std::string folded(std::string_view text) {
  return lowerCase(squeeze(plain(text)));
}

bool isPlainInteger(std::string_view text) {
  const Token token = Scanner(text).next();
  return token.number.kind == NumberKind::integer && std::to_string(token.number.value) == text;
}

}  // namespace

Vocabulary::Vocabulary(std::span<const std::string> words, std::span<const std::string> answers)
    : words_(words) {
  for (const std::string& word : words) learn(word, true);
  for (const std::string& answer : answers) {
    learn(answer, std::find(words.begin(), words.end(), answer) != words.end());
  }
  hasNumbers_ = hasNumbers_ || spellings_.empty();
  isVerbatim_ = std::any_of(spellings_.begin(), spellings_.end(), [&](const auto& known) {
    return !known.second || readWords(*known.second).answer != *known.second;
  });
}

void Vocabulary::learn(std::string_view answer, bool isListed) {
  Int count = 0;
  if (!isListed && isPlainInteger(answer)) {
    hasNumbers_ = true;
    count = 1;
  } else {
    const auto [known, isNew] = spellings_.try_emplace(folded(answer), answer);
    if (known->second != answer) known->second.reset();
    if (!isNew) return;
    const std::string ascii = plain(answer);
    for (Scanner scanner(ascii); const Token token = scanner.next(); ++count) {
      if (!isListed && token.number.kind != NumberKind::notANumber) {
        hasNumbers_ = true;
      } else {
        parts_.emplace(token.text);
      }
    }
    isFreeText_ = isFreeText_ || !isListed || count != 1;
  }
  wordsPerAnswer_ = {std::min(wordsPerAnswer_.low, count), std::max(wordsPerAnswer_.high, count)};
}

std::string_view Vocabulary::wordAt(std::string_view text) const {
  const auto isSame = [](char one, char other) { return lowerCase(one) == lowerCase(other); };
  std::string_view longest;
  for (const std::string& word : words_) {
    if (word.size() > longest.size() && word.size() <= text.size() &&
        std::equal(word.begin(), word.end(), text.begin(), isSame)) {
      longest = word;
    }
  }
  return longest;
}

/// A token in the judge's spelling, if it is a number, a series of the format's words or a part of
/// some answer.
std::optional<std::string> Vocabulary::respell(const Token& token) const {
  if (hasNumbers_ && token.number.kind == NumberKind::integer) {
    return std::to_string(token.number.value);
  }
  std::string text(token.text);
  if ((hasNumbers_ && token.isNumeric()) || parts_.contains(text)) return text;
  for (std::size_t done = 0; done < text.size();) {
    const std::string_view word = wordAt(token.text.substr(done));
    if (word.empty()) return std::nullopt;
    for (const char letter : word) text[done++] = letter;
  }
  return text;
}

Meaning Vocabulary::readWords(std::string_view printed) const {
  const std::string ascii = plain(printed);
  Meaning meaning{.isKnown = true};
  for (Scanner scanner(ascii); const Token token = scanner.next();) {
    const std::optional<std::string> word = respell(token);
    if (meaning.words++ > 0) meaning.answer += ' ';
    meaning.answer += word ? *word : token.text;
    meaning.isKnown = meaning.isKnown && word;
  }
  meaning.isShaped = wordsPerAnswer_.contains(meaning.words);
  return meaning;
}

Meaning Vocabulary::meaningOf(std::string_view printed) const {
  Meaning meaning = readWords(printed);
  const auto known = spellings_.empty() ? spellings_.end() : spellings_.find(folded(printed));
  if (known != spellings_.end()) {
    return {squeeze(known->second.value_or(printed)), meaning.words, true, true};
  }
  if (isVerbatim_ || (isFreeText_ && !meaning.isKnown)) meaning.answer = squeeze(printed);
  return meaning;
}

}  // namespace gamedp
