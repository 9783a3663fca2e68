#include "rules/solver/evaluator.h"

#include <utility>

#include "core/text/number.h"
#include "core/text/unicode.h"
#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

constexpr std::size_t kMaxTextBytes = 1'000'000;
constexpr Int kMaxStartParts = 2'000'000;

const char* whyNoResult(Op op, Int right) {
  if ((op == Op::divide || op == Op::remainder) && right == 0) return "rules.divisionByZero";
  if ((op == Op::shiftLeft || op == Op::shiftRight) && right < 0) return "rules.negativeShift";
  return op == Op::isqrt ? "rules.negativeRoot" : "rules.overflow";
}

/// A range without its first `skip` numbers, which are counted off.
Range restOf(Range range, Int& skip) {
  if (range.high < range.low) return range;
  const std::uint64_t afterFirst = static_cast<std::uint64_t>(range.high) - range.low;
  if (afterFirst >= static_cast<std::uint64_t>(skip)) {
    return {range.low + std::exchange(skip, 0), range.high};
  }
  skip -= static_cast<Int>(afterFirst) + 1;
  return {1, 0};
}

}  // namespace

Evaluator::Evaluator(std::shared_ptr<const Rules> rules, Int moves)
    : rules_(std::move(rules)), slots_(rules_->slotCount), ready_(rules_->slotCount) {
  allow(moves);
}

void Evaluator::define(const Definition& name, std::span<const Int> numbers) {
  slots_[name.slot] = name.value ? value(*name.value) : addInput(name, numbers);
}

Int Evaluator::addInput(const Definition& input, std::span<const Int> numbers) {
  if (input.open) return addList(numbers, input.source);
  // How many lists each level has, and so how many items the level above.
  std::vector<Int> counts{1};
  for (const Expression& length : input.lengths) {
    counts.push_back(counts.back() * std::clamp<Int>(value(length), 0, kMaxListItems));
    if (counts.back() <= kMaxListItems) continue;
    fail(input.source, "budget.listsTooLong", {{"most", kMaxListItems}});
    return 0;
  }
  std::vector<Int> items(numbers.begin(), numbers.end());
  items.resize(counts.back());
  for (counts.pop_back(); !counts.empty(); counts.pop_back()) {
    std::vector<Int> names(counts.back());
    for (std::size_t index = 0; index < names.size(); ++index) {
      const std::size_t length = items.size() / names.size();
      names[index] = addList(std::span(items).subspan(index * length, length), input.source);
    }
    items = std::move(names);
  }
  return items.front();
}

void Evaluator::load(const std::vector<std::vector<Int>>& inputs) {
  auto next = inputs.begin();
  for (const Definition& name : rules_->definitions) {
    define(name, name.value ? std::span<const Int>() : *next++);
  }
  if (failed()) return;
  for (const Expression* once : rules_->onces) {
    const Int mark = lists_.mark();
    slots_[once->value] = value(once->operands.front());
    ready_[once->value] = !takeError();
    if (!isReady(*once)) lists_.release(mark);
  }
}

Int Evaluator::value(const Expression& expression) {
  if (failed()) return 0;
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.op) {
    case Op::number:
      return expression.value;
    case Op::variable:
      return slots_[expression.value];
    case Op::once:
      return isReady(expression) ? slots_[expression.value] : value(operands[0]);
    case Op::both:
      return value(operands[0]) != 0 && value(operands[1]) != 0 ? 1 : 0;
    case Op::either:
      return value(operands[0]) != 0 || value(operands[1]) != 0 ? 1 : 0;
    case Op::choose:
      return value(operands[value(operands[0]) != 0 ? 1 : 2]);
    case Op::valueOf:
      return worthOfState(expression);
    case Op::sorted:
    case Op::list:
    case Op::comprehension:
      return makeList(expression);
    default:
      return isArithmetic(expression.op) ? arithmetic(expression) : readList(expression);
  }
}

Int Evaluator::arithmetic(const Expression& expression) {
  const Int left = value(expression.operands.front());
  const Int right = expression.operands.size() > 1 ? value(expression.operands.back()) : 0;
  Int result = 0;
  if (apply(expression.op, left, right, result)) return result;
  fail(expression.source, whyNoResult(expression.op, right));
  return 0;
}

Int Evaluator::readList(const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  const Int mark = lists_.mark();
  const Int name = value(operands[0]);
  const Int length = lists_[name].length();
  const Int first = operands.size() > 1 ? value(operands[1]) : 1;
  const Int last = operands.size() > 2 ? value(operands[2]) : length;
  const List list = lists_[name];
  Int result = 0;
  if (expression.op == Op::index) {
    if (!list.item(first, result)) failAtIndex(expression, first, length);
  } else if (expression.op == Op::length) {
    result = length;
  } else if (expression.op != Op::sum && expression.op != Op::sumBetween) {
    result = reduce(expression, name);
  } else if (!list.sum(first, last, result)) {
    if (!list.has(first)) failAtIndex(expression, first, length);
    if (!list.has(last)) failAtIndex(expression, last, length);
    fail(expression.source, "rules.overflow");
  }
  if (expression.type == kNumber) lists_.release(mark);
  return result;
}

