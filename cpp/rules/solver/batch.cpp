#include "rules/solver/batch.h"

namespace gamedp::rules {
namespace {

/// Calls `loop` with a reader of lanes that knows the column's step, so that it can use vectors.
template <class Loop>
bool withReader(Column column, Loop loop) {
  if (column.step == 0) return loop([same = *column.values](std::size_t) { return same; });
  return loop([values = column.values](std::size_t lane) { return values[lane]; });
}

template <class Loop>
bool withReaders(Column first, Column second, Loop loop) {
  return withReader(first,
                    [&](auto a) { return withReader(second, [&](auto b) { return loop(a, b); }); });
}

void countFrom(Int first, Int slope, Int* results, std::size_t count) {
  // The number after the last may not fit.
  auto next = static_cast<Bits>(first);
  for (std::size_t lane = 0; lane < count; ++lane, next += slope) {
    results[lane] = static_cast<Int>(next);
  }
}

/// Not 0 if the number needs more than so many bits.
constexpr Bits excess(Int number, int bits) {
  return (static_cast<Bits>(number) + (Bits{1} << (bits - 1))) >> bits;
}

template <Op Operation>
struct OnColumns {
  static constexpr bool kWraps =
      Operation == Op::add || Operation == Op::subtract || Operation == Op::multiply;

  /// The kernel for operands that are each uniform or stored.
  static Batch::Kernel run(Column first, Column second) {
    if (first.step == 0) return second.step == 0 ? &onLanes<0, 0> : &onLanes<0, 1>;
    return second.step == 0 ? &onLanes<1, 0> : &onLanes<1, 1>;
  }

  template <std::size_t FirstStep, std::size_t SecondStep>
  static bool onLanes(const Int* first, const Int* second, Int* __restrict results,
                      std::size_t count) {
    if constexpr (FirstStep + SecondStep == 0) return apply<Operation>(*first, *second, *results);
    const auto a = [=, same = *first](std::size_t lane) {
      return FirstStep == 0 ? same : first[lane];
    };
    const auto b = [=, same = *second](std::size_t lane) {
      return SecondStep == 0 ? same : second[lane];
    };
    if constexpr (kWraps) {
      if (onSmallNumbers(a, b, results, count)) return true;
    }
    bool sound = true;
    for (std::size_t lane = 0; lane < count; ++lane)
      sound &= apply<Operation>(a(lane), b(lane), results[lane]);
    return sound;
  }

