#include "rules/notation/expression_parser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/unicode.h"

namespace gamedp::rules {
namespace {

// Whatever walks an expression recurses, on a stack of 64 kB.
constexpr int kMaxNesting = 20;
constexpr int kMaxHeight = 64;
constexpr int kMaxLoops = 8;
constexpr Type kDeepestList = 8;

struct Operator {
  std::string_view sign;
  Op op;
  int tightness;
};

constexpr std::array<Operator, 18> kOperators{{
    {"||", Op::either, 1},
    {"&&", Op::both, 2},
    {"==", Op::equal, 3},
    {"!=", Op::unequal, 3},
    {"<", Op::less, 3},
    {"<=", Op::atMost, 3},
    {">", Op::greater, 3},
    {">=", Op::atLeast, 3},
    {"|", Op::bitOr, 4},
    {"^", Op::bitXor, 5},
    {"&", Op::bitAnd, 6},
    {"<<", Op::shiftLeft, 7},
    {">>", Op::shiftRight, 7},
    {"+", Op::add, 8},
    {"-", Op::subtract, 8},
    {"*", Op::multiply, 9},
    {"/", Op::divide, 9},
    {"%", Op::remainder, 9},
}};

constexpr int kTwoOrMore = -1;
constexpr Type kAnyList = -3;

/// One way to call a function. Arguments after the first are numbers.
struct Function {
  std::string_view name;
  int arguments;
  Type first;
  Op op;
  std::string_view usage;
};

constexpr std::array<Function, 13> kFunctions{{
    {"min", kTwoOrMore, kNumber, Op::min, "min(x, y)"},
    {"min", 1, kList, Op::minOf},
    {"max", kTwoOrMore, kNumber, Op::max, "max(x, y)"},
    {"max", 1, kList, Op::maxOf},
    {"gcd", kTwoOrMore, kNumber, Op::gcd, "gcd(x, y)"},
    {"abs", 1, kNumber, Op::abs, "abs(x)"},
    {"isqrt", 1, kNumber, Op::isqrt, "isqrt(x)"},
    {"popcount", 1, kNumber, Op::popcount, "popcount(x)"},
    {"len", 1, kAnyList, Op::length, "len(a)"},
    {"sorted", 1, kList, Op::sorted, "sorted(a)"},
    {"xor", 1, kList, Op::xorOf, "xor(a)"},
    {"sum", 1, kList, Op::sum, "sum(a), sum(a, l, r)"},
    {"sum", 3, kList, Op::sumBetween},
}};

bool isKeyword(std::string_view word) {
  return word == "for" || word == "in" || word == "if" || word == "gain" || word == "as";
}

bool isOrdering(Op op) {
  return op >= Op::less && op <= Op::atLeast;
}

const char* codeOf(Type type) {
  if (type == kNumber) return "rules.type.number";
  if (type == kText) return "rules.type.text";
  if (type == kTexts) return "rules.type.texts";
  if (type == kAnyList) return "rules.type.anyList";
  return type == kList ? "rules.type.list" : "rules.type.lists";
}

/// A list in braces would copy whole trees.
template <class... Operands>
std::vector<Expression> operandsOf(Operands... operands) {
  std::vector<Expression> result;
  (result.push_back(std::move(operands)), ...);
  return result;
}

}  // namespace

std::string_view ExpressionParser::insideQuotes(const Word& word) {
  std::string_view inside = word.source.substr(characterAt(word.source, 0).size);
  inside.remove_suffix(inside.ends_with('"') ? 1 : std::string_view("”").size());
  if (isGarbled(inside))
    addOnce(rules_.notices, messageAt(rules_.text, inside, "rules.garbledText"));
  return inside;
}

ExpressionParser::ExpressionParser(Rules& rules, std::vector<Name>& names,
                                   std::optional<Message>& error, std::string_view line)
    : rules_(rules), names_(names), error_(error), words_(rules.text, line, error) {}

Expression ExpressionParser::make(Op op, Type type, std::vector<Expression> operands,
                                  std::string_view source) {
  Expression made{.op = op, .type = type, .operands = std::move(operands), .source = source};
  for (const Expression& operand : made.operands) {
    made.uses |= operand.uses;
    made.height = std::max(made.height, operand.height + 1);
  }
  if (made.height > kMaxHeight || type > kDeepestList) words_.fail(source, "rules.tooIntricate");
  return made;
}

void ExpressionParser::descend() {
  if (++nesting_ > kMaxNesting) words_.fail(words_.peek().source, "rules.tooIntricate");
}

void ExpressionParser::require(const Expression& expression, Type type) {
  if (type == kAnyList ? expression.type >= kList : expression.type == type) return;
  words_.fail(expression.source, "rules.wrongType",
              {{"wanted", codeOf(type)}, {"found", codeOf(expression.type)}});
}

Expression ExpressionParser::number() {
  Expression expression = any();
  require(expression, kNumber);
  return expression;
}

Expression ExpressionParser::any() {
  const std::size_t start = words_.position();
  descend();
  Expression result = binary(1);
  if (words_.accept("?")) {
    require(result, kNumber);
    Expression yes = any();
    words_.expect(":");
    Expression no = any();
    // A number can stand in for a text, as in `value > 0 ? value : "Bob"`.
    const Type type = std::min(yes.type, no.type);
    if (std::max(yes.type, no.type) >= kList) require(no, yes.type);
    if (type == kTexts) require(yes.type == kTexts ? yes : no, kText);
    result = make(Op::choose, type, operandsOf(std::move(result), std::move(yes), std::move(no)),
                  words_.since(start));
  }
  --nesting_;
  return result;
}

Expression ExpressionParser::binary(int loosest) {
  const std::size_t start = words_.position();
  Expression left = unary();
  for (;;) {
    const auto* const found =
        std::find_if(kOperators.begin(), kOperators.end(),
                     [&](const auto& each) { return words_.sees(each.sign); });
    if (found == kOperators.end() || found->tightness < loosest) return left;
    words_.take();
    descend();
    Expression right = binary(found->tightness + 1);
    --nesting_;
    require(left, kNumber);
    require(right, kNumber);
    left = make(found->op, kNumber, operandsOf(std::move(left), std::move(right)),
                words_.since(start));
    warnOfHabits(left);
  }
}

void ExpressionParser::warnOfHabits(const Expression& made) {
  const Expression& left = made.operands.front();
  const Expression& right = made.operands.back();
  const bool bare = left.source.data() == made.source.data();
  const bool chain = isOrdering(made.op) && isOrdering(left.op) && bare;
  const bool power = made.op == Op::bitXor && left.op == Op::number && right.op == Op::number &&
                     (left.value == 2 || left.value == 10);
  const char* const code = chain ? "rules.chain" : "rules.power";
  if ((chain || power) && !hasCode(rules_.notices, code)) {
    rules_.notices.push_back(messageAt(rules_.text, made.source, code));
  }
}

Expression ExpressionParser::unary() {
  const std::size_t start = words_.position();
  if (words_.sees("-") || words_.sees("!") || words_.sees("~")) {
    // These are 0 - x, 0 == x and -1 ^ x.
    const Word& sign = words_.take();
    const bool flips = sign.spelling == "~";
    const Op op = sign.spelling == "-" ? Op::subtract : flips ? Op::bitXor : Op::equal;
    descend();
    Expression operand = unary();
    --nesting_;
    require(operand, kNumber);
    Expression constant{.value = flips ? -1 : 0, .source = sign.source};
    return make(op, kNumber, operandsOf(std::move(constant), std::move(operand)),
                words_.since(start));
  }
  Expression result = primary();
  while (words_.accept("[")) {
    require(result, kAnyList);
    Expression index = number();
    words_.expect("]");
    const Type type = result.type - 1;
    result =
        make(Op::index, type, operandsOf(std::move(result), std::move(index)), words_.since(start));
  }
  return result;
}

Expression ExpressionParser::primary() {
  const std::size_t start = words_.position();
  const Word& word = words_.peek();
  if (word.kind == Word::Kind::quoted) return quoted();
  if (word.kind == Word::Kind::number) {
    rules_.numbers.push_back(word.number);
    return {.value = word.number, .source = words_.take().source};
  }
  if (word.kind == Word::Kind::name && !isKeyword(word.spelling)) {
    words_.take();
    if (word.spelling == "not") words_.fail(word.source, "rules.habit", {{"ours", "!"}});
    return words_.accept("(") ? call(word, start) : named(word);
  }
  if (words_.sees("[")) return list();
  if (!words_.accept("(")) {
    words_.failExpecting("rules.wanted.value");
    return {.source = word.source};
  }
  Expression inner = any();
  words_.expect(")");
  return inner;
}

Expression ExpressionParser::named(const Word& word) {
  const auto variable = [&](int slot, Type type, Uses uses, bool available) -> Expression {
    if (!available) words_.fail(word.source, "rules.notHere");
    return {.op = Op::variable, .type = type, .value = slot, .source = word.source, .uses = uses};
  };
  if (word.spelling == "turn") {
    rules_.usesTurn = true;
    // Its slot follows the state's, which may not be declared yet: the parser settles it last.
    return variable(kMaxNamed, kNumber, kUsesState, context_ == Context::state);
  }
  if (word.spelling == "value") {
    return variable(kValueSlot, kNumber, kUsesState, context_ == Context::answer);
  }
  std::vector<std::string_view> known;
  for (auto name = names_.rbegin(); name != names_.rend(); ++name) {
    const bool ofState = name->slot < kMaxNamed;
    const bool available = context_ == Context::state || !ofState;
    if (name->spelling == word.spelling) {
      return variable(name->slot, name->type, name->uses, available);
    }
    if (available) known.push_back(name->spelling);
  }
  if (context_ == Context::state) known.emplace_back("turn");
  if (context_ == Context::answer) known.emplace_back("value");
  const std::string_view near = nearest(word.spelling, known);
  words_.fail(word.source, near.empty() ? "rules.unknownName" : "rules.misspeltName",
              {{"nearest", excerpt(near)}});
  return {.source = word.source};
}

Expression ExpressionParser::call(const Word& function, std::size_t start) {
  std::vector<Expression> arguments;
  if (!words_.sees(")")) {
    do {
      arguments.push_back(any());
    } while (words_.accept(","));
  }
  words_.expect(")");
  const std::string_view source = words_.since(start);
  if (function.spelling == "join") return joined(std::move(arguments), source);
  if (function.spelling == "value") {
    if (context_ != Context::answer) words_.fail(function.source, "rules.notHere");
    for (const Expression& argument : arguments) require(argument, kNumber);
    Expression worth = make(Op::valueOf, kNumber, std::move(arguments), source);
    worth.uses |= kUsesState;
    return worth;
  }
  std::vector<std::string_view> known{"join"};
  std::string_view usage;
  for (const Function& each : kFunctions) {
    known.push_back(each.name);
    if (each.name != function.spelling) continue;
    if (usage.empty()) usage = each.usage;
    const bool folds = each.arguments == kTwoOrMore;
    if (folds ? arguments.size() < 2 : std::ssize(arguments) != each.arguments) continue;
    for (const Expression& argument : arguments) {
      require(argument, &argument == arguments.data() ? each.first : kNumber);
    }
    if (!folds) {
      return make(each.op, each.op == Op::sorted ? kList : kNumber, std::move(arguments), source);
    }
    Expression result = std::move(arguments.front());
    for (std::size_t next = 1; next < arguments.size() && !error_; ++next) {
      result =
          make(each.op, kNumber, operandsOf(std::move(result), std::move(arguments[next])), source);
    }
    return result;
  }
  if (!usage.empty()) words_.fail(source, "rules.arguments", {{"usage", usage}});
  const std::string_view near = nearest(function.spelling, known);
  words_.fail(function.source, near.empty() ? "rules.unknownFunction" : "rules.misspeltName",
              {{"nearest", near}});
  return {.source = source};
}

Expression ExpressionParser::joined(std::vector<Expression> arguments, std::string_view source) {
  if (arguments.empty() || arguments.size() > 2) {
    words_.fail(source, "rules.arguments", {{"usage", "join(a), join(a, \" \")"}});
    return {.source = source};
  }
  if (arguments.front().type != kTexts) require(arguments.front(), kList);
  if (arguments.size() == 2) require(arguments.back(), kText);
  return make(Op::join, kText, std::move(arguments), source);
}

Expression ExpressionParser::list() {
  const std::size_t start = words_.position();
  words_.take();
  // The clauses come last but declare what the item uses, so they are read first.
  words_.skipToClauses();
  const std::size_t itemsEnd = words_.position();
  std::vector<Clause> run = clauses();
  const std::size_t end = words_.position();
  words_.moveTo(start + 1);
  std::vector<Expression> items;
  if (!words_.sees("]")) {
    do {
      items.push_back(any());
      require(items.back(), std::max(items.front().type, kText));
    } while (run.empty() && words_.accept(","));
  }
  if (words_.position() == itemsEnd) words_.moveTo(end);
  words_.expect("]");
  forget(run);
  const Type ofItems = items.empty() ? kNumber : items.front().type;
  const Type type = ofItems < kNumber ? kTexts : ofItems + 1;
  Expression result =
      make(run.empty() ? Op::list : Op::comprehension, type, std::move(items), words_.since(start));
  for (auto clause = run.rbegin(); clause != run.rend(); ++clause) {
    result.uses &= ~clause->bit;
    for (const Expression& operand : clause->operands) {
      result.uses |= operand.uses;
      result.height = std::max(result.height, operand.height + 1);
    }
  }
  result.clauses = std::move(run);
  return result;
}

Expression ExpressionParser::quoted() {
  if (words_.peek().kind != Word::Kind::quoted) {
    words_.failExpecting("rules.wanted.text");
    return {.source = words_.peek().source};
  }
  const Word& word = words_.take();
  std::vector<Expression> pieces;
  std::string fixed;
  const auto flush = [&] {
    pieces.push_back({Op::words, kText, std::ssize(rules_.words)});
    rules_.words.push_back(std::exchange(fixed, ""));
  };
  for (std::string_view rest = insideQuotes(word); !rest.empty(); rest.remove_prefix(1)) {
    if (rest.front() != '{') {
      if (rest.front() == '\\' && rest.find_first_of("\\\"{", 1) == 1) rest.remove_prefix(1);
      fixed += rest.front();
      continue;
    }
    const std::size_t close = rest.find('}');
    if (close == std::string_view::npos) {
      words_.fail(rest.substr(0, 1), "rules.unclosed");
      break;
    }
    flush();
    pieces.push_back(hole(rest.substr(1, close - 1)));
    rest.remove_prefix(close);
  }
  flush();
  return make(Op::text, kText, std::move(pieces), word.source);
}

Expression ExpressionParser::hole(std::string_view source) {
  ExpressionParser inner(rules_, names_, error_, source);
  inner.context_ = context_;
  inner.nesting_ = nesting_;
  inner.openLoops_ = openLoops_;
  Expression result = inner.any();
  if (result.type == kTexts) require(result, kText);
  inner.words_.expectEnd();
  return result;
}

const Word& ExpressionParser::newName() {
  const Word& word = words_.peek();
  if (word.kind != Word::Kind::name) words_.failExpecting("rules.wanted.name");
  const std::string& name = word.spelling;
  if (isKeyword(name) || name == "turn" || name == "value" || name == "not") {
    words_.fail(word.source, "rules.reserved");
  }
  return words_.take();
}

std::vector<Clause> ExpressionParser::clauses() {
  std::vector<Clause> run;
  while (words_.sees("for") || words_.sees("if")) {
    const std::size_t start = words_.position();
    run.push_back(words_.take().spelling == "for" ? loop()
                                                  : Clause{.operands = operandsOf(number())});
    run.back().source = words_.since(start);
  }
  return run;
}

Clause ExpressionParser::loop() {
  const Word& variable = newName();
  if (openLoops_ >= kMaxLoops) words_.fail(variable.source, "rules.tooIntricate");
  words_.expect("in");
  Clause clause{.kind = Clause::Kind::list, .operands = operandsOf(any())};
  Type type = clause.operands.front().type - 1;
  if (type < kNumber || words_.sees("..")) {
    require(clause.operands.front(), kNumber);
    words_.expect("..");
    clause.kind = Clause::Kind::range;
    clause.operands.push_back(number());
    type = kNumber;
  }
  clause.variable = variable.source;
  clause.slot = rules_.slotCount++;
  clause.bit = kUsesOutermostLoop << std::min(openLoops_++, kMaxLoops);
  names_.push_back({variable.spelling, clause.slot, type, clause.bit});
  return clause;
}

void ExpressionParser::forget(const std::vector<Clause>& clauses) {
  for (const Clause& clause : clauses) {
    if (clause.kind == Clause::Kind::condition) continue;
    names_.pop_back();
    --openLoops_;
  }
}

}  // namespace gamedp::rules