Int Evaluator::reduce(const Expression& expression, Int name) {
  const std::span<const Int> items = lists_[name].items();
  if (!spend(std::ssize(items), expression.source)) return 0;
  if (expression.op == Op::xorOf) {
    return std::accumulate(items.begin(), items.end(), Int{0}, std::bit_xor());
  }
  if (items.empty()) {
    fail(expression.source, "rules.emptyList");
    return 0;
  }
  const auto [least, most] = std::minmax_element(items.begin(), items.end());
  return expression.op == Op::minOf ? *least : *most;
}

Int Evaluator::worthOfState(const Expression& expression) {
  State state{};
  Int* next = state.data();
  for (const Expression& coordinate : expression.operands) *next++ = value(coordinate);
  if (failed()) return 0;
  const Result<Int> worth = (*worthOf_)(state);
  if (!worth) error_ = worth.error();
  return worth ? *worth : 0;
}

Int Evaluator::makeList(const Expression& expression) {
  const Int first = std::ssize(items_);
  const auto push = [&](Int item) {
    items_.push_back(item);
    if (!lists_.hasRoomFor(std::ssize(items_))) {
      fail(expression.source, "budget.listsTooLong", {{"most", kMaxListItems}});
    }
    return !failed();
  };
  if (expression.op == Op::list) {
    for (const Expression& item : expression.operands) push(value(item));
  } else if (expression.op == Op::comprehension) {
    run(expression.clauses, expression.type > kList,
        [&] { return push(value(expression.operands.front())); });
  } else {
    const Int name = value(expression.operands.front());
    const std::span<const Int> items = lists_[name].items();
    // Sorting takes several times as long for an item as a move does.
    constexpr Int kMovesPerItem = 4;
    if (spend(kMovesPerItem * std::ssize(items), expression.source)) {
      items_.insert(items_.end(), items.begin(), items.end());
      std::sort(items_.begin() + first, items_.end());
    }
  }
  const Int name = addList(std::span(items_).subspan(first), expression.source);
  items_.resize(first);
  return name;
}

Int Evaluator::addList(std::span<const Int> items, std::string_view source) {
  if (!lists_.hasRoomFor(std::ssize(items))) {
    fail(source, "budget.listsTooLong", {{"most", kMaxListItems}});
  }
  return failed() ? 0 : lists_.add(items);
}

bool Evaluator::run(std::span<const Clause> clauses, bool keepLists, const Visit& visit,
                    Int* skip) {
  for (; !clauses.empty() && clauses[0].kind == Clause::Kind::condition;
       clauses = clauses.subspan(1)) {
    if (value(clauses[0].operands[0]) == 0) return !failed();
  }
  if (failed()) return false;
  const bool skips = skip != nullptr && *skip > 0;
  if (clauses.empty() && skips) --*skip;
  if (clauses.empty()) return skips || visit();
  const Clause& loop = clauses[0];
  const bool overList = loop.kind == Clause::Kind::list;
  const Int mark = lists_.mark();
  const Int first = value(loop.operands[0]);
  Range range = overList ? Range{1, lists_[first].length()} : Range{first, value(loop.operands[1])};
  if (skips && clauses.size() == 1) range = restOf(range, *skip);
  bool goesOn = !failed();
  for (Int counter = range.low; goesOn && counter <= range.high; ++counter) {
    slots_[loop.slot] = overList ? lists_[first].items()[counter - 1] : counter;
    goesOn = spend(loop.cost, loop.source) && run(clauses.subspan(1), keepLists, visit, skip);
    if (counter == range.high) break;
  }
  if (!keepLists) lists_.release(mark);
  return goesOn;
}

std::string Evaluator::text(const Expression& expression) {
  std::string result;
  write(expression, result);
  return result;
}

Result<std::string> Evaluator::answer(Int worth, const WorthOf& worthOf) {
  slots_[kValueSlot] = worth;
  worthOf_ = &worthOf;
  std::string result = text(*rules_->answer);
  worthOf_ = nullptr;
  if (failed()) return *takeError();
  return result;
}