  /// Vectors have no test for overflow, but they can tell that the operands are too small for it.
  static bool onSmallNumbers(auto a, auto b, Int* __restrict results, std::size_t count) {
    constexpr int kBits = Operation == Op::multiply ? 32 : 63;
    Bits doubt = 0;
    for (std::size_t lane = 0; lane < count; ++lane) {
      doubt |= excess(a(lane), kBits) | excess(b(lane), kBits);
      const auto x = static_cast<Bits>(a(lane));
      const auto y = static_cast<Bits>(b(lane));
      results[lane] = static_cast<Int>(Operation == Op::add        ? x + y
                                       : Operation == Op::subtract ? x - y
                                                                   : x * y);
    }
    return doubt == 0;
  }
};

Batch::Kernel kernelFor(Op op, Column first, Column second) {
  return isArithmetic(op) ? kKernels<OnColumns>[static_cast<std::size_t>(op)](first, second)
                          : nullptr;
}

/// Fills a column by `one(list, lane, result)`, which says whether it could.
template <class One>
bool fromLists(const Lists& lists, Column names, Int* __restrict results, std::size_t count,
               One one) {
  const auto fill = [&](auto listAt) {
    for (std::size_t lane = 0; lane < count; ++lane) {
      if (!one(listAt(lane), lane, results[lane])) return false;
    }
    return true;
  };
  if (names.step == 0) return fill([same = lists[*names.values]](std::size_t) { return same; });
  return fill([&](std::size_t lane) { return lists[names[lane]]; });
}

}  // namespace

std::unique_ptr<Batch> Batch::compile(Evaluator& evaluator, const Family& move, const Clause& loop,
                                      int list, bool folds) {
  auto batch = std::make_unique<Batch>(evaluator, loop);
  const Rules& rules = evaluator.rules();
  batch->foldsOutcomes_ = folds && rules.kind == Kind::wonOrLost && !rules.mayDraw;
  batch->foldsScores_ = folds && rules.kind != Kind::grundy && !batch->foldsOutcomes_;
  const Int* const slots = evaluator.slots().data();
  batch->counters_ = batch->allocate(kLanes);
  batch->dropsLanes_ = &loop != &move.clauses.back();
  batch->variable_ = {batch->counters_, 1};
  if (!batch->dropsLanes_) batch->variable_ = {.values = batch->counters_, .slope = 1};
  if (loop.kind == Clause::Kind::list) {
    batch->variable_ = batch->addStep(Op::index, {Column{slots + list}, batch->variable_});
    batch->items_ = batch->steps_.back().result;
  }
  for (const Clause* clause = &loop; clause != &move.clauses.back();) {
    if ((++clause)->kind == Clause::Kind::binding) return nullptr;
    batch->addCondition(clause->operands.front());
  }
  if (!batch->possible_) return nullptr;
  const std::size_t checks = batch->steps_.size();
  for (const Target& part : move.parts) batch->addTarget(part, move.movesAgain);
  batch->gain_ = batch->stored(move.gain ? batch->column(*move.gain) : batch->constant(0));
  if (batch->possible_ && !(folds && move.movesAgain)) return batch;
  batch->steps_.resize(checks);
  batch->coordinates_.clear();
  return batch->dropsLanes_ ? std::move(batch) : nullptr;
}

Int* Batch::allocate(std::size_t size) {
  return storage_.emplace_back(size).data();
}

Column Batch::constant(Int value) {
  return {&(*allocate(1) = value)};
}

Column Batch::addStep(Op op, std::array<Column, 3> operands) {
  for (Column& operand : operands) {
    if (operand.values == nullptr) operand = constant(0);
  }
  const auto [a, b, c] = operands;
  if ((op == Op::add || op == Op::subtract) && a.step + b.step == 0 && a.isRun() != b.isRun()) {
    steps_.push_back({op, operands, allocate(1), Shape::run});
    return {steps_.back().result, 0, op == Op::add ? a.slope + b.slope : a.slope - b.slope};
  }
  if (a.isUniform() && b.isUniform() && c.isUniform()) {
    steps_.push_back({op, operands, allocate(1), Shape::uniform, kernelFor(op, a, b)});
    return {steps_.back().result};
  }
  if ((op == Op::index || op == Op::sumBetween) && a.isUniform() && b.step + c.step == 0) {
    steps_.push_back({op, operands, allocate(kLanes), Shape::alongList});
  } else {
    for (Column& operand : operands) operand = stored(operand);
    steps_.push_back(
        {op, operands, allocate(kLanes), Shape::any, kernelFor(op, operands[0], operands[1])});
  }
  return {steps_.back().result, 1};
}

Column Batch::stored(Column column) {
  if (!column.isRun()) return column;
  steps_.push_back({.operands = {column}, .result = allocate(kLanes), .shape = Shape::storedRun});
  return {steps_.back().result, 1};
}

void Batch::addTarget(const Target& target, bool again) {
  std::vector<Column> columns;
  for (const Expression& each : target.coordinates) columns.push_back(column(each));
  if (const Rules& rules = evaluator_.rules(); rules.usesTurn) {
    const Column turn{&evaluator_.slots()[rules.width() - 1]};
    columns.push_back(again ? turn : addStep(Op::bitXor, {turn, constant(1)}));
  }
  const bool oneVaries = std::ranges::count(columns, false, &Column::isUniform) == 1;
  for (const Column each : columns) coordinates_.push_back(oneVaries ? each : stored(each));
}

void Batch::addCondition(const Expression& condition) {
  if (condition.op == Op::both) {
    for (const Expression& operand : condition.operands) addCondition(operand);
    return;
  }
  const bool compares = (condition.op == Op::equal || condition.op == Op::unequal) &&
                        condition.operands[1].op == Op::number;
  const Column tested = stored(column(compares ? condition.operands[0] : condition));
  steps_.push_back({compares ? condition.op : Op::unequal,
                    {tested, constant(compares ? condition.operands[1].value : 0)}});
}

Column Batch::column(const Expression& expression) {
  const Op op = expression.op;
  if (op == Op::number) return constant(expression.value);
  if (op == Op::variable && expression.value == loop_.slot) return variable_;
  if (op == Op::variable || (op == Op::once && evaluator_.isReady(expression))) {
    return {&evaluator_.slots()[expression.value]};
  }
  if (op == Op::once || op > Op::sumBetween) {
    possible_ = false;
    return constant(0);
  }
  if (op == Op::choose) return choice(expression);
  std::array<Column, 3> operands;
  for (std::size_t index = 0; index < expression.operands.size(); ++index) {
    operands[index] = column(expression.operands[index]);
  }
  if (op != Op::both && op != Op::either) return addStep(op, operands);
  const Column second = addStep(Op::unequal, {operands[1], constant(0)});
  return op == Op::both ? addStep(Op::choose, {operands[0], second, constant(0)})
                        : addStep(Op::choose, {operands[0], constant(1), second});
}

/// If the condition is the same in every lane, only the side that it picks is worked out.
Column Batch::choice(const Expression& expression) {
  std::array<Column, 3> operands{column(expression.operands[0])};
  for (const std::size_t side : {1, 2}) {
    const std::size_t first = steps_.size();
    operands[side] = column(expression.operands[side]);
    if (!operands[0].isUniform()) continue;
    for (Step& step : std::span(steps_).subspan(first)) {
      // This replaces the guard of an inner choice, both of whose sides are then worked out.
      step.guard = operands[0].values;
      step.guardHolds = side == 1;
    }
  }
  return addStep(Op::choose, operands);
}

bool Batch::perform(const Step& step, std::size_t count) {
  const Column& a = step.operands[0];
  const Column& b = step.operands[1];
  const Column& c = step.operands[2];
  const Lists& lists = evaluator_.lists();
  Int* const results = step.result;
  switch (step.shape) {
    case Shape::run: {
      Int last = 0;
      return apply(step.op, a[0], b[0], *results) &&
             apply(step.op, a[count - 1], b[count - 1], last);
    }
    case Shape::storedRun:
      countFrom(a[0], a.slope, results, count);
      return true;
    case Shape::alongList:
      return step.op == Op::index ? lists[a[0]].items(b, count, results)
                                  : lists[a[0]].sums(b, c, count, results);
    case Shape::uniform:
      count = 1;
      break;
    case Shape::any:
      break;
  }
  switch (step.op) {
    case Op::choose:
      if (a.isUniform()) {
        return withReader(a[0] != 0 ? b : c, [=](auto picked) {
          for (std::size_t lane = 0; lane < count; ++lane) results[lane] = picked(lane);
          return true;
        });
      }
      return withReaders(b, c, [=](auto yes, auto no) {
        for (std::size_t lane = 0; lane < count; ++lane) {
          results[lane] = a.values[lane] != 0 ? yes(lane) : no(lane);
        }
        return true;
      });
    case Op::length:
      for (std::size_t lane = 0; lane < count; ++lane) results[lane] = lists[a[lane]].length();
      return true;
    case Op::index:
      return withReader(b, [&](auto index) {
        return fromLists(lists, a, results, count, [=](List list, std::size_t lane, Int& result) {
          return list.item(index(lane), result);
        });
      });
    default:
      return withReaders(b, c, [&](auto first, auto last) {
        return fromLists(lists, a, results, count, [=](List list, std::size_t lane, Int& result) {
          return list.sum(first(lane), last(lane), result);
        });
      });
  }
}

std::size_t Batch::keepWhere(const Step& condition, std::size_t count) {
  const Column tested = condition.operands[0];
  const Int other = *condition.operands[1].values;
  const bool wantsEqual = condition.op == Op::equal;
  if (tested.step == 0) return (*tested.values == other) == wantsEqual ? count : 0;
  const auto keep = [=](Int* column) {
    Int* next = column;
#pragma GCC unroll 2
    for (std::size_t lane = 0; lane < count; ++lane) {
      const bool holds = (tested.values[lane] == other) == wantsEqual;
      *next = column[lane];
      next += holds ? 1 : 0;
    }
    return static_cast<std::size_t>(next - column);
  };
  // The condition may be the variable itself, so that goes last.
  const std::size_t kept = keep(counters_);
  return items_ == nullptr ? kept : keep(items_);
}

/// It leaves numbers near the edge of 64 bits to the solver's own loop.
bool Batch::foldScores(Int& best) const {
  const std::size_t count = solved_;
  return withReader(takenGain_, [&](auto gain) {
    Int most = best;
    Bits doubt = 0;
    for (std::size_t lane = 0; lane < count; ++lane) {
      doubt |= excess(gain(lane), 62) | excess(values_[lane], 62);
      const Bits worth = static_cast<Bits>(gain(lane)) - static_cast<Bits>(values_[lane]);
      most = std::max(most, static_cast<Int>(worth));
    }
    if (doubt == 0) best = most;
    return doubt == 0;
  });
}

void Batch::foldOutcomes(Int& best) const {
  static_assert(kLoss == -1 && kWin == 1);
  // A loss has every bit set, so the union of the values is a loss if any of them is.
  Int any = 0;
  for (const Int value : values()) any |= value;
  if (solved_ > 0) best = std::max(best, -any);
}

/// Moves the solved lanes to the front, and marks the others.
Batch::Run Batch::setAside(Int first, std::size_t count, std::size_t lanes) {
  Run run{count};
  const bool isChecked = onlyChecks();
  std::size_t solved = 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    if (!isChecked && values_[lane] >= kLeastValue) {
      gains_[solved] = gain_[lane];
      values_[solved++] = values_[lane];
      continue;
    }
    const std::size_t place =
        dropsLanes_ ? static_cast<std::size_t>(counters_[lane] - first) : lane;
    if (place >= kMarked) {
      run.seen = place;
      break;
    }
    run.pending |= Lanes{1} << place;
  }
  solved_ = solved;
  takenGain_ = {gains_.data(), 1};
  return run;
}

