#include "rules/pattern/guess_text.h"

#include <algorithm>
#include <array>

#include "core/text/unicode.h"
#include "rules/notation/words.h"

namespace gamedp::pattern {
namespace {

constexpr std::string_view kKeyword = "formula ";

int linesIn(std::string_view text) {
  return static_cast<int>(std::ranges::count(text, '\n'));
}

bool hasLine(const rules::Rules& rules, const std::string& line) {
  return ('\n' + rules.text).find('\n' + line) != std::string::npos;
}

/// Writes 1 and 0 for the words that people have for them, unless the rules use those as names.
/// Every other word stays in its column.
std::string withPlainTruths(const rules::Rules& rules, const std::string& guess) {
  constexpr std::array<std::string_view, 5> kTrue{"true", "True", "W", "win", "wins"};
  constexpr std::array<std::string_view, 6> kFalse{"false", "False", "L", "lose", "loses", "loss"};
  const auto has = [](const auto& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  std::vector<std::string> names = rules.variables;
  for (const rules::Definition& defined : rules.definitions) names.push_back(defined.name);
  for (const rules::Function& function : rules.functions) names.push_back(function.name);
  std::optional<Message> unreadable;
  for (rules::Words words(guess, guess, unreadable); !words.atEnd();) {
    if (const std::string& word = words.take().spelling; word == "for" || word == "let")
      names.push_back(words.peek().spelling);
  }
  std::string plain = guess;
  // Where 0 is a draw, a loss has no number that fits in the place of its word.
  if (rules.mayDraw) return plain;
  for (rules::Words words(guess, guess, unreadable); !words.atEnd();) {
    const rules::Word& word = words.take();
    const bool isTrue = has(kTrue, word.spelling);
    if (has(names, word.spelling) || (!isTrue && !has(kFalse, word.spelling))) continue;
    const std::size_t at = word.source.data() - guess.data();
    plain.replace(at, word.source.size(), word.source.size(), ' ')[at] = isTrue ? '1' : '0';
  }
  return plain;
}

}  // namespace

GuessText::GuessText(const rules::Rules& rules, const std::string& typed) : rules_(rules) {
  for (int index = 0; index < rules.targetWidth(); ++index)
    parameters_ += (index > 0 ? ", " : "(") + rules.variables[index];
  parameters_ += ')';
  const std::string whole = normalise(typed);
  std::string_view rest = whole;
  while ((rest.starts_with("let ") || rest.starts_with("summary ")) && linesIn(rest) > 0) {
    // Once a guess has been kept, the rules have these lines too.
    const std::string line = std::string(takeLine(rest)) + '\n';
    const bool isNew = !hasLine(rules, line);
    definitions_ += isNew ? line : "\n";
    if (isNew) newDefinitions_ += line;
  }
  formula_ = rest;
  std::ranges::replace(formula_, '\n', ' ');
  formula_ = withPlainTruths(rules, formula_);

  const bool hasOwnGrundy = (rules.text + definitions_).find("let grundy(") != std::string::npos;
  const std::string plain = formula_;
  std::optional<Message> unreadable;
  for (rules::Words words(plain, plain, unreadable); !words.atEnd();) {
    const rules::Word& word = words.take();
    const bool isGrundy = word.spelling == kReadsGrundy && !hasOwnGrundy;
    if (!words.sees("(") || (!isGrundy && word.spelling != "value")) continue;
    readsCells_ = true;
    readsGrundy_ |= isGrundy;
    if (!isGrundy)
      formula_.replace(word.source.data() - plain.data(), kReadsValue.size(), kReadsValue);
  }
}

std::string GuessText::forTesting() const {
  std::string text = rules_.text + definitions_;
  if (readsCells_) text.append("let ").append(kReadsValue).append(parameters_).append(" = 0\n");
  if (readsGrundy_) text.append("let ").append(kReadsGrundy).append(parameters_).append(" = 0\n");
  return text.append(kKeyword).append(formula_);
}

std::optional<Place> GuessText::placeOf(std::optional<Place> place) const {
  const int line = place.value_or(Place{}).line - linesIn(rules_.text);
  if (!place || line < 1) return std::nullopt;
  if (line <= linesIn(definitions_)) return Place{line, place->column, place->length};
  return Place{linesIn(definitions_) + 1,
               std::max(1, place->column - static_cast<int>(kKeyword.size())), place->length};
}

std::string GuessText::forKeeping(std::string_view formula, std::string_view condition,
                                  bool isOfStart) const {
  std::string lines = newDefinitions_;
  std::string name = "cell";
  const auto recurrence = [&] {
    return "let " + name + parameters_ + " = " + withCallsOf(name, formula) + '\n';
  };
  const auto isTaken = [&] { return (rules_.text + lines).find(name) != std::string::npos; };
  while (readsCells_ && isTaken() && !hasLine(rules_, recurrence())) name += 's';
  if (readsCells_ && !isTaken()) lines += recurrence();
  lines.append(kKeyword).append(readsCells_ ? name + parameters_ : std::string(formula));
  lines.append(isOfStart ? " at start" : "").append(condition.empty() ? "" : " if ");
  return lines.append(condition) + '\n';
}

/// The function gives what a formula does, which is not always what `value` does. And only a
/// state sorts its lists by itself.
std::string GuessText::withCallsOf(const std::string& name, std::string_view formula) const {
  struct Bracket {
    /// The argument in hand, if the bracket is that of a call.
    std::optional<int> argument;
    std::string_view closing;
  };
  const bool givesValue = rules_.kind == Kind::scored;
  const std::string_view asValue = rules_.mayDraw ? ")), -1)" : ") ? 1 : -1)";
  const auto isSorted = [&](std::optional<int> argument) {
    const rules::ListVariable* const list = argument ? rules_.listAt(*argument) : nullptr;
    return list != nullptr && list->isSorted;
  };
  std::string text;
  std::vector<Bracket> open(1);
  const char* copied = formula.data();
  std::optional<Message> unreadable;
  for (rules::Words words(formula, formula, unreadable); !words.atEnd();) {
    const rules::Word& word = words.take();
    const std::string& sign = word.spelling;
    text.append(copied, word.source.data());
    copied = word.source.data() + word.source.size();
    const bool endsArgument = sign == "," || sign == ")" || sign == "]";
    if (endsArgument && isSorted(open.back().argument)) text += ')';
    const bool isValue = sign == kReadsValue;
    if ((isValue || (sign == kReadsGrundy && readsGrundy_)) && words.sees("(")) {
      const bool isPlain = givesValue || !isValue;
      text += (isPlain ? "" : rules_.mayDraw ? "max(min(1, " : "(") + name + '(';
      copied = words.take().source.data() + 1;
      open.push_back({0, isPlain ? ")" : asValue});
    } else if (sign == ")" || sign == "]") {
      text += open.back().closing;
      open.pop_back();
      continue;
    } else {
      text += word.source;
      if (sign == "(" || sign == "[") open.push_back({std::nullopt, sign == "(" ? ")" : "]"});
      if (sign != "," || !open.back().argument) continue;
      ++*open.back().argument;
    }
    if (isSorted(open.back().argument)) text += "sorted(";
  }
  return text;
}

}  // namespace gamedp::pattern
