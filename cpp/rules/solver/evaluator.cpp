#include "rules/solver/evaluator.h"

#include <utility>

#include "rules/solver/list_operations.h"
#include "rules/solver/state_text.h"
#include "rules/solver/texts.h"

namespace gamedp::rules {
namespace {

constexpr Int kMaxStartParts = 2'000'000;

const char* whyNoResult(Op op, Int right) {
  if ((op == Op::divide || op == Op::remainder) && right == 0) return "rules.divisionByZero";
  if ((op == Op::shiftLeft || op == Op::shiftRight) && right < 0) return "rules.negativeShift";
  if (op == Op::pow && right < 0) return "rules.negativePower";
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

Evaluator::Evaluator(std::shared_ptr<const Rules> rules, Int moves, std::shared_ptr<Interner> kept)
    : Workspace(std::move(rules), moves, std::move(kept)),
      slots_(this->rules().slotCount),
      ready_(slots_.size()) {}

void Evaluator::define(const Definition& name, std::span<const Int> numbers) {
  if (name.value) {
    slots_[name.slot] = withSums(value(*name.value), *name.value);
    return;
  }
  std::vector<Int> codes;
  if (!name.alphabet.empty()) {
    for (const Int index : numbers) codes.push_back(name.itemFor(index));
    numbers = codes;
  }
  slots_[name.slot] = name.rowLength ? addRows(name, numbers) : addInput(name, numbers);
}

/// A list that is made once may be added up in every state.
Int Evaluator::withSums(Int name, const Expression& expression) {
  if (failed() || expression.type != kList || lists()[name].hasSums()) return name;
  const std::span<const Int> items = lists()[name].items();
  return addList(std::vector(items.begin(), items.end()), expression.source);
}

void Evaluator::enterRow(const Definition& member, Int row) {
  for (const Definition* other = &member; other->group.size == 0;) {
    --other;
    if (other->rowSlot != 0) lists()[slots_[other->slot]].item(row + 1, slots_[other->rowSlot]);
  }
}

Int Evaluator::addRows(const Definition& input, std::span<const Int> numbers) {
  const Int count = std::clamp<Int>(value(input.lengths.front()), 0, kMaxListItems);
  std::vector<Int> rows;
  for (Int row = 0; row < count && !failed(); ++row) {
    enterRow(input, row);
    const Int length = std::clamp<Int>(value(*input.rowLength), 0, std::ssize(numbers));
    rows.push_back(addList(numbers.first(length), input.source));
    numbers = numbers.subspan(length);
  }
  return addList(rows, input.source);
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
  isLoaded_ = true;
  lists() = {};
  calls_ = {};
  std::fill(ready_.begin(), ready_.end(), false);
  auto next = inputs.begin();
  for (const Definition& name : rules().definitions) {
    if (!name.waitsForAnswer()) define(name, name.value ? std::span<const Int>() : *next++);
  }
  for (const Expression* once : rules().onces) {
    if (failed()) return;
    const Int mark = lists().mark();
    slots_[once->value] = withSums(value(once->operands.front()), *once);
    ready_[once->value] = !takeError();
    if (!isReady(*once)) lists().release(mark);
  }
  raiseFloor();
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
    case Op::comprehension:
      return makeList(expression);
    case Op::text:
    case Op::shown:
    case Op::join:
      return charactersOf(*this, expression);
    default:
      return isArithmetic(expression.op) ? arithmetic(expression) : withOperands(expression);
  }
}

Int Evaluator::arithmetic(const Expression& expression) {
  const Int left = value(expression.operands.front());
  const Int right = expression.operands.size() > 1 ? value(expression.operands.back()) : 0;
  return calculate(expression, left, right);
}

Int Evaluator::calculate(const Expression& expression, Int left, Int right) {
  Int result = 0;
  if (apply(expression.op, left, right, result)) return result;
  fail(expression.source, whyNoResult(expression.op, right));
  return 0;
}

/// An operation on lists, a call or a question, each of which needs all its operands.
Int Evaluator::withOperands(const Expression& expression) {
  const Int mark = lists().mark();
  std::array<Int, kMaxArguments> values;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const std::span operands(values.data(), expression.operands.size());
  for (std::size_t at = 0; at < operands.size(); ++at)
    operands[at] = value(expression.operands[at]);
  if (failed()) return 0;
  const Int result = isListOperation(expression.op) ? operate(*this, expression, {operands.data()})
                     : expression.op == Op::call    ? call(expression, operands)
                                                    : ask(expression, operands);
  if (expression.type.isNumber()) lists().release(mark);
  return failed() ? 0 : result;
}

Int Evaluator::call(const Expression& expression, std::span<const Int> arguments) {
  const Function& function = rules().functions[expression.value];
  if (standIn_) {
    if (const std::optional<Int> result = standIn_(function, arguments)) return *result;
  }
  if (function.isRemembered) return calls_.recall(*this, expression, arguments);
  std::copy(arguments.begin(), arguments.end(), slots_.begin() + function.firstSlot);
  return spend(function.cost, expression.source) ? value(function.body) : 0;
}

Int Evaluator::ask(const Expression& question, std::span<const Int> coordinates) {
  // Even a state that is solved takes as long to look up as several moves do.
  constexpr Int kMovesOfAQuestion = 8;
  if (!spend(kMovesOfAQuestion, question.source)) return 0;
  State state{};
  std::copy(coordinates.begin(), coordinates.end(), state.begin());
  // The oracle may work out the formula here, in the middle of the answer.
  const Int floor = raiseFloor();
  const int height = std::exchange(calls_.height, 0);
  const Result<Int> told = (*oracle_)(question.op, state);
  calls_.height = height;
  lowerFloor(floor);
  if (!told) fail(*told.error());
  return told ? *told : 0;
}

Int Evaluator::makeList(const Expression& expression) {
  const Int first = std::ssize(items_);
  const auto push = [&](const Expression& item) {
    const Int made = value(item);
    items_.push_back(made);
    return makeRoom(std::ssize(items_), expression.source);
  };
  run(expression.clauses, !expression.type.inner().isNumber(),
      [&] { return std::ranges::all_of(expression.operands, push); });
  const Int name = addList(std::span(items_).subspan(first), expression.source);
  items_.resize(first);
  return name;
}

bool Evaluator::run(std::span<const Clause> clauses, bool keepLists, const Visit& visit,
                    Int* skip) {
  const Int mark = lists().mark();
  bool holds = true;
  for (; holds && !clauses.empty() && !clauses[0].isLoop(); clauses = clauses.subspan(1)) {
    const Int result = value(clauses[0].operands[0]);
    if (clauses[0].kind == Clause::Kind::binding) slots_[clauses[0].slot] = result;
    holds = clauses[0].kind == Clause::Kind::binding || result != 0;
  }
  const bool skips = skip != nullptr && *skip > 0;
  bool goesOn = !failed();
  if (goesOn && holds && clauses.empty()) {
    if (skips) --*skip;
    goesOn = skips || visit();
  } else if (goesOn && holds) {
    const Clause& loop = clauses[0];
    const bool overList = loop.kind == Clause::Kind::list;
    const Int first = value(loop.operands[0]);
    Range range =
        overList ? Range{1, lists()[first].length()} : Range{first, value(loop.operands[1])};
    if (skips && clauses.size() == 1) range = restOf(range, *skip);
    goesOn = !failed();
    for (Int counter = range.low; goesOn && counter <= range.high; ++counter) {
      slots_[loop.slot] = overList ? lists()[first].items()[counter - 1] : counter;
      goesOn = spend(loop.cost, loop.source) && run(clauses.subspan(1), keepLists, visit, skip);
      if (counter == range.high) break;
    }
  }
  if (!keepLists || !holds) lists().release(mark);
  return goesOn;
}

Result<std::string> Evaluator::answer(Int worth, Int caseNumber, const Oracle& oracle) {
  slots_[kValueSlot] = worth;
  slots_[kCaseSlot] = caseNumber;
  oracle_ = &oracle;
  for (const Definition& name : rules().definitions) {
    if (name.waitsForAnswer()) define(name, {});
  }
  std::string result = outputOf(*this);
  oracle_ = nullptr;
  if (failed()) return *takeError();
  return result;
}

void Evaluator::enter(const State& state) {
  std::copy(state.begin(), state.end(), slots_.begin());
  lists().release(floor_);
  for (const ListVariable& list : rules().lists) {
    slots_[list.slot] = unpack(*this, list, state[list.index]);
  }
}

Int Evaluator::raiseFloor() {
  return std::exchange(floor_, lists().mark());
}

void Evaluator::lowerFloor(Int earlier) {
  lists().release(std::exchange(floor_, earlier));
}

State Evaluator::state() const {
  State result{};
  std::copy_n(slots_.begin(), rules().width(), result.begin());
  return result;
}

const Ending* Evaluator::ending() {
  for (const Ending& ending : rules().endings) {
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
  const int last = rules().width() - 1;
  const Visit makeMove = [&] {
    for (std::size_t part = 0; part < family.parts.size(); ++part) {
      Int* next = outcome.parts[part].data();
      for (const Expression& coordinate : family.parts[part].coordinates) {
        *next++ = value(coordinate);
      }
      if (rules().usesTurn && &family != &rules().start) {
        *next = family.movesAgain ? slots_[last] : 1 - slots_[last];
      }
    }
    outcome.gain = family.gain ? value(*family.gain) : 0;
    return !failed() && visit(outcome);
  };
  return run(family.clauses, false, makeMove, skip);
}

std::vector<State> Evaluator::start() {
  const Family& start = rules().start;
  std::vector<State> parts;
  forEach(start, [&](const Outcome& outcome) {
    parts.insert(parts.end(), outcome.parts.begin(), outcome.parts.end());
    if (std::ssize(parts) > kMaxStartParts) {
      fail(start.source, "budget.tooManyParts", {{"most", kMaxStartParts}});
    }
    return !failed();
  });
  if (parts.empty() && rules().kind != Kind::grundy) fail(start.source, "rules.startFails");
  return parts;
}

std::optional<Message> Evaluator::takeErrorInState() {
  std::optional<Message> error = takeError();
  if (error) error->arguments.emplace_back("inState", spelledOut(*this, state()));
  return error;
}

}  // namespace gamedp::rules
