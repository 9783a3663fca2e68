#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "rules/finder/term.h"

namespace gamedp::finder {

enum class Language : std::uint8_t { notation, cpp, python };

/// What the `value` of a term that is a name says of it.
enum class Holds : std::uint8_t { number, list, word, lists };

struct Named {
  std::string name;
  Term term;
};

/// Writes terms in one language, and collects the helper functions that they need.
class Speller {
 public:
  /// The names that it makes up are none of those in `rules`.
  Speller(Language language, std::string_view rules);

  std::string spell(const Term& term);
  /// This name, or one like it if the rules have it. The same wish always gets the same answer.
  std::string fresh(const std::string& wanted);
  /// The definitions for all that has been spelled, each ending in a line break.
  [[nodiscard]] const std::vector<std::string>& helpers() const { return helpers_; }

 private:
  std::string filled(std::string_view pattern, const Term& term);

  Language language_;
  std::set<std::string> taken_;
  std::map<std::string, std::string> given_;
  std::vector<std::string> helpers_;
};

/// A whole function, with its helpers before it. `definitions` are its local variables.
std::string functionIn(Language language, const std::string& name, bool isCondition,
                       std::span<const Named> definitions, const Term& formula);

/// A term for the page to put into words: the code of a text, which has a blank for each operand.
struct Phrase {
  std::string code;
  /// A name, a number, or arithmetic that reads best as it is written.
  std::string text;
  std::vector<Phrase> operands;
};

Phrase phraseOf(const Term& term);

/// The same for a formula that is true where the mover wins. Each branch tells of the wins or of
/// the losses, whichever takes fewer "not"s.
Phrase outcomePhraseOf(const Term& formula);

}  // namespace gamedp::finder
