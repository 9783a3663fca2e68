#include "core/judge/judge.h"

#include <algorithm>
#include <utility>

#include "core/text/unicode.h"

namespace gamedp {
namespace {

bool isSingle(const Judge& judge, const Field& field) {
  const Input& input = judge.game.facts.inputs[field.input];
  const Range counts = judge.format.limits[field.input].count;
  return field.isCount || !input.isList() || (input.open && !field.bracketed && counts.high == 1);
}

void writeList(const Format& format, const Field& field, const Input& input, const Problem& problem,
               std::string& text) {
  const std::span<const Int> numbers = problem.inputs[field.input];
  if (field.bracketed) {
    text += '[' + join(numbers, ",") + "]\n";
    return;
  }
  const std::size_t width = input.lengths.size() > 1
                                ? input.lengths.back().of(problem)
                                : format.numbersPerLine.value_or(std::ssize(numbers));
  for (std::size_t first = 0; first < numbers.size(); first += width) {
    text += join(numbers.subspan(first, std::min(width, numbers.size() - first))) + '\n';
  }
  // A blank line would not be read as a list.
  if (numbers.empty() && input.open) text += "[]\n";
}

void writeCase(const Judge& judge, const Problem& problem, std::string& text) {
  const auto endLine = [&text] {
    if (text.ends_with(' ')) text.back() = '\n';
  };
  if (judge.format.blankBeforeCase) text += '\n';
  for (const Field& field : judge.format.fields) {
    const std::vector<Int>& numbers = problem.inputs[field.input];
    if (isSingle(judge, field)) {
      text += (field.isCount ? std::to_string(numbers.size()) : join(numbers)) + ' ';
      if (field.endsLine) endLine();
    } else {
      endLine();
      writeList(judge.format, field, judge.game.facts.inputs[field.input], problem, text);
    }
  }
  endLine();
}

}  // namespace

Answering answerFile(const Judge& judge, std::string bytes, bool joined, const Progress& progress,
                     const AnswerTaker& take) {
  constexpr Int kCasesPerReport = 1024;
  CaseReader reader(judge, std::move(bytes), joined);
  Answering result;
  double before = 0;
  const Progress withinCase = [&](double share) {
    progress(before + share * (reader.share() - before));
  };
  const Answerer answerer = judge.game.answererForFile();
  Problem problem;
  for (Int number = 1; !result.error && reader.next(problem); ++number) {
    const Result<Answer> answer = answerer(problem, withinCase);
    Result<std::string> spelled = answer ? spell(judge.format, problem, *answer) : *answer.error();
    if (!spelled) {
      result.error = spelled.error();
      result.error->arguments.emplace_back("inCase", number);
      break;
    }
    for (const Message& notice : answer->notices) addOnce(result.remarks, notice);
    result.error = take(number, problem, *std::move(spelled));
    before = reader.share();
    if (number % kCasesPerReport == 0) progress(before);
  }
  result.notices = reader.notices();
  if (!result.error) result.error = reader.error();
  result.withinLimits = reader.withinLimits();
  return result;
}

Judgement judgeFile(Judge judge, std::string bytes, bool withPreviews, const Progress& progress,
                    bool joined) {
  // A longer output would outgrow the module's memory, and what a JavaScript string can hold.
  constexpr Int kMostOutput = 4 * kMaxFileBytes;
  Judgement result;
  const auto print = [&](Int number, const Problem& problem,
                         const std::string& answer) -> std::optional<Message> {
    if (std::ssize(result.output) > kMostOutput) {
      return Message{"judge.outputTooLarge", {{"case", number}}};
    }
    result.output.append(labelOf(judge.format, number)).append(answer).push_back('\n');
    if (withPreviews) {
      result.previews += previewCase(judge, problem) + '\t' + excerpt(answer, 24) + '\n';
    }
    return std::nullopt;
  };
  Answering said = answerFile(judge, std::move(bytes), joined, progress, print);
  result.notices = std::move(said.notices);
  result.notices.insert(result.notices.end(), said.remarks.begin(), said.remarks.end());
  result.error = std::move(said.error);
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

Result<std::string> spell(const Format& format, const Problem& problem, const Answer& answer) {
  if (answer.text) return *answer.text;
  if (format.spell) return format.spell(problem, answer);
  if (format.words.empty()) return std::to_string(answer.value);
  return format.words[answer.value == kWin ? 0 : 1];
}

std::string labelOf(const Format& format, Int number) {
  constexpr std::string_view kBlank = "{case}";
  if (format.framing == Framing::single) number = 1;
  std::string label = format.label;
  for (std::size_t at = 0; (at = label.find(kBlank, at)) != std::string::npos;) {
    label.replace(at, kBlank.size(), std::to_string(number));
  }
  return label;
}

std::string previewCase(Judge judge, const Problem& problem) {
  std::string singles;
  std::string lists;
  for (const Field& field : judge.format.fields) {
    if (field.isCount || isLength(judge.game.facts.inputs, field.input)) continue;
    const std::string shown = preview(problem.inputs[field.input]);
    if (isSingle(judge, field)) {
      singles += (singles.empty() ? "" : " ") + shown;
    } else {
      lists += (lists.empty() ? "" : " | ") + shown;
    }
  }
  return singles + (singles.empty() || lists.empty() ? "" : " | ") + lists;
}

std::string writeInput(Judge judge, std::span<const Problem> cases) {
  const Format& format = judge.format;
  std::string text;
  if (format.framing == Framing::counted) text += std::to_string(cases.size()) + '\n';
  for (const Problem& problem : cases) writeCase(judge, problem, text);
  if (format.framing == Framing::untilZero) text += join(format.closing) + '\n';
  return text;
}

}  // namespace gamedp
