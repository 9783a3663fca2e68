#include "core/judge/case_reader.h"

#include <algorithm>
#include <utility>

#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// What may stand between one field and the next.
constexpr std::string_view kBetweenFields = " \n,;]}";

/// The size of the list that `text` starts with: up to its closing bracket, or else one line. Empty
/// if its bracket is never closed.
std::optional<std::size_t> sizeOfList(std::string_view text) {
  if (!text.starts_with('[') && !text.starts_with('{')) return takeLine(text).size();
  int depth = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (text[offset] == '[' || text[offset] == '{') ++depth;
    if ((text[offset] == ']' || text[offset] == '}') && --depth == 0) return offset + 1;
  }
  return std::nullopt;
}

/// The size of the word with which LeetCode begins an example, if `text` starts with it.
std::size_t sizeOfInputLabel(std::string_view text) {
  for (const std::string_view label : {"Input:", "输入：", "输入:"}) {
    if (text.starts_with(label)) return label.size();
  }
  return 0;
}

}  // namespace

CaseReader::CaseReader(const Judge& judge, std::string bytes, bool joined)
    : judge_(judge),
      framing_(joined && judge.format.framing == Framing::single && !judge.format.fields.empty()
                   ? Framing::untilEnd
                   : judge.format.framing),
      error_(refuseSize(bytes)),
      text_(error_ ? "" : normalise(std::move(bytes))),
      scanner_(text_),
      counts_(judge.game.facts.inputs.size()) {
  if (error_) return;
  if (judge.format.fields.empty() || !skipName(judge.format.fields.front(), 0)) {
    notices_ = scanner_.skipHeadings();
  }
  fieldEnd_ = scanner_.offset();
  if (isExhausted() && !judge.format.fields.empty()) {
    error_ = Message{"judge.empty"};
  } else if (framing_ == Framing::counted) {
    const Range ours{0, kMaxFileBytes / 2};
    readOne(casesPromised_, {ours,
                             {0, judge.format.cases.value_or(ours).high},
                             "judge.badCaseCount",
                             "judge.pastCases"});
  }
}

bool CaseReader::next(Problem& problem) {
  if (error_ || atEnd()) return false;
  ++caseNumber_;
  caseStart_ = fieldEnd_;
  const Recipe& limits = judge_.format.limits;
  problem.inputs.resize(limits.size());
  for (std::size_t input = 0; input < limits.size(); ++input) {
    problem.inputs[input].assign(1, limits[input].values.low);
  }
  for (const Field& field : judge_.format.fields) {
    skipName(field, fieldEnd_);
    if (!readField(field, problem)) return false;
  }
  if (judge_.game.refuse) error_ = judge_.game.refuse(problem);
  return !error_;
}

double CaseReader::share() const {
  const Token token = Scanner(scanner_).next();
  if (!token) return 1;
  return static_cast<double>(token.text.data() - text_.data()) / static_cast<double>(text_.size());
}

bool CaseReader::isExhausted() const {
  if (Scanner(scanner_).next()) return false;
  // An empty list is a field too, though it has no token.
  const std::vector<Field>& fields = judge_.format.fields;
  const bool mayBeList = !fields.empty() && !fields.front().isCount &&
                         judge_.game.facts.inputs[fields.front().input].open;
  return !mayBeList || text_.find('[', fieldEnd_) == std::string::npos;
}

bool CaseReader::isAtSampleOutput() const {
  const Token token = Scanner(scanner_).next();
  return caseNumber_ > 0 && token.number.kind == NumberKind::notANumber &&
         isOutputHeading(scanner_.lineFrom(token));
}

/// Passes over the `nums =` or `Input: nums =` that LeetCode shows before an argument. Where a game
/// has several inputs the name must be this one's, so that two cannot be swapped unnoticed.
bool CaseReader::skipName(const Field& field, std::size_t offset) {
  const auto from = [&](std::string_view skipped, std::size_t start) {
    return std::min(text_.find_first_not_of(skipped, start), text_.size());
  };
  std::size_t start = from(kBetweenFields, offset);
  if (field.isCount || start == text_.size() || isDigit(text_[start])) return false;
  start = from(" \n", start + sizeOfInputLabel(std::string_view(text_).substr(start)));
  const std::size_t end = from("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", start);
  const std::size_t sign = from(" ", end);
  if (end == start || sign == text_.size() || text_[sign] != '=') return false;
  const Facts& facts = judge_.game.facts;
  const bool isOnlyList = field.bracketed && facts.boxed().size() == 1;
  if (!isOnlyList && text_.compare(start, end - start, facts.inputs[field.input].name) != 0) {
    return false;
  }
  fieldEnd_ = sign + 1;
  scanner_.skipTo(fieldEnd_);
  return true;
}

/// Passes over the output and the explanation of one of LeetCode's examples, if another follows.
bool CaseReader::skipToNextExample() {
  for (std::string_view rest = std::string_view(text_).substr(fieldEnd_); !rest.empty();) {
    const std::string_view line = trim(takeLine(rest));
    if (sizeOfInputLabel(line) == 0) continue;
    return skipName(judge_.format.fields.front(), line.data() - text_.data());
  }
  return false;
}

