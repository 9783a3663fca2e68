#include "rules/notation/parser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/unicode.h"
#include "rules/notation/checks.h"
#include "rules/notation/expression_parser.h"

namespace gamedp::rules {
namespace {

constexpr std::size_t kMaxParts = 16;
constexpr std::size_t kMaxLevels = 3;
constexpr Int kMaxNames = 40;

/// Reads one line into the rules.
class LineParser {
 public:
  LineParser(Rules& rules, std::vector<Name>& names, std::optional<Message>& error,
             std::string_view line)
      : rules_(rules), names_(names), parser_(rules, names, error, line), words_(parser_.words()) {}

  /// `seen` has the first words of the lines above.
  void read(std::vector<std::string_view>& seen) {
    struct Statement {
      std::string_view keyword;
      void (LineParser::*read)();
      Context context;
      bool repeats;
    };
    static constexpr std::array<Statement, 19> kStatements{{
        {"input", &LineParser::input, Context::input, true},
        {"let", &LineParser::let, Context::input, true},
        {"state", &LineParser::state, Context::input, false},
        {"start", &LineParser::start, Context::input, false},
        {"move", &LineParser::move, Context::state, true},
        {"win", &LineParser::ending<Ending::Kind::win>, Context::state, true},
        {"lose", &LineParser::ending<Ending::Kind::lose>, Context::state, true},
        {"end", &LineParser::ending<Ending::Kind::worth>, Context::state, true},
        {"misere", &LineParser::misere, Context::state, false},
        {"formula", &LineParser::formula, Context::state, false},
        {"table", &LineParser::table, Context::input, false},
        {"promise", &LineParser::promise, Context::input, false},
        {"cases", &LineParser::cases, Context::input, false},
        {"tests", &LineParser::tests, Context::input, true},
        {"layout", &LineParser::layout, Context::input, true},
        {"lenient", &LineParser::lenient, Context::input, false},
        {"label", &LineParser::label, Context::input, false},
        {"answer", &LineParser::answer, Context::answer, false},
        {"example", &LineParser::example, Context::input, true},
    }};
    if (words_.atEnd()) return;
    const Word& first = words_.take();
    std::vector<std::string_view> known;
    for (const Statement& statement : kStatements) {
      known.push_back(statement.keyword);
      if (statement.keyword != first.spelling) continue;
      if (!statement.repeats) {
        if (std::count(seen.begin(), seen.end(), statement.keyword) > 0) {
          words_.fail(first.source, "rules.repeated");
        }
        seen.push_back(statement.keyword);
      }
      parser_.setContext(statement.context);
      (this->*statement.read)();
      return words_.expectEnd();
    }
    const std::string_view near = nearest(first.spelling, known);
    words_.fail(first.source, near.empty() ? "rules.unknownLine" : "rules.misspeltName",
                {{"nearest", near}});
  }

 private:
  void declare(const Word& word, int slot, Type type, Uses uses) {
    for (const Name& name : names_) {
      if (name.spelling == word.spelling) words_.fail(word.source, "rules.nameTaken");
    }
    if (std::ssize(names_) == kMaxNames)
      words_.fail(word.source, "rules.tooManyNames", {{"most", kMaxNames}});
    names_.push_back({word.spelling, slot, type, uses});
  }

  Limits limitsFrom(Expression low) {
    words_.expect("..");
    return {std::move(low), parser_.number()};
  }

  void input() {
    bool first = true;
    do {
      const Word& name = parser_.newName();
      Definition input{name.spelling, name.source, rules_.slotCount++};
      input.startsLine = std::exchange(first, false);
      while (!input.open && input.lengths.size() < kMaxLevels && words_.accept("[")) level(input);
      if (words_.accept("in")) input.limits = limitsFrom(parser_.number());
      declare(name, input.slot, input.open ? kList : static_cast<Type>(input.lengths.size()),
              kUsesInput);
      rules_.definitions.push_back(std::move(input));
    } while (words_.accept(","));
  }

