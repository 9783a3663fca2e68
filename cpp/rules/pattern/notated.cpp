#include "rules/pattern/notated.h"

#include <algorithm>
#include <utility>

#include "core/text/unicode.h"
#include "rules/notation/formula_lines.h"
#include "rules/notation/parser.h"

namespace gamedp::pattern {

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
    const bool dropped = rules::isOfFormula(line);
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
