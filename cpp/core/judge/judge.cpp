#include "core/judge/judge.h"

#include <utility>

namespace gamedp {

Judgement judgeFile(Judge judge, std::string bytes, bool withPreviews, const Progress& progress) {
  CaseReader reader(judge, std::move(bytes));
  Judgement result;
  Problem problem;
  double before = 0;
  const Progress withinCase = [&](double share) {
    progress(before + share * (reader.share() - before));
  };
  constexpr Int kCasesPerReport = 1024;
  for (Int number = 1; reader.next(problem); ++number) {
    result.output += labelOf(judge.format, number);
    result.output += spell(judge.format, problem, judge.game.answer(problem, withinCase));
    result.output += '\n';
    if (withPreviews) result.previews += previewCase(judge.format, problem) + '\n';
    before = reader.share();
    if (number % kCasesPerReport == 0) progress(before);
  }
  result.notices = reader.notices();
  result.error = reader.error();
  return result;
}

std::optional<Problem> findCase(Judge judge, std::string bytes, Int number) {
  CaseReader reader(judge, std::move(bytes), true);
  Problem problem;
  while (reader.next(problem)) {
    if (--number == 0) return problem;
  }
  return std::nullopt;
}

std::string spell(const Format& format, const Problem& problem, const Answer& answer) {
  if (format.spell != nullptr) return format.spell(problem, answer);
  if (format.words.empty()) return std::to_string(answer.value);
  return format.words[answer.value == kWin ? 0 : 1];
}

std::string rightAnswer(Judge judge, const Problem& problem) {
  return spell(judge.format, problem, judge.game.answer(problem, ignoreProgress));
}

std::string labelOf(const Format& format, Int number) {
  return format.label.empty() ? "" : format.label + std::to_string(number) + ": ";
}

std::string previewCase(const Format& format, const Problem& problem) {
  if (format.header == Header::count || format.header == Header::none)
    return preview(problem.numbers);
  return std::to_string(problem.parameter) + " | " + preview(problem.numbers);
}

std::string writeInput(const Format& format, std::span<const Problem> cases) {
  std::string text;
  const auto writeLine = [&text](const std::vector<Int>& numbers) { text += join(numbers) + '\n'; };
  if (format.framing == Framing::counted) writeLine({std::ssize(cases)});
  for (const Problem& problem : cases) {
    const Int count = std::ssize(problem.numbers);
    if (format.header == Header::count) writeLine({count});
    if (format.header == Header::countThenParameter) writeLine({count, problem.parameter});
    if (format.header == Header::parameterThenCount) writeLine({problem.parameter, count});
    writeLine(problem.numbers);
  }
  if (format.framing == Framing::untilZero) writeLine({0});
  return text;
}

}  // namespace gamedp
