#include "core/text/judges_file.h"

#include <algorithm>

#include "core/text/read_problem.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// How many numbers stand on each line that holds any.
std::vector<Int> widthsOfLines(const std::string& bytes) {
  const std::string text = normalise(bytes);
  Scanner scanner(text);
  scanner.skipHeadings();
  std::vector<Int> widths;
  const char* lineEnd = nullptr;
  while (const Token token = scanner.next()) {
    if (widths.empty() || token.text.data() > lineEnd) {
      widths.push_back(0);
      lineEnd = token.text.data() + scanner.lineFrom(token).size();
    }
    ++widths.back();
  }
  return widths;
}

/// A box of one list takes any numbers at all, so only their layout can show that they are a file:
/// lists in brackets, or lines that start as the sample's do and are more than a spreadsheet's
/// column.
bool isLaidOutAsFile(const Format& format, const std::string& bytes, const JudgesFile& file) {
  if (format.fields.front().bracketed) return bytes.find_first_of("[{") != std::string::npos;
  const std::vector<Int> widths = widthsOfLines(bytes);
  const bool isColumn = std::all_of(widths.begin(), widths.end(), [](Int one) { return one == 1; });
  return widths.size() > 1 && widths.front() == widthsOfLines(format.sample).front() &&
         !(isColumn && hasCode(file.notices, "judge.noFinalZero"));
}

}  // namespace

std::optional<JudgesFile> asJudgesFile(const Judge& judge, const std::string& bytes) {
  CaseReader reader(judge, bytes);
  JudgesFile file;
  for (Problem problem; reader.next(problem);) {
    if (file.cases++ == 0) file.first = problem;
  }
  if (reader.error() || file.cases == 0 || judge.format.fields.empty()) return std::nullopt;
  file.notices = reader.notices();
  if (hasCode(file.notices, "judge.trailingData")) return std::nullopt;
  const Facts& facts = judge.game.facts;
  const std::string parameter = facts.hasParameter ? join(file.first.inputs.back()) : "";
  const Reading box = readProblem(judge.game, bytes, parameter);
  if (!box.error && file.cases == 1 && box.problem == file.first) return std::nullopt;
  const bool isDoubtful = !box.error && isOneList(facts.boxed());
  return !isDoubtful || isLaidOutAsFile(judge.format, bytes, file) ? std::optional(file)
                                                                   : std::nullopt;
}

}  // namespace gamedp
