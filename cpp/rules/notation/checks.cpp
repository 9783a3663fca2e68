#include "rules/notation/checks.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

/// A long line takes longer, so it counts as one more move for every so many operations.
constexpr Int kOperationsPerMove = 32;

using Visit = std::function<void(Expression&)>;

void forEachIn(std::vector<Clause>& clauses, const Visit& visit) {
  for (Clause& clause : clauses) {
    for (Expression& operand : clause.operands) visit(operand);
  }
}

void forEachIn(Expression& expression, const Visit& visit) {
  for (Expression& operand : expression.operands) visit(operand);
  forEachIn(expression.clauses, visit);
}

/// All but its name, which has no bearing on values.
void forEachIn(Family& family, const Visit& visit) {
  for (Target& part : family.parts) {
    for (Expression& coordinate : part.coordinates) visit(coordinate);
  }
  if (family.gain) visit(*family.gain);
  forEachIn(family.clauses, visit);
}

void forEachInEndings(Rules& rules, const Visit& visit) {
  for (Ending& ending : rules.endings) {
    visit(ending.condition);
    visit(ending.value);
  }
}

void forEachOfAState(Rules& rules, const Visit& visit) {
  forEachInEndings(rules, visit);
  for (Family& move : rules.moves) {
    forEachIn(move, visit);
    if (move.name) visit(*move.name);
  }
  if (rules.formula) visit(*rules.formula);
  if (rules.formulaCondition) visit(*rules.formulaCondition);
}

bool hasLoop(const Family& family) {
  return std::any_of(family.clauses.begin(), family.clauses.end(),
                     [](const Clause& clause) { return clause.kind != Clause::Kind::condition; });
}

std::optional<Message> checkParts(const Rules& rules, const Family& family) {
  for (const Target& part : family.parts) {
    if (std::ssize(part.coordinates) == rules.width()) continue;
    return messageAt(rules.text, part.source, "rules.wrongWidth",
                     {{"found", std::ssize(part.coordinates)}, {"wanted", rules.width()}});
  }
  return std::nullopt;
}

/// Each `value(STATE)` must name a whole state too.
std::optional<Message> checkValues(const Rules& rules, Expression& expression) {
  std::optional<Message> error;
  if (const Int found = std::ssize(expression.operands);
      expression.op == Op::valueOf && found != rules.width()) {
    error = messageAt(rules.text, expression.source, "rules.wrongWidth",
                      {{"found", found}, {"wanted", rules.width()}});
  }
  forEachIn(expression, [&](Expression& inner) {
    if (!error) error = checkValues(rules, inner);
  });
  return error;
}

/// Moves `turn` to the slot after the state's variables, and returns a place where it is used.
std::string_view settleTurn(Rules& rules) {
  std::string_view place;
  const Visit settle = [&](Expression& expression) {
    if (expression.op == Op::variable && expression.value == kMaxNamed) {
      expression.value = rules.width();
      if (place.empty()) place = expression.source;
    }
    forEachIn(expression, settle);
  };
  forEachOfAState(rules, settle);
  if (rules.usesTurn) rules.variables.emplace_back("turn");
  return place;
}

std::optional<Message> chooseKind(Rules& rules, std::string_view turn) {
  std::string_view score;
  std::string_view win;
  std::string_view lose;
  bool sum = rules.start.parts.size() > 1 || hasLoop(rules.start);
  for (const Family& move : rules.moves) {
    if (move.gain && score.empty()) score = move.source;
    sum |= move.parts.size() > 1;
  }
  for (const Ending& ending : rules.endings) {
    const bool wins = ending.kind == Ending::Kind::win;
    std::string_view& first = ending.kind == Ending::Kind::worth ? score : wins ? win : lose;
    if (first.empty()) first = ending.source;
  }
  struct Clash {
    bool applies;
    std::string_view source;
    const char* code;
  };
  const bool scored = !score.empty();
  for (const auto& [applies, source, code] :
       {Clash{sum, score, "rules.sumWithScore"}, Clash{sum, turn, "rules.sumWithTurn"},
        Clash{sum, rules.misereSource, "rules.sumWithMisere"}, Clash{sum, win, "rules.sumWithWin"},
        Clash{scored, win, "rules.scoreWithOutcome"}, Clash{scored, lose, "rules.scoreWithOutcome"},
        Clash{scored, rules.misereSource, "rules.scoreWithOutcome"}}) {
    if (applies && !source.empty()) return messageAt(rules.text, source, code);
  }
  rules.kind = sum ? Kind::grundy : scored ? Kind::scored : Kind::wonOrLost;
  for (Ending& ending : rules.endings) {
    if (sum) ending.value.value = 0;
  }
  return std::nullopt;
}

