#include "core/judge/case_reader.h"

#include <utility>

#include "core/text/unicode.h"

namespace gamedp {

CaseReader::CaseReader(Judge judge, std::string bytes, bool joined)
    : judge_(judge),
      framing_(joined && judge.format.framing == Framing::single ? Framing::untilEnd
                                                                 : judge.format.framing),
      error_(refuseSize(bytes)),
      text_(error_ ? "" : decode(std::move(bytes))),
      scanner_(text_),
      notices_(scanner_.skipHeadings()) {
  if (error_) return;
  if (!Scanner(scanner_).next()) {
    error_ = Message{"judge.empty"};
  } else if (framing_ == Framing::counted) {
    const Range ours{0, kMaxFileBytes / 2};
    const Range theirs{0, judge.format.limits.cases.value_or(ours.high)};
    readHeaderField(casesPromised_, ours, theirs, "judge.badCaseCount", "judge.pastCases");
  }
}

bool CaseReader::next(Problem& problem) {
  if (error_ || atEnd()) return false;
  ++caseNumber_;
  Int count = 0;
  if (!readHeader(count, problem.parameter) || !readNumbers(count, problem.numbers)) return false;
  if (judge_.game.refuse != nullptr) error_ = judge_.game.refuse(problem);
  return !error_;
}

double CaseReader::share() const {
  const Token token = Scanner(scanner_).next();
  if (!token) return 1;
  return static_cast<double>(token.text.data() - text_.data()) / static_cast<double>(text_.size());
}

bool CaseReader::atEnd() {
  Scanner ahead = scanner_;
  Token token = ahead.next();
  if (framing_ == Framing::untilEnd) return !token;
  if (framing_ == Framing::untilZero) {
    if (!token) {
      addOnce(notices_, {"judge.noFinalZero"});
    } else if (token.isWithin({0, 0})) {
      token = ahead.next();
    } else {
      return false;
    }
  } else if (caseNumber_ < casesPromised_) {
    return false;
  }
  if (token) addOnce(notices_, ahead.about(token, {"judge.trailingData"}));
  return true;
}

bool CaseReader::readHeader(Int& count, Int& parameter) {
  const Facts& facts = judge_.game.facts;
  const Limits& limits = judge_.format.limits;
  count = limits.count.low;
  parameter = limits.parameter.low;
  const auto readCount = [&] {
    return readHeaderField(count, facts.count, limits.count, "judge.badCount", "judge.pastCount");
  };
  const auto readParameter = [&] {
    const Range ours = facts.parameter ? facts.parameter->range : limits.parameter;
    return readHeaderField(parameter, ours, limits.parameter, "read.outOfRange",
                           "judge.pastParameter");
  };
  switch (judge_.format.header) {
    case Header::count:
      return readCount();
    case Header::countThenParameter:
      return readCount() && readParameter();
    case Header::parameterThenCount:
      return readParameter() && readCount();
    case Header::none:
      break;
  }
  return true;
}

bool CaseReader::readHeaderField(Int& field, Range ours, Range theirs, const char* tooFar,
                                 const char* breach) {
  const Token token = scanner_.next();
  if (!token) {
    error_ = Message{"judge.caseMissing", {{"case", caseNumber_}}};
    return false;
  }
  if (!accept(token, ours, tooFar)) return false;
  if (!token.isWithin(theirs)) noteBreach(token, theirs, breach);
  field = token.number.value;
  return true;
}

bool CaseReader::readNumbers(Int count, std::vector<Int>& numbers) {
  const Range ours = judge_.game.facts.values;
  const Range theirs = judge_.format.limits.values.value_or(ours);
  numbers.resize(count);
  for (Int index = 0; index < count; ++index) {
    const Token token = scanner_.next();
    numbers[index] = token.number.value;
    if (token.isWithin(theirs)) continue;
    if (!token) {
      error_ = Message{"judge.cutShort", {{"case", caseNumber_}, {"missing", count - index}}};
      return false;
    }
    if (!accept(token, ours, "read.outOfRange")) return false;
    noteBreach(token, theirs, "judge.pastValues");
  }
  return true;
}

bool CaseReader::accept(const Token& token, Range ours, const char* code) {
  if (!token.isWithin(ours)) error_ = scanner_.reject(token, ours, code);
  return !error_;
}

void CaseReader::noteBreach(const Token& token, Range theirs, const char* code) {
  withinLimits_ = false;
  // Finding a token's place takes a pass over the text, so it is done once for each kind.
  if (hasCode(notices_, code)) return;
  notices_.push_back(scanner_.about(
      token, {code, {{"case", caseNumber_}, {"low", theirs.low}, {"high", theirs.high}}}));
}

}  // namespace gamedp
