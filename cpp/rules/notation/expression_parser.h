#pragma once

#include <string>
#include <vector>

#include "rules/notation/syntax.h"
#include "rules/notation/words.h"

namespace gamedp::rules {

struct Name {
  std::string spelling;
  int slot = 0;
  Type type = kNumber;
  Uses uses = 0;
};

/// What a line can speak of besides the input.
enum class Context : std::uint8_t { input, state, answer };

/// Parses the expressions and clauses of one line, resolving names and checking types as it goes.
class ExpressionParser {
 public:
  ExpressionParser(Rules& rules, std::vector<Name>& names, std::optional<Message>& error,
                   std::string_view line);

  Words& words() { return words_; }
  void setContext(Context context) { context_ = context; }

  Expression any();
  Expression number();
  /// A text in quotes, with its `{E}` parsed.
  Expression quoted();
  /// What stands between the quotes of a quoted word.
  std::string_view insideQuotes(const Word& word);
  /// Takes a word that may name something new.
  const Word& newName();
  /// Reads a run of `for` and `if`. Their variables stay known until `forget`.
  std::vector<Clause> clauses();
  void forget(const std::vector<Clause>& clauses);
  void require(const Expression& expression, Type type);

 private:
  Expression binary(int loosest);
  Expression unary();
  Expression primary();
  Expression named(const Word& word);
  Expression call(const Word& function, std::size_t start);
  Expression joined(std::vector<Expression> arguments, std::string_view source);
  Expression list();
  Expression hole(std::string_view source);
  Clause loop();
  Expression make(Op op, Type type, std::vector<Expression> operands, std::string_view source);
  void warnOfHabits(const Expression& made);
  /// Counts a level of nesting, so that no text can exhaust the stack.
  void descend();

  Rules& rules_;
  std::vector<Name>& names_;
  std::optional<Message>& error_;
  Words words_;
  Context context_ = Context::input;
  int nesting_ = 0;
  int openLoops_ = 0;
};

}  // namespace gamedp::rules
