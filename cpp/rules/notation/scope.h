#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/notation/typing.h"
#include "rules/notation/words.h"

namespace gamedp::rules {

/// What a line can speak of besides the input.
enum class Context : std::uint8_t { input, state, answer };

struct Name {
  std::string spelling;
  /// What it stands for: a variable, or the call that gives a number of the summary.
  Expression meaning;
  /// The only kind of line that can use it, unless that is `input`.
  Context context = Context::input;
};

/// A `let f(x)` as it was written. It is read again for each set of argument types.
struct Template {
  std::string name;
  std::vector<std::string> parameters;
  /// Such as "f(x, y)".
  std::string_view head;
  std::string_view body;
  /// How many names were declared above it.
  std::size_t namesAbove = 0;
};

/// What the lines so far have declared, and their first error.
struct Scope {
  explicit Scope(Rules& parsed) : rules(parsed), typing(parsed, error) {}

  Rules& rules;
  std::optional<Message> error;
  Typing typing;
  std::vector<Name> names;
  std::vector<Template> templates;
  /// How many of the templates can be called here.
  std::size_t templatesKnown = 0;
  /// How often a template has been read, and how many are being read now.
  int readings = 0;
  int openReadings = 0;

  /// Adds a name for all the lines below.
  void declare(const Word& word, Expression meaning, Context context = Context::input) {
    for (const Name& name : names) {
      if (name.spelling == word.spelling) typing.fail(word.source, "rules.nameTaken");
    }
    countName(word);
    names.push_back({word.spelling, std::move(meaning), context});
  }

  void countName(const Word& word) {
    constexpr Int kMaxNames = 40;
    if (std::ssize(names) + std::ssize(templates) < kMaxNames) return;
    typing.fail(word.source, "rules.tooManyNames", {{"most", kMaxNames}});
  }
};

inline Expression variable(int slot, Type type, Uses uses, std::string_view source = {}) {
  return {.op = Op::variable, .type = type, .value = slot, .source = source, .uses = uses};
}

}  // namespace gamedp::rules
