// What the editor, the lesson and the build need of rules as text. Other bindings take a key.

#include "problems/other_judge.h"
#include "rules/notation/formula_lines.h"
#include "rules/notation/parser.h"
#include "wasm/boundary.h"

namespace gamedp::wasm {
namespace {

// Every string below is the rules' own text.

/// `for variable in first..last`; with no `last`, over the list `first`; with no variable either,
/// `if first`. Or else `let variable = first`.
struct ClauseText {
  std::string variable;
  std::string first;
  std::string last;
  bool isLet = false;
};

struct FamilyText {
  /// For each part, its coordinates with commas between them.
  std::vector<std::string> targets;
  /// Empty if there is none.
  std::string gain;
  std::vector<ClauseText> clauses;
  bool again = false;
};

struct EndingText {
  /// Empty but for `end`. The others have an outcome: 1, 0 or -1.
  std::string value;
  int outcome = 0;
  std::string condition;
};

struct Outline {
  Kind kind = Kind::wonOrLost;
  std::vector<std::string> variables;
  bool misere = false;
  bool mayDraw = false;
  bool recurs = false;
  FamilyText start;
  std::vector<FamilyText> moves;
  std::vector<EndingText> endings;
  /// At most one of these is there: a claim about every state, or about the start alone.
  std::string formula;
  std::string startFormula;
  /// What the rules allow but seldom mean.
  std::vector<Message> notices;
};

std::string textOf(const std::optional<rules::Expression>& expression) {
  return std::string(expression ? expression->source : "");
}

FamilyText textOf(const rules::Family& family) {
  FamilyText text{.gain = textOf(family.gain), .again = family.movesAgain};
  for (const rules::Target& part : family.parts) {
    std::string& target = text.targets.emplace_back();
    for (const rules::Expression& coordinate : part.coordinates) {
      target.append(target.empty() ? "" : ", ").append(coordinate.source);
    }
  }
  for (const rules::Clause& clause : family.clauses) {
    const auto& operands = clause.operands;
    text.clauses.push_back({std::string(clause.variable), std::string(operands.front().source),
                            std::string(operands.size() > 1 ? operands.back().source : ""),
                            clause.kind == rules::Clause::Kind::binding});
  }
  return text;
}

/// Nothing if the rules have an error, which `describe` tells.
std::optional<Outline> outline(std::string text) {
  const auto parsed = rules::parse(std::move(text));
  if (!parsed) return std::nullopt;
  const rules::Rules& rules = **parsed;
  Outline result{rules.kind,    rules.variables, rules.misere,
                 rules.mayDraw, rules.recurs,    textOf(rules.start)};
  for (const rules::Family& move : rules.moves) result.moves.push_back(textOf(move));
  for (const rules::Ending& ending : rules.endings) {
    result.endings.push_back(
        {std::string(ending.value.source),
         ending.kind == rules::Ending::Kind::worth ? 0 : static_cast<int>(ending.value.value),
         std::string(ending.condition.source)});
  }
  (rules.formulaIsOfStart ? result.startFormula : result.formula) = textOf(rules.formula);
  result.notices = rules.notices;
  return result;
}

std::string withJudge(const std::string& game, const std::string& judge) {
  return withOtherJudge(game, judge);
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
  using namespace emscripten;
  value_object<ClauseText>("ClauseText")
      .field("variable", &ClauseText::variable)
      .field("first", &ClauseText::first)
      .field("last", &ClauseText::last)
      .field("isLet", &ClauseText::isLet);
  value_object<FamilyText>("FamilyText")
      .field("targets", &FamilyText::targets)
      .field("gain", &FamilyText::gain)
      .field("clauses", &FamilyText::clauses)
      .field("again", &FamilyText::again);
  value_object<EndingText>("EndingText")
      .field("value", &EndingText::value)
      .field("outcome", &EndingText::outcome)
      .field("condition", &EndingText::condition);
  value_object<Outline>("Outline")
      .field("kind", &Outline::kind)
      .field("variables", &Outline::variables)
      .field("misere", &Outline::misere)
      .field("mayDraw", &Outline::mayDraw)
      .field("recurs", &Outline::recurs)
      .field("start", &Outline::start)
      .field("moves", &Outline::moves)
      .field("endings", &Outline::endings)
      .field("formula", &Outline::formula)
      .field("startFormula", &Outline::startFormula)
      .field("notices", &Outline::notices);
  register_type<std::vector<ClauseText>>("ClauseText[]");
  register_type<std::vector<FamilyText>>("FamilyText[]");
  register_type<std::vector<EndingText>>("EndingText[]");
  register_optional<Outline>();

  function("outline(rules)", &outline);
  function("withoutFormula(rules)", &rules::withoutFormula);
  function("withOtherJudge(game, judge)", &withJudge);
}

}  // namespace gamedp::wasm