bool CaseReader::atEnd() {
  if (framing_ == Framing::untilEnd && isAtSampleOutput() && skipToNextExample()) return false;
  Scanner ahead = scanner_;
  if (framing_ == Framing::single || framing_ == Framing::counted) {
    if (caseNumber_ < casesPromised_) return false;
  } else if (isExhausted() || isAtSampleOutput()) {
    if (framing_ == Framing::untilZero) addOnce(notices_, {"judge.noFinalZero"});
  } else if (caseStart_ != fieldEnd_) {
    // A case that held nothing is the last: more like it would never reach the end.
    if (framing_ == Framing::untilEnd) return false;
    for (const Int closing : judge_.format.closing) {
      if (!ahead.next().isWithin({closing, closing})) return false;
    }
  }
  if (const Token token = ahead.next()) {
    const std::string_view line = trim(ahead.lineFrom(token));
    addOnce(notices_, isOutputHeading(line) ? ahead.about({line}, {"judge.sampleOutput"})
                                            : ahead.about(token, {"judge.trailingData"}));
  }
  return true;
}

bool CaseReader::readField(const Field& field, Problem& problem) {
  const Inputs inputs = judge_.game.facts.inputs;
  const Input& input = inputs[field.input];
  const Bounds& limits = judge_.format.limits[field.input];
  std::vector<Int>& numbers = problem.inputs[field.input];
  if (field.isCount) {
    return readOne(counts_[field.input].emplace(),
                   {input.bounds.count, limits.count, "judge.badCount", "judge.pastCount"});
  }
  const Range ours = input.bounds.values;
  const Allowed listed{ours, limits.values, "read.outOfRange", "judge.pastValues"};
  const Allowed alone{ours, limits.values, "read.outOfRange", "judge.pastParameter"};
  if (!input.isList()) return readOne(numbers.front(), alone);
  if (!input.open) {
    if (const auto count = countIn(problem, input)) return readList(*count, numbers, listed);
    error_ = Message{"judge.badLength", {{"name", input.name}, {"most", input.bounds.count.high}}};
    return false;
  }
  if (const auto count = counts_[field.input]) return readList(*count, numbers, listed);
  if (field.bracketed || limits.count.low != limits.count.high) {
    return readOpenList(field.input, numbers, listed);
  }
  return limits.count.low == 1 ? readOne(numbers.front(), alone)
                               : readList(limits.count.low, numbers, listed);
}

bool CaseReader::readOne(Int& number, const Allowed& allowed) {
  const Token token = scanner_.next();
  if (!token) {
    error_ = Message{"judge.caseMissing", {{"case", caseNumber_}}};
    return false;
  }
  number = token.number.value;
  fieldEnd_ = endOf(token);
  return accept(token, allowed);
}

bool CaseReader::readList(Int count, std::vector<Int>& numbers, const Allowed& allowed) {
  const Range unremarkable{std::max(allowed.ours.low, allowed.theirs.low),
                           std::min(allowed.ours.high, allowed.theirs.high)};
  numbers.resize(count);
  for (Int index = 0; index < count; ++index) {
    const Token token = scanner_.next();
    numbers[index] = token.number.value;
    if (index + 1 == count && token) fieldEnd_ = endOf(token);
    if (token.isWithin(unremarkable)) continue;
    if (!token) {
      error_ = Message{"judge.cutShort", {{"case", caseNumber_}, {"missing", count - index}}};
      return false;
    }
    if (!accept(token, allowed)) return false;
  }
  return true;
}

bool CaseReader::readOpenList(std::size_t input, std::vector<Int>& numbers,
                              const Allowed& allowed) {
  const Input& list = judge_.game.facts.inputs[input];
  const std::size_t start = text_.find_first_not_of(kBetweenFields, fieldEnd_);
  if (start == std::string::npos) {
    error_ = Message{"judge.listMissing", {{"case", caseNumber_}, {"name", list.name}}};
    return false;
  }
  const std::string_view rest = std::string_view(text_).substr(start);
  const auto aboutList = [&](Message message) {
    message.place = placeOf(text_, rest.substr(0, characterAt(rest, 0).size));
    return message;
  };
  const std::optional<std::size_t> size = sizeOfList(rest);
  if (!size) {
    error_ = aboutList({"read.unclosedList", {{"name", list.name}}});
    return false;
  }
  fieldEnd_ = start + *size;
  numbers.clear();
  for (Scanner ahead = scanner_; std::ssize(numbers) <= list.bounds.count.high; scanner_ = ahead) {
    const Token token = ahead.next();
    if (!token || endOf(token) > fieldEnd_) break;
    if (!accept(token, allowed)) return false;
    numbers.push_back(token.number.value);
  }
  const Int count = std::ssize(numbers);
  const Range ours = list.bounds.count;
  const Range theirs = judge_.format.limits[input].count;
  if (!ours.contains(count)) {
    error_ = aboutList(
        {"read.listLength", {{"name", list.name}, {"low", ours.low}, {"high", ours.high}}});
  } else if (!theirs.contains(count) && !hasCode(notices_, "judge.pastCount")) {
    withinLimits_ = false;
    notices_.push_back(aboutList(
        {"judge.pastCount",
         {{"case", caseNumber_}, {"low", theirs.low}, {"high", theirs.high}, {"token", count}}}));
  }
  return !error_;
}

bool CaseReader::accept(const Token& token, const Allowed& allowed) {
  if (!token.isWithin(allowed.ours)) {
    error_ = scanner_.reject(token, allowed.ours, allowed.tooFar);
    return false;
  }
  if (token.isWithin(allowed.theirs)) return true;
  withinLimits_ = false;
  // Finding a token's place takes a pass over the text, so it is done once for each kind.
  if (hasCode(notices_, allowed.breach)) return true;
  const auto [low, high] = allowed.theirs;
  notices_.push_back(scanner_.about(
      token, {allowed.breach, {{"case", caseNumber_}, {"low", low}, {"high", high}}}));
  return true;
}

std::size_t CaseReader::endOf(const Token& token) const {
  return token.text.data() + token.text.size() - text_.data();
}

}  // namespace gamedp