void Evaluator::writeJoined(const Expression& expression, std::string& text) {
  const Expression& list = expression.operands.front();
  const std::string between =
      expression.operands.size() > 1 ? this->text(expression.operands[1]) : "";
  bool isFirst = true;
  const auto part = [&] {
    if (!std::exchange(isFirst, false)) text += between;
  };
  const auto goesOn = [&] {
    if (text.size() > kMaxTextBytes) fail(expression.source, "rules.textTooLong");
    return !failed();
  };
  if (list.type == kTexts) {
    // Such a list is written out where it stands, so its texts need never be kept.
    run(list.clauses, false, [&] {
      return std::all_of(list.operands.begin(), list.operands.end(), [&](const Expression& item) {
        part();
        write(item, text);
        return goesOn();
      });
    });
    return;
  }
  const Int mark = lists_.mark();
  const Int name = value(list);
  for (const Int item : lists_[name].items()) {
    part();
    text += std::to_string(item);
    if (!goesOn()) break;
  }
  lists_.release(mark);
}

void Evaluator::write(const Expression& expression, std::string& text) {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::words) {
    text += rules_->words[expression.value];
  } else if (expression.op == Op::text) {
    for (const Expression& piece : operands) write(piece, text);
    if (text.size() > kMaxTextBytes) fail(expression.source, "rules.textTooLong");
  } else if (expression.op == Op::join) {
    writeJoined(expression, text);
  } else if (expression.type == kText) {
    write(operands[value(operands[0]) != 0 ? 1 : 2], text);
  } else {
    const Int mark = lists_.mark();
    write(value(expression), expression.type, text);
    lists_.release(mark);
  }
}

/// A list is written as a judge prints one, with spaces between its numbers.
void Evaluator::write(Int value, Type type, std::string& text) {
  if (type == kNumber) {
    text += std::to_string(value);
    return;
  }
  const std::span<const Int> items = lists_[value].items();
  for (std::size_t index = 0; index < items.size() && text.size() <= kMaxTextBytes; ++index) {
    if (index > 0) text += ' ';
    write(items[index], type - 1, text);
  }
}

void Evaluator::enter(const State& state) {
  std::copy(state.begin(), state.end(), slots_.begin());
}

State Evaluator::state() const {
  State result{};
  std::copy_n(slots_.begin(), rules_->width(), result.begin());
  return result;
}

const Ending* Evaluator::ending() {
  for (const Ending& ending : rules_->endings) {
    if (value(ending.condition) != 0) return &ending;
  }
  return nullptr;
}

Int Evaluator::valueOf(const Ending& ending) {
  const Int result = value(ending.value);
  if (result < kLeastValue) fail(ending.source, "rules.overflow");
  return result;
}

bool Evaluator::forEach(const Family& family, const std::function<bool(const Outcome&)>& visit,
                        Int* skip) {
  Outcome outcome{std::vector<State>(family.parts.size())};
  const int last = rules_->width() - 1;
  const Visit makeMove = [&] {
    for (std::size_t part = 0; part < family.parts.size(); ++part) {
      Int* next = outcome.parts[part].data();
      for (const Expression& coordinate : family.parts[part].coordinates) {
        *next++ = value(coordinate);
      }
      if (rules_->usesTurn && &family != &rules_->start) *next = 1 - slots_[last];
    }
    outcome.gain = family.gain ? value(*family.gain) : 0;
    return !failed() && visit(outcome);
  };
  return run(family.clauses, false, makeMove, skip);
}

std::vector<State> Evaluator::start() {
  const Family& start = rules_->start;
  std::vector<State> parts;
  forEach(start, [&](const Outcome& outcome) {
    parts.insert(parts.end(), outcome.parts.begin(), outcome.parts.end());
    if (std::ssize(parts) > kMaxStartParts) {
      fail(start.source, "budget.tooManyParts", {{"most", kMaxStartParts}});
    }
    return !failed();
  });
  if (parts.empty() && rules_->kind != Kind::grundy) fail(start.source, "rules.startFails");
  return parts;
}

void Evaluator::fail(std::string_view source, const char* code,
                     std::initializer_list<Argument> arguments) {
  if (!failed()) error_ = messageAt(rules_->text, source, code, arguments);
}

void Evaluator::failAtIndex(const Expression& expression, Int index, Int length) {
  fail(expression.source, "rules.badIndex", {{"index", index}, {"length", length}});
}

void Evaluator::failForMoves(std::string_view source) {
  fail(source, "budget.tooManyMoves", {{"most", allowed_}});
}

std::optional<Message> Evaluator::takeError() {
  return std::exchange(error_, std::nullopt);
}

std::optional<Message> Evaluator::takeErrorInState() {
  if (error_) error_->arguments.emplace_back("inState", spelledOut(*rules_, state()));
  return takeError();
}

std::string asTarget(const Rules& rules, const State& state) {
  return "(" + join(std::span(state).first(rules.width() - (rules.usesTurn ? 1 : 0)), ", ") + ")";
}

std::string spelledOut(const Rules& rules, const State& state) {
  std::string text;
  for (int index = 0; index < rules.width(); ++index) {
    if (index > 0) text += ", ";
    text += excerpt(rules.variables[index], 20) + " = " + std::to_string(state[index]);
  }
  return text;
}

}  // namespace gamedp::rules
