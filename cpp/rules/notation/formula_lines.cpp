#include "rules/notation/formula_lines.h"

#include <algorithm>
#include <vector>

#include "core/text/unicode.h"
#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

bool has(const std::vector<std::string_view>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

bool isOfFormula(std::string_view line) {
  const std::string_view start = trim(line);
  std::optional<Message> unreadable;
  const Words words(start, start.substr(0, start.find_first_of(" (")), unreadable);
  return words.sees("formula") || words.sees("table");
}

std::string withoutFormula(const std::string& text) {
  const std::string whole = normalise(text);
  std::vector<std::string_view> lines;
  for (std::string_view rest = whole; !rest.empty();) lines.push_back(takeLine(rest));
  if (std::none_of(lines.begin(), lines.end(), isOfFormula)) return text;

  // A name is used only below its line, so going up meets every use first.
  std::vector<std::string_view> usedByKept;
  std::vector<std::string_view> usedByDropped;
  std::vector<std::string_view> kept;
  bool isDropped = false;
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    const std::vector<std::string_view> names = namesIn(*line);
    if (!trim(*line).starts_with('#')) {
      const bool isHelper = names.size() > 1 && names[0] == "let" && has(usedByDropped, names[1]) &&
                            !has(usedByKept, names[1]);
      isDropped = isHelper || isOfFormula(*line);
      auto& used = isDropped ? usedByDropped : usedByKept;
      used.insert(used.end(), names.begin(), names.end());
    }
    if (!isDropped) kept.push_back(*line);
  }
  std::string result;
  for (auto line = kept.rbegin(); line != kept.rend(); ++line) result.append(*line).push_back('\n');
  return result;
}

}  // namespace gamedp::rules
