#include "rules/notation/typing.h"

#include <algorithm>

#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

// Whatever walks an expression recurses.
constexpr int kMaxHeight = 64;
constexpr int kDeepestList = 8;

const char* codeOf(Type type) {
  if (type.isNumber()) return "rules.type.number";
  if (type == kText) return "rules.type.text";
  if (type == kTexts) return "rules.type.texts";
  if (type == kCharacters) return "rules.type.characters";
  return type == kList ? "rules.type.list" : "rules.type.lists";
}

/// `[]` is a list of any type.
bool isEmptyList(const Expression& expression) {
  return expression.op == Op::list && expression.operands.empty();
}

bool isOrdering(Op op) {
  return op >= Op::less && op <= Op::atLeast;
}

}  // namespace

void Typing::fail(std::string_view source, const char* code,
                  std::initializer_list<Argument> arguments) {
  if (!error_) error_ = messageAt(rules_.text, source, code, arguments);
}

void Typing::notice(std::string_view source, const char* code) {
  if (!hasCode(rules_.notices, code))
    rules_.notices.push_back(messageAt(rules_.text, source, code));
}

void Typing::failForType(const Expression& expression, const char* wanted) {
  fail(expression.source, "rules.wrongType",
       {{"wanted", wanted}, {"found", codeOf(expression.type)}});
}

Expression Typing::make(Op op, Type type, std::vector<Expression> operands,
                        std::string_view source) {
  Expression made{.op = op, .type = type, .operands = std::move(operands), .source = source};
  for (const Expression& operand : made.operands) {
    made.uses |= operand.uses;
    made.height = std::max(made.height, operand.height + 1);
  }
  if (made.height > kMaxHeight || type.depth > kDeepestList) fail(source, "rules.tooIntricate");
  return made;
}

void Typing::convert(Expression& expression, Type type) {
  if (expression.type == type || failed()) return;
  if (type == kText) {
    const std::string_view source = expression.source;
    expression = make(Op::shown, kText, operandsOf(std::move(expression)), source);
    return;
  }
  if (type.depth > 0) {
    if (isEmptyList(expression)) expression.type = type;
    if (expression.type == kText) convertToList(expression);
  }
  if (expression.type.levels() == type.levels()) return;
  if (type.isNumber() && expression.op == Op::text && expression.source.size() == 3) {
    fail(expression.source, "rules.notACharacter", {{"character", expression.source.substr(1, 1)}});
  }
  failForType(expression, codeOf(type));
}

void Typing::convertToList(Expression& expression) {
  if (expression.op == Op::shown) expression = Expression(std::move(expression.operands.front()));
  if (expression.type.isNumber()) return failForType(expression, "rules.type.anyList");
  if (expression.type != kText) return;
  expression.type = kCharacters;
  if (expression.op != Op::choose) return;
  const std::span sides = std::span(expression.operands).subspan(1);
  for (Expression& side : sides) convertToList(side);
  expression.type = unite(sides);
}

Type Typing::unite(std::span<Expression> expressions) {
  const auto first = std::find_if_not(expressions.begin(), expressions.end(), isEmptyList);
  Type type = (first == expressions.end() ? expressions.front() : *first).type;
  for (const Expression& each : expressions) {
    // A list that is made from characters stays one, but a lone number need not be a character.
    const bool isWider = type.isNumber() ? each.type == kNumber
                                         : each.type.item > type.item && type != kText &&
                                               each.type.levels() == type.levels();
    if (isWider || each.type == kText) type = each.type;
  }
  for (Expression& each : expressions) convert(each, type);
  return type;
}

Expression Typing::binary(Op op, Expression left, Expression right, std::string_view source) {
  const bool takesLists = op == Op::add || (op >= Op::equal && op <= Op::atLeast);
  const bool chains = isOrdering(op) && isOrdering(left.op) && left.source.data() == source.data();
  if (chains) notice(source, "rules.chain");
  if (op == Op::bitXor && left.op == Op::number && right.op == Op::number &&
      (left.value == 2 || left.value == 10)) {
    notice(source, "rules.power");
  }
  const bool ofLists = takesLists && !left.type.isNumber() && !right.type.isNumber();
  if (op == Op::add && left.type.depth > 0 && right.type.isNumber()) {
    fail(right.source, "rules.appendsNumber");
  }
  std::vector<Expression> operands = operandsOf(std::move(left), std::move(right));
  for (Expression& operand : operands) ofLists ? convertToList(operand) : convert(operand, kNumber);
  if (!ofLists) return make(op, kNumber, std::move(operands), source);
  const Type type = unite(operands);
  if (op == Op::add) return make(Op::append, type, std::move(operands), source);
  Expression order = make(Op::order, kNumber, std::move(operands), source);
  return make(op, kNumber, operandsOf(std::move(order), Expression{.source = source}), source);
}

Expression Typing::choice(std::vector<Expression> operands, std::string_view source) {
  convert(operands.front(), kNumber);
  const Type type = unite(std::span(operands).subspan(1));
  return make(Op::choose, type, std::move(operands), source);
}

Expression Typing::list(std::vector<Expression> items, std::vector<Clause> clauses,
                        std::string_view source) {
  const Type type = items.empty() ? kList : unite(items).outer();
  const bool isShort = clauses.empty() && items.size() <= kMaxArguments;
  Expression made = make(isShort ? Op::list : Op::comprehension, type, std::move(items), source);
  for (auto clause = clauses.rbegin(); clause != clauses.rend(); ++clause) {
    made.uses &= ~clause->bit;
    for (const Expression& operand : clause->operands) {
      made.uses |= operand.uses;
      made.height = std::max(made.height, operand.height + 1);
    }
  }
  made.clauses = std::move(clauses);
  return made;
}

}  // namespace gamedp::rules
