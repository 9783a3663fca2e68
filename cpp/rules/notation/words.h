#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.h"

namespace gamedp::rules {

struct Word {
  enum class Kind : std::uint8_t { end, name, number, character, quoted, sign };

  Kind kind = Kind::end;
  /// In ASCII, however it was typed. Empty for quoted text and the end.
  std::string spelling;
  std::string_view source;
  Int number = 0;
};

/// The names and numbers in a text, those in its quotes and its comments included.
std::vector<std::string_view> namesIn(std::string_view text);

/// The words of one line, and a place among them. The first error sticks, and from then on the line
/// seems to be at its end, so a parser needs no check after each step.
class Words {
 public:
  /// `line` is a view into `text`. Errors go to `error`.
  Words(std::string_view text, std::string_view line, std::optional<Message>& error);

  [[nodiscard]] const Word& peek() const { return error_ ? words_.back() : words_[next_]; }
  [[nodiscard]] const Word& peekPast(std::size_t count) const {
    return error_ ? words_.back() : words_[std::min(next_ + count, words_.size() - 1)];
  }
  [[nodiscard]] bool atEnd() const { return peek().kind == Word::Kind::end; }
  [[nodiscard]] bool sees(std::string_view spelling) const { return peek().spelling == spelling; }
  /// Whether a `let` clause starts here. Anywhere else the word may be a name.
  [[nodiscard]] bool seesBinding() const {
    return sees("let") && peekPast(1).kind == Word::Kind::name && peekPast(2).spelling == "=";
  }
  const Word& take();
  /// Takes the next word if it is this one.
  bool accept(std::string_view spelling);
  void expect(std::string_view spelling);
  void expectEnd();
  /// Takes a whole number with its sign, or a character.
  Int literal();

  [[nodiscard]] std::size_t position() const { return next_; }
  void moveTo(std::size_t position) { next_ = position; }
  /// Moves to the next clause or `as` outside brackets, or else to the end of these brackets.
  void skipToClauses();
  /// The text from the word at `position` to the last one taken.
  [[nodiscard]] std::string_view since(std::size_t position) const;

  void fail(std::string_view source, const char* code,
            std::initializer_list<Argument> arguments = {});
  /// Fails at the next word, which is not what the text with the code `wanted` names.
  void failExpecting(const char* wanted, std::string_view sign = "");

 private:
  void split(std::string_view line);
  Word quoted(std::string_view rest);
  Word character(std::string_view rest);
  Word nameOrNumber(std::string_view rest);
  Word sign(std::string_view rest);
  void matchBrackets();

  std::string_view text_;
  std::optional<Message>& error_;
  std::vector<Word> words_;
  std::size_t next_ = 0;
};

/// The size of the `{...}` or the quoted text that `text` starts with, where each may hold the
/// other. 0 if it is never closed.
std::size_t nestedSize(std::string_view text);

/// What stands between the quotes of a quoted word.
std::string_view insideQuotes(const Word& word);

/// A message about `source`, a view into `text`, which it quotes as "token".
Message messageAt(std::string_view text, std::string_view source, const char* code,
                  std::initializer_list<Argument> arguments = {});

/// The known word that is fewest slips of the finger away; empty if none is near.
std::string_view nearest(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace gamedp::rules