Batch::Run Batch::run(Int first, std::size_t count, const States& states, Int& best) {
  solved_ = 0;
  countFrom(first, 1, counters_, dropsLanes_ ? count : 1);
  std::size_t lanes = count;
  for (const Step& step : steps_) {
    if (step.guard != nullptr && (*step.guard != 0) != step.guardHolds) continue;
    if (step.kernel != nullptr) {
      if (!step.kernel(step.operands[0].values, step.operands[1].values, step.result, lanes))
        return {};
    } else if (step.result == nullptr) {
      lanes = keepWhere(step, lanes);
      if (lanes == 0) return {count};
    } else if (!perform(step, lanes)) {
      return {};
    }
  }
  if (onlyChecks()) return setAside(first, count, lanes);
  const std::size_t width = evaluator_.rules().width();
  bool isSolved = states.read(coordinates_.data(), lanes, slots_.data(), values_.data());
  for (std::size_t part = width; part < coordinates_.size(); part += width) {
    isSolved &= states.read(&coordinates_[part], lanes, slots_.data(), partValues_.data());
    // A Grundy value is never negative, so the sign tells of a part that has none.
    for (std::size_t lane = 0; lane < lanes && !isSolved; ++lane) {
      if ((values_[lane] | partValues_[lane]) >= 0) continue;
      values_[lane] = kUnseen;
      partValues_[lane] = 0;
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) values_[lane] ^= partValues_[lane];
  }
  solved_ = lanes;
  takenGain_ = gain_;
  const Run run = isSolved ? Run{count} : setAside(first, count, lanes);
  if (foldsOutcomes_) foldOutcomes(best);
  if (!foldsScores_ || foldScores(best)) return run;
  solved_ = 0;
  return {};
}

}  // namespace gamedp::rules
