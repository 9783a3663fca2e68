#include "core/judge/case_reader.h"

#include <algorithm>
#include <utility>

#include "core/judge/paste.h"
#include "core/text/section.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

bool standsBetweenFields(char32_t code) {
  return std::u32string_view(U" \n,;、。\"'`").find(plain(code)) != std::u32string_view::npos ||
         closesBracket(code);
}

bool holdsDigit(std::string_view text) {
  const std::string ascii = plain(text);
  return std::any_of(ascii.begin(), ascii.end(), isDigit);
}

/// Whether the start of a line, up to its numbers, is more than a label such as `Test 1:` or the
/// `solve` of `solve([5, 3])`.
bool isCode(std::string_view text, std::size_t labelSize) {
  const std::string_view line = takeLine(text);
  if (labelSize == 0 || labelSize >= line.size()) return false;
  if (declarationAt(trim(line)).size > 0) return true;
  const std::string_view value = line.substr(labelSize, 2);
  const bool isList = value == " [" || value == " {" || value == "([" || value == "[]";
  return !isList && !plain(line.substr(0, labelSize)).ends_with(':');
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
      lists_(text_, 0),
      letters_(judge.game.facts),
      isBare_(letters_.fill(text_)),
      counts_(judge.game.facts.inputs.size()) {
  if (error_) return;
  findFirstInput();
  if (isExhausted() && !judge.format.fields.empty()) {
    error_ = Message{"judge.empty"};
  } else if (framing_ == Framing::counted) {
    const Range ours{0, kMaxFileBytes / 2};
    readOne(casesPromised_, {ours,
                             {0, judge.format.cases.value_or(ours).high},
                             "judge.badCaseCount",
                             "judge.pastCases"});
  }
  if (!error_ && judge.format.isUniform) error_ = refuseLayout(joined);
}

/// Reads the whole file beforehand, since a misread file's first answers would mislead as well.
std::optional<Message> CaseReader::refuseLayout(bool joined) const {
  Format unchecked = judge_.format;
  unchecked.isUniform = false;
  CaseReader trial({judge_.game, unchecked}, text_, joined);
  const UniformLayout& layout = trial.layout_.emplace(unchecked.fields.size());
  for (Problem problem; !layout.departure() && trial.next(problem);) continue;
  const auto departure = layout.departure();
  if (!departure) return std::nullopt;
  return trial.scanner_.about({departure->token},
                              {"judge.unevenLayout", {{"case", departure->caseNumber}}});
}

void CaseReader::findFirstInput() {
  const std::vector<Field>& fields = judge_.format.fields;
  Paste paste = fields.empty() || isBare_ ? Paste{} : splitPaste(text_, letters_);
  if (paste.inputs.empty()) {
    enter(text_);
    if (!fields.empty() && declarationOf(fields.front()).size > 0) return;
    // A word is no heading, and a number after it may be a later input.
    const Inputs inputs = judge_.game.facts.inputs;
    const bool startsWithWord = letters_.any() && framing_ != Framing::counted &&
                                inputs[inputs[0].isHidden ? 1 : 0].isText();
    if (isBare_ || startsWithWord) return;
    return skipHeadings();
  }
  notices_ = scanner_.aboutHeadings(paste.headings);
  // Each input is a whole file, and only files that run to their end can be joined.
  if (framing_ != Framing::untilEnd && paste.inputs.size() > 1) {
    notices_.push_back(
        scanner_.about({takeLine(paste.inputs[1])},
                       {"judge.furtherInputs", {{"count", std::ssize(paste.inputs) - 1}}}));
    paste.inputs.resize(1);
  }
  for (const std::string_view aside : paste.asides) noteIgnored(aside);
  titledInputs_ = std::move(paste.inputs);
  enter(titledInputs_[inputsEntered_++]);
}

void CaseReader::skipHeadings() {
  notices_ = scanner_.skipHeadings();
  const std::string_view skipped = readable_.substr(0, scanner_.offset());
  const std::string_view label = skipped.substr(skipped.rfind('\n') + 1);
  const std::string_view line = readable_.substr(skipped.size() - label.size());
  const std::vector<Field>& fields = judge_.format.fields;
  // A list has no count to show that it was misread, so code before it is left to be read strictly.
  if (!fields.empty() && fields.front().bracketed && isCode(line, label.size())) {
    const int number = placeOf(text_, label).line;
    std::erase_if(notices_, [&](const Message& notice) { return notice.place->line == number; });
    scanner_.skipTo(skipped.size() - label.size());
  }
  inputStart_ = fieldEnd_ = scanner_.offset();
  lists_ = ListFinder(readable_, fieldEnd_);
}

void CaseReader::enter(std::string_view input) {
  inputStart_ = input.data() - text_.data();
  readable_ = std::string_view(text_).substr(0, inputStart_ + input.size());
  scanner_ = Scanner(readable_);
  lists_ = ListFinder(readable_, inputStart_);
  skipTo(inputStart_);
}

void CaseReader::skipTo(std::size_t offset) {
  fieldEnd_ = offset;
  scanner_.skipTo(offset);
}

/// No number is passed over in silence, though only the first few passages are quoted.
void CaseReader::noteIgnored(std::string_view passage) {
  constexpr Int kMostQuoted = 3;
  if (passagesIgnored_ > kMostQuoted || !holdsDigit(passage)) return;
  const char* code = passagesIgnored_++ < kMostQuoted ? "judge.notInput" : "judge.moreNotInput";
  const Int lines = 1 + std::count(passage.begin(), passage.end(), '\n');
  notices_.push_back(scanner_.about({trim(takeLine(passage))}, {code, {{"lines", lines}}}));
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
  const std::vector<Field>& fields = judge_.format.fields;
  for (std::size_t place = 0; place < fields.size(); ++place) {
    const Field& field = fields[place];
    const std::size_t from = fieldEnd_;
    skipToValues(field);
    if (const std::size_t size = judge_.game.facts.inputs[field.input].group.size; size > 0) {
      if (!readGroup(field.input, problem)) return false;
      place += size - 1;
      continue;
    }
    const std::size_t values = fieldEnd_;
    if (!readField(field, problem)) return false;
    if (layout_) showLayout(field, problem, from, values);
  }
  if (judge_.game.refuse) error_ = judge_.game.refuse(problem);
  return !error_;
}

double CaseReader::share() const {
  const Token token = Scanner(scanner_).next();
  if (!token) return 1;
  return static_cast<double>(token.text.data() - text_.data()) / static_cast<double>(text_.size());
}

/// Passes over what stands between fields.
std::size_t CaseReader::startFrom(std::size_t offset) const {
  while (offset < readable_.size() && !isDigit(readable_[offset])) {
    const bool isBlank = readable_[offset] == ' ' || readable_[offset] == '\n';
    const Character character = isBlank ? Character{} : characterAt(readable_, offset);
    if (!isBlank && !standsBetweenFields(character.code)) break;
    offset += character.size;
  }
  return offset;
}

bool CaseReader::isOpenList(const Field& field) const {
  return !field.isCount && judge_.game.facts.inputs[field.input].open;
}

bool CaseReader::isExhausted() const {
  if (Scanner(scanner_).next() || (letters_.any() && letters_.wordFrom(readable_, fieldEnd_)))
    return false;
  // An empty list is a field too, though it has no token.
  const std::vector<Field>& fields = judge_.format.fields;
  return fields.empty() || !isOpenList(fields.front()) ||
         readable_.find('[', fieldEnd_) == std::string_view::npos;
}

/// Whether the cases are followed by another part of the page, such as the sample's output.
bool CaseReader::isAtOtherSection() const {
  const Token token = Scanner(scanner_).next();
  if (caseNumber_ == 0 || isBare_ || !token || token.number.kind != NumberKind::notANumber)
    return false;
  const std::string_view line = scanner_.lineFrom(token);
  return isOutputHeading(line) || sectionTitleOf(line);
}

/// The declaration that stands next, if it may be this field's; its size counts from `fieldEnd_`.
/// Where a case has several fields the name must be this one's, so that two cannot be swapped
/// unnoticed.
Declaration CaseReader::declarationOf(const Field& field) const {
  const std::size_t start = nextStart();
  Declaration declaration =
      field.isCount || isBare_ ? Declaration{} : declarationAt(readable_.substr(start));
  if (declaration.size == 0) return {};
  const std::string_view gap = readable_.substr(fieldEnd_, start - fieldEnd_);
  const std::size_t value = startFrom(start + declaration.size);
  declaration.size += gap.size();
  const Inputs inputs = judge_.game.facts.inputs;
  const Input& own = inputs[field.input + (inputs[field.input].isHidden ? 1 : 0)];
  // A word such as "list" is no type.
  if (declaration.name.empty() && own.isText()) return {};
  if (declaration.name.empty() || declaration.name == own.name) return declaration;
  // The only field may go by any name, unless that may be a second argument of another problem.
  const bool isList = value < readable_.size() && opensBracket(characterAt(readable_, value).code);
  const bool isTitled = !titledInputs_.empty();
  const bool standsAlone =
      fieldEnd_ == inputStart_ || (!isTitled && gap.find_first_of(";\n") != std::string_view::npos);
  const bool fits = own.isText() || (field.bracketed ? isList : isTitled && !isList);
  const std::size_t fields = judge_.format.fields.size() - (own.rowLength ? 1 : 0);
  return fields == 1 && standsAlone && fits ? declaration : Declaration{};
}

/// Returns whether a digit stands next, as it does nearly everywhere in a large file.
bool CaseReader::skipComments() {
  for (;;) {
    std::string_view rest = readable_.substr(nextStart());
    if (!startsWithComment(rest) || letters_.has(rest.front()))
      return !rest.empty() && isDigit(rest.front());
    const std::string_view comment = takeLine(rest);
    noteIgnored(comment);
    skipTo(endOf({comment}));
  }
}

void CaseReader::skipToValues(const Field& field) {
  if (skipComments()) return;
  const Declaration declaration = declarationOf(field);
  if (declaration.size == 0) return;
  const std::size_t start = nextStart();
  skipTo(fieldEnd_ + declaration.size);
  if (declaration.statesLength) noteIgnored(readable_.substr(start, fieldEnd_ - start));
}

bool CaseReader::atEnd() {
  // A case that held nothing is the last: more like it would never reach the end.
  const bool hasAdvanced = caseStart_ != fieldEnd_;
  const bool isAtDigit = skipComments();
  if (inputsEntered_ < titledInputs_.size() && isExhausted()) {
    enter(titledInputs_[inputsEntered_++]);
    return false;
  }
  Scanner ahead = scanner_;
  if (framing_ == Framing::single || framing_ == Framing::counted) {
    if (caseNumber_ < casesPromised_) return false;
  } else if (!isAtDigit && (isExhausted() || isAtOtherSection())) {
    if (framing_ == Framing::untilZero) addOnce(notices_, {"judge.noFinalZero"});
  } else if (hasAdvanced) {
    if (framing_ == Framing::untilEnd) return false;
    if (!passesClosing(ahead, judge_.format.closing, judge_.format.fields.front().input))
      return false;
  }
  const Token word{letters_.any() ? letters_.wordFrom(readable_, ahead.offset()).letters : ""};
  if (const Token token = word ? word : ahead.next()) {
    const std::string_view line = trim(ahead.lineFrom(token));
    addOnce(notices_, isOutputHeading(line) ? ahead.about({line}, {"judge.sampleOutput"})
                                            : ahead.about(token, {"judge.trailingData"}));
  }
  return true;
}

bool CaseReader::passesClosing(Scanner& ahead, std::span<const Int> closing,
                               std::size_t input) const {
  const bool isText = judge_.game.facts.inputs[input].isText();
  if (isText && letters_.wordFrom(readable_, fieldEnd_).letters != std::to_string(closing.front()))
    return false;
  return std::ranges::all_of(closing,
                             [&](Int number) { return ahead.next().isWithin({number, number}); });
}

CaseReader::Allowed CaseReader::allowedIn(std::size_t input, const char* breach) const {
  return {judge_.game.facts.inputs[input].bounds.values, judge_.format.limits[input].values,
          "read.outOfRange", breach};
}

void CaseReader::showLayout(const Field& field, const Problem& problem, std::size_t from,
                            std::size_t values) {
  const std::vector<Length>& lengths = judge_.game.facts.inputs[field.input].lengths;
  const Int count = field.isCount ? 1 : std::ssize(problem.inputs[field.input]);
  const std::size_t index = &field - judge_.format.fields.data();
  layout_->see({.field = index,
                .caseNumber = caseNumber_,
                .text = readable_.substr(from, fieldEnd_ - from),
                .valuesOffset = values - from,
                .rowLength = lengths.size() > 1 ? lengths.back().of(problem) : count,
                .isFirst = from == caseStart_ && (caseNumber_ == 1 || from == inputStart_)});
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
  if (input.isText()) return readText(field.input, problem);
  const Allowed listed = allowedIn(field.input);
  const Allowed alone = allowedIn(field.input, "judge.pastParameter");
  if (!input.isList()) return readOne(numbers.front(), alone);
  if (!input.open) {
    if (const auto count = countIn(problem, input)) return readList(*count, numbers, listed);
    error_ = Message{"judge.badLength", {{"name", input.name}, {"most", input.bounds.count.high}}};
    return false;
  }
  if (const auto count = counts_[field.input]) return readList(*count, numbers, listed);
  if (field.bracketed || limits.count.low != limits.count.high) {
    return readOpenList(field.input, field.input, numbers);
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

bool CaseReader::readOpenList(std::size_t input, std::size_t counted, std::vector<Int>& numbers) {
  const Allowed allowed = allowedIn(input);
  const Input& list = judge_.game.facts.inputs[input];
  if (nextStart() == readable_.size()) {
    error_ = Message{"judge.listMissing", {{"case", caseNumber_}, {"name", list.name}}};
    return false;
  }
  const ListExtent extent = lists_.listAt(nextStart());
  fieldEnd_ = extent.end;
  numbers.clear();
  for (Scanner ahead = scanner_; std::ssize(numbers) <= list.bounds.count.high; scanner_ = ahead) {
    const Token token = ahead.next();
    if (!token || endOf(token) > fieldEnd_) break;
    if (!accept(token, allowed)) return false;
    numbers.push_back(token.number.value);
  }
  if (extent.fault != ListExtent::Fault::none) {
    const bool isNested = extent.fault == ListExtent::Fault::nested;
    error_ = aboutOffset(
        extent.end, {isNested ? "read.nestedList" : "read.unclosedList", {{"name", list.name}}});
    return false;
  }
  return acceptLength(input, counted, std::ssize(numbers), extent.start);
}

Message CaseReader::aboutOffset(std::size_t offset, Message message) const {
  const std::size_t size = offset < text_.size() ? characterAt(text_, offset).size : 0;
  message.place = placeOf(text_, std::string_view(text_).substr(offset, size));
  return message;
}

bool CaseReader::acceptLength(std::size_t input, std::size_t counted, Int count,
                              std::size_t offset) {
  const Input& list = judge_.game.facts.inputs[input];
  const Range ours = list.bounds.count;
  const Bounds& limits = judge_.format.limits[counted];
  const Range theirs = counted == input ? limits.count : limits.values;
  if (!ours.contains(count)) {
    error_ = aboutOffset(
        offset, {"read.listLength", {{"name", list.name}, {"low", ours.low}, {"high", ours.high}}});
  } else if (!theirs.contains(count) && !hasCode(notices_, "judge.pastCount")) {
    withinLimits_ = false;
    notices_.push_back(aboutOffset(
        offset,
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
