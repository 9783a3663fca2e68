#include "rules/pattern/notated.h"

#include <algorithm>
#include <utility>

#include "core/text/unicode.h"
#include "rules/notation/parser.h"
#include "rules/notation/words.h"

namespace gamedp::pattern {
namespace {

/// A `table if` line only says when the formula takes over.
bool isOfFormula(std::string_view text, std::string_view line) {
  const std::string_view start = trim(line);
  std::optional<Message> unreadable;
  const rules::Words words(text, start.substr(0, start.find_first_of(" (")), unreadable);
  return words.sees("formula") || words.sees("table");
}

}  // namespace

std::string withoutFormula(const std::string& text) {
  const std::string whole = normalise(text);
  std::string kept;
  bool hasFormula = false;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    const bool dropped = isOfFormula(whole, line);
    hasFormula |= dropped;
    if (!dropped) kept.append(line).push_back('\n');
  }
  return hasFormula ? kept : text;
}

bool Notated::namesEachNumber() const {
  const auto isInput = [](const rules::Definition& name) { return !name.value; };
  return std::count_if(rules->definitions.begin(), rules->definitions.end(), isInput) >
         std::ssize(problem.inputs);
}

std::vector<std::vector<Int>> Notated::inputsOf(const Problem& like) const {
  if (!namesEachNumber()) return like.inputs;
  std::vector<std::vector<Int>> inputs;
  for (const Int number : like.numbers()) inputs.push_back({number});
  return inputs;
}

Result<Notated> notate(const std::string& text, Problem problem) {
  const std::string whole = normalise(text);
  Notated notated{.problem = std::move(problem)};
  std::string kept;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    const bool dropped = isOfFormula(whole, line);
    notated.hadFormula |= dropped;
    if (!dropped) notated.otherLines.append(line).push_back('\n');
    // A blank line stands in, so that an error names the line that the user sees.
    kept.append(dropped ? "" : line).push_back('\n');
  }
  Result<std::shared_ptr<const rules::Rules>> parsed = rules::parse(std::move(kept));
  if (!parsed) return *parsed.error();
  notated.rules = *std::move(parsed);
  return notated;
}

}  // namespace gamedp::pattern
