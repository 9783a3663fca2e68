#pragma once

#include <span>
#include <utility>
#include <vector>

#include "rules/notation/syntax.h"

namespace gamedp::rules {

/// A list in braces would copy whole trees.
template <class... Operands>
std::vector<Expression> operandsOf(Operands... operands) {
  std::vector<Expression> result;
  (result.push_back(std::move(operands)), ...);
  return result;
}

/// Joins expressions into larger ones, checking their types. The first error sticks.
class Typing {
 public:
  Typing(Rules& rules, std::optional<Message>& error) : rules_(rules), error_(error) {}

  [[nodiscard]] bool failed() const { return error_.has_value(); }
  void fail(std::string_view source, const char* code,
            std::initializer_list<Argument> arguments = {});
  /// Remarks on what is allowed but seldom meant, once for each code.
  void notice(std::string_view source, const char* code);

  Expression make(Op op, Type type, std::vector<Expression> operands, std::string_view source);
  Expression binary(Op op, Expression left, Expression right, std::string_view source);
  Expression choice(std::vector<Expression> operands, std::string_view source);
  Expression list(std::vector<Expression> items, std::vector<Clause> clauses,
                  std::string_view source);

  /// Makes an expression fit a place that needs this type, or fails.
  void convert(Expression& expression, Type type);
  /// The same for a place that takes any list. A text becomes a list of characters.
  void convertToList(Expression& expression);

 private:
  /// Converts the expressions to the one type that can hold them all.
  Type unite(std::span<Expression> expressions);
  void failForType(const Expression& expression, const char* wanted);

  Rules& rules_;
  std::optional<Message>& error_;
};

}  // namespace gamedp::rules
