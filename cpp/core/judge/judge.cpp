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

/// An answer of several lines, on one.
std::string squeezed(std::string_view answer) {
  std::string line(answer.substr(0, answer.size() - (answer.ends_with('\n') ? 1 : 0)));
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line;
}

void endLine(std::string& text) {
  if (text.ends_with(' ')) text.back() = '\n';
}

/// A row that brings its own length must show that it is there, even if it is empty.
std::string rowText(const Input& input, std::span<const Int> row, bool bringsLength) {
  if (row.empty() && bringsLength) return input.isText() ? "\"\"" : "[]";
  return input.isText() ? wordOf(input, row) : join(row);
}

void writeGroup(Inputs inputs, std::size_t first, const Problem& problem, std::string& text) {
  const Input& head = inputs[first];
  std::vector<std::vector<std::span<const Int>>> rows;
  for (std::size_t member = 0; member < head.group.size; ++member)
    rows.push_back(rowsOf(problem, inputs, first + member));
  if (head.open && head.group.closing.empty()) {
    const Input& list = inputs[first + 1];
    std::string all;
    for (const std::span<const Int> row : rows.back()) {
      all += all.empty() ? "" : ",";
      all += list.isText() ? '"' + wordOf(list, row) + '"' : '[' + join(row, ",") + ']';
    }
    text += '[' + all + "]\n";
    return;
  }
  const std::size_t count = head.rowLength ? rows.front().size() : problem.inputs[first].size();
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t member = 0; member < head.group.size; ++member) {
      const Input& input = inputs[first + member];
      if (input.isHidden) continue;
      const bool bringsLength = member > 0 && inputs[first + member - 1].isHidden;
      const std::string part =
          rowText(input, input.rowLength ? rows[member][row] : rows[member][0].subspan(row, 1),
                  bringsLength);
      if (!part.empty()) text += part + (bringsLength && !input.isText() ? '\n' : ' ');
    }
    endLine(text);
  }
  if (head.open) text += join(head.group.closing) + '\n';
}

/// A group, or else the words of a text.
void writeRows(Inputs inputs, std::size_t first, const Problem& problem, std::string& text) {
  const Input& input = inputs[first];
  if (input.group.size > 0) return writeGroup(inputs, first, problem, text);
  for (const auto row : rowsOf(problem, inputs, first))
    text += rowText(input, row, input.open) + '\n';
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
  const Inputs inputs = judge.game.facts.inputs;
  const std::vector<Field>& fields = judge.format.fields;
  if (judge.format.blankBeforeCase) text += '\n';
  for (std::size_t place = 0; place < fields.size(); ++place) {
    const Field& field = fields[place];
    const Input& input = inputs[field.input];
    const std::vector<Int>& numbers = problem.inputs[field.input];
    if (input.group.size == 0 && isSingle(judge, field)) {
      text +=
          (field.isCount ? std::to_string(numbers.size()) : rowText(input, numbers, false)) + ' ';
      if (field.endsLine) endLine(text);
      continue;
    }
    endLine(text);
    if (input.group.size > 0 || input.isText()) {
      writeRows(inputs, field.input, problem, text);
      place += std::max<std::size_t>(input.group.size, 1) - 1;
    } else {
      writeList(judge.format, field, input, problem, text);
    }
  }
  endLine(text);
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
    result.output += outputOf(judge.format, number, answer);
    if (withPreviews) {
      result.previews += previewCase(judge, problem) + '\t' + excerpt(squeezed(answer), 24) + '\n';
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
  return format.words[answer.value == kWin                           ? 0
                      : answer.value == 0 && format.words.size() > 2 ? 2
                                                                     : 1];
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

std::string outputOf(const Format& format, Int number, const std::string& answer) {
  const std::string label = labelOf(format, number);
  const bool endsItself = format.printsLines && (label.empty() || !answer.empty());
  return label + answer + (endsItself ? "" : "\n");
}

std::string previewCase(Judge judge, const Problem& problem) {
  std::string singles;
  std::string lists;
  const Inputs inputs = judge.game.facts.inputs;
  const std::vector<Field>& fields = judge.format.fields;
  for (std::size_t place = 0; place < fields.size(); ++place) {
    const Field& field = fields[place];
    const Input& input = inputs[field.input];
    if (input.group.size > 0 || (input.isText() && input.lengths.size() > 1)) {
      std::string rows;
      writeRows(inputs, field.input, problem, rows);
      lists += (lists.empty() ? "" : " | ") + excerpt(squeezed(rows));
      place += std::max<std::size_t>(input.group.size, 1) - 1;
      continue;
    }
    if (field.isCount || isLength(inputs, field.input)) continue;
    const std::span<const Int> numbers = problem.inputs[field.input];
    const std::string shown =
        input.isText()
            ? excerpt(wordOf(input, numbers.first(std::min<std::size_t>(numbers.size(), 41))))
            : preview(numbers);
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