  /// What stands in one pair of an input's brackets. Only a flat list can bring its own length.
  void level(Definition& input) {
    const bool outermost = input.lengths.empty();
    input.open = outermost && words_.accept("]");
    if (input.open) return;
    Expression length = parser_.number();
    input.open = outermost && words_.sees("..");
    if (input.open) {
      input.allowedLengths = limitsFrom(std::move(length));
    } else {
      input.lengths.push_back(std::move(length));
    }
    words_.expect("]");
  }

  void let() {
    const Word& name = parser_.newName();
    words_.expect("=");
    Expression value = parser_.any();
    if (value.type < kNumber) parser_.require(value, kNumber);
    const int slot = rules_.slotCount++;
    declare(name, slot, value.type, value.uses);
    rules_.definitions.push_back({name.spelling, name.source, slot, std::move(value)});
  }

  void state() {
    do {
      const Word& name = parser_.newName();
      if (rules_.width() == kMaxNamed) {
        words_.fail(name.source, "rules.tooManyVariables", {{"most", kMaxNamed}});
      }
      declare(name, rules_.width(), kNumber, kUsesState);
      rules_.variables.push_back(name.spelling);
    } while (words_.accept(","));
  }

  Target part() {
    const std::size_t start = words_.position();
    if (!words_.accept("(")) words_.failExpecting("rules.wanted.target");
    Target result;
    do {
      result.coordinates.push_back(parser_.number());
    } while (words_.accept(","));
    words_.expect(")");
    result.source = words_.since(start);
    return result;
  }

  Family family(bool isMove) {
    Family result;
    // The clauses come last but declare what the target uses, so they are read first.
    const std::size_t start = words_.position();
    words_.skipToClauses();
    const std::size_t headEnd = words_.position();
    result.clauses = parser_.clauses();
    if (isMove && words_.accept("as")) result.name = parser_.quoted();
    if (words_.sees("gain") && isMove) words_.fail(words_.peek().source, "rules.lateGain");
    words_.expectEnd();
    const std::size_t end = words_.position();
    result.source = words_.since(0);
    words_.moveTo(start);
    do {
      result.parts.push_back(part());
    } while (words_.accept("+"));
    if (result.parts.size() > kMaxParts) words_.fail(result.source, "rules.tooIntricate");
    if (isMove && words_.accept("gain")) result.gain = parser_.number();
    if (words_.position() == headEnd) words_.moveTo(end);
    parser_.forget(result.clauses);
    return result;
  }

  void start() { rules_.start = family(false); }
  void move() { rules_.moves.push_back(family(true)); }

  template <Ending::Kind Which>
  void ending() {
    Ending result{Which};
    result.value = Which == Ending::Kind::worth
                       ? parser_.number()
                       : Expression{.value = outcome(Which == Ending::Kind::win)};
    words_.expect("if");
    result.condition = parser_.number();
    result.source = words_.since(0);
    rules_.endings.push_back(std::move(result));
  }

  void misere() {
    rules_.misere = true;
    rules_.misereSource = words_.since(0);
  }

  void formula() {
    rules_.formula = parser_.number();
    rules_.formulaIsOfStart = words_.accept("at");
    if (rules_.formulaIsOfStart) words_.expect("start");
    if (words_.accept("if")) rules_.formulaCondition = parser_.number();
    for (const auto* part : {&rules_.formula, &rules_.formulaCondition}) {
      if (rules_.formulaIsOfStart && *part && ((*part)->uses & kUsesState) != 0) {
        words_.fail((*part)->source, "rules.stateAtStart");
      }
    }
  }

  void table() {
    words_.expect("if");
    rules_.tableCondition = parser_.number();
  }

  void promise() { rules_.promise = parser_.number(); }