/// Wraps the largest parts that depend on nothing but the input.
void markOnce(Rules& rules, Expression& expression) {
  if (expression.op == Op::number || expression.op == Op::variable) return;
  if ((expression.uses & ~kUsesInput) != 0 || expression.type < kNumber) {
    return forEachIn(expression, [&](Expression& inner) { markOnce(rules, inner); });
  }
  Expression wrapper{.op = Op::once,
                     .type = expression.type,
                     .value = rules.slotCount++,
                     .source = expression.source,
                     .uses = expression.uses};
  wrapper.operands.push_back(std::move(expression));
  expression = std::move(wrapper);
  rules.onces.push_back(&expression);
}

/// Counts the operations of an expression or a family, and sets the cost of each `for` in it.
template <class Whole>
Int weigh(Whole& whole) {
  Int operations = 1;
  forEachIn(whole, [&](Expression& inner) {
    const Int weight = weigh(inner);
    operations += inner.op == Op::once ? 1 : weight;
  });
  for (Clause& clause : whole.clauses) clause.cost = 1 + operations / kOperationsPerMove;
  return operations;
}

void setCosts(Rules& rules) {
  Int operations = 0;
  forEachInEndings(rules, [&](Expression& expression) { operations += weigh(expression); });
  for (Family& move : rules.moves) {
    const Int weight = weigh(move);
    operations += hasLoop(move) ? weight : weight - std::min(weight, kOperationsPerMove);
    rules.stateCost += hasLoop(move) ? 0 : 1;
    if (move.name) weigh(*move.name);
  }
  rules.stateCost += operations / kOperationsPerMove;
  weigh(rules.start);
  for (std::optional<Expression>* line :
       {&rules.formula, &rules.formulaCondition, &rules.tableCondition, &rules.promise,
        &rules.leniency, &rules.answer}) {
    if (*line) weigh(**line);
  }
  for (Definition& definition : rules.definitions) {
    if (definition.value) weigh(*definition.value);
    for (Expression& length : definition.lengths) weigh(length);
    for (std::optional<Limits>* bounds : {&definition.limits, &definition.allowedLengths}) {
      if (!*bounds) continue;
      weigh((*bounds)->low);
      weigh((*bounds)->high);
    }
  }
}

}  // namespace

std::optional<Message> checkWhole(Rules& rules) {
  if (rules.variables.empty()) return Message{"rules.noState"};
  if (rules.start.parts.empty()) return Message{"rules.noStart"};
  if (rules.tableCondition && !rules.formula) {
    return messageAt(rules.text, rules.tableCondition->source, "rules.noFormula");
  }
  if (auto error = checkParts(rules, rules.start)) return error;
  for (const Family& move : rules.moves) {
    if (auto error = checkParts(rules, move)) return error;
  }
  if (auto error = rules.answer ? checkValues(rules, *rules.answer) : std::nullopt) return error;
  if (auto error = chooseKind(rules, settleTurn(rules))) return error;
  const Visit noteInput = [&](const Expression& expression) {
    rules.movesReadInput |= (expression.uses & kUsesInput) != 0;
  };
  forEachInEndings(rules, noteInput);
  for (Family& move : rules.moves) forEachIn(move, noteInput);
  forEachOfAState(rules, [&](Expression& expression) { markOnce(rules, expression); });
  setCosts(rules);
  return std::nullopt;
}

}  // namespace gamedp::rules