  std::string_view literalText() {
    if (words_.peek().kind == Word::Kind::quoted) return parser_.insideQuotes(words_.take());
    words_.failExpecting("rules.wanted.text");
    return {};
  }

  void label() {
    const std::string_view text = literalText();
    for (std::size_t at = text.find('{'); at < text.size(); at = text.find('{', at + 1)) {
      if (!text.substr(at).starts_with("{case}")) words_.fail(text.substr(at), "rules.badLabel");
    }
    rules_.label = text;
  }

  void answer() {
    rules_.answer = parser_.any();
    if (rules_.answer->type != kText) parser_.require(*rules_.answer, kNumber);
  }

  Int literal() {
    const Int sign = words_.accept("-") ? -1 : 1;
    if (words_.peek().kind != Word::Kind::number) words_.failExpecting("rules.type.number");
    return sign * words_.take().number;
  }

  Range literalRange() {
    const std::size_t start = words_.position();
    const Int low = literal();
    words_.expect("..");
    const Range range{low, literal()};
    if (range.high < low) words_.fail(words_.since(start), "rules.noRoom");
    return range;
  }

  void tests() {
    const Word& name = parser_.newName();
    const auto isIt = [&](const Definition& one) {
      return !one.value && one.name == name.spelling;
    };
    const auto input = std::find_if(rules_.definitions.begin(), rules_.definitions.end(), isIt);
    if (input == rules_.definitions.end()) return words_.fail(name.source, "rules.notAnInput");
    if (input->open && words_.accept("[")) {
      input->testedLengths = literalRange();
      words_.expect("]");
      if (words_.atEnd()) return;
    }
    words_.expect("in");
    input->testedValues = literalRange();
  }

  void layout() {
    FileLayout& layout = rules_.layout;
    if (words_.accept("spaced")) {
      layout.isSpaced = true;
    } else if (words_.accept("uniform")) {
      layout.isUniform = true;
    } else if (words_.accept("wrapped")) {
      layout.numbersPerLine = std::clamp<Int>(literal(), 1, kMaxCount);
    } else {
      words_.failExpecting("rules.wanted.layout");
    }
  }

  void lenient() {
    words_.expect("if");
    rules_.leniency = parser_.number();
  }

  void cases() {
    Cases& cases = rules_.cases;
    cases.source = words_.since(0);
    if (words_.accept("counted")) {
      cases.framing = Framing::counted;
      if (!words_.accept("in")) return;
      cases.allowed = literalRange();
      if (cases.allowed->high < 1) words_.fail(words_.since(3), "rules.noRoom");
    } else if (!words_.accept("until")) {
      words_.failExpecting("rules.wanted.cases");
    } else if (words_.accept("end")) {
      cases.framing = Framing::untilEnd;
    } else {
      cases.framing = Framing::untilZero;
      do {
        cases.closing.push_back(literal());
      } while (!words_.atEnd());
    }
  }

  void example() {
    std::string text;
    do {
      text.append(literalText()).push_back('\n');
    } while (!words_.atEnd());
    rules_.examples.push_back({std::move(text), words_.since(1)});
  }

  Rules& rules_;
  std::vector<Name>& names_;
  ExpressionParser parser_;
  Words& words_;
};

}  // namespace

Result<std::shared_ptr<const Rules>> parse(std::string text, std::string_view format) {
  if (std::ssize(text) > kMaxRulesBytes)
    return Message{"rules.tooLong", {{"most", kMaxRulesBytes}}};
  const auto rules = std::make_shared<Rules>();
  rules->text = normalise(std::move(text));
  rules->format = format;
  std::vector<Name> names;
  std::vector<std::string_view> seen;
  std::optional<Message> error;
  for (std::string_view rest = rules->text; !rest.empty() && !error;) {
    LineParser(*rules, names, error, takeLine(rest)).read(seen);
  }
  if (!error) error = checkWhole(*rules);
  if (error) return *error;
  return rules;
}

}  // namespace gamedp::rules
