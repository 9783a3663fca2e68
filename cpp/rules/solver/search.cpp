#include "rules/solver/search.h"

#include <utility>

#include "rules/solver/list_operations.h"
#include "rules/solver/state_text.h"

namespace gamedp::rules {
namespace {

constexpr std::size_t kFrameHead = 2;
constexpr Int kMovesPerCheckIn = 1 << 16;
/// Fewer values than this are not worth a batch.
constexpr Bits kFewestLanes = 4;
/// Where a batch has left more moves than this, it is tried again after each.
constexpr int kMostPending = 12;

Slot slotOf(const Int* frame) {
  return static_cast<Slot>(frame[0]);
}

}  // namespace

Search::Search(Evaluator evaluator, States::Layout layout, Order order)
    : evaluator_(std::move(evaluator)),
      rules_(evaluator_.rules()),
      code_(compile(evaluator_, order)),
      slots_(evaluator_.slots().data()),
      width_(rules_.width()),
      grundy_(rules_.kind == Kind::grundy),
      states_(rules_, layout),
      frameSize_(kFrameHead + code_.mostKept),
      frames_(frameSize_) {
  evaluator_.forgetCalls();
  if (order == Order::backward) backward_.emplace();
}

void Search::stopAtFirstWin() {
  if (rules_.kind == Kind::wonOrLost) enough_ = 0;
}

std::optional<Message> Search::solve(std::span<const State> starts, const Budget& budget,
                                     const Progress& progress) {
  budget_ = budget;
  progress_ = &progress;
  const Int mark = evaluator_.lists().mark();
  for (;;) {
    evaluator_.allow(budget.moves);
    nextCheckIn_ = std::max<Int>(budget.moves - kMovesPerCheckIn, 0);
    for (const State& start : starts) {
      const Slot found = states_.find(start);
      if (states_.value(found) != kUnseen) continue;
      std::copy(start.begin(), start.end(), slots_);
      if (!backward_) {
        run(open(found, rules_.start));
      } else if (number(start, found, rules_.start.source)) {
        run(enterNext());
      }
      if (evaluator_.failed() || needsOtherLayout_) break;
    }
    frames_ = Rows<Int>(frameSize_);
    depth_ = 0;
    evaluator_.lists().release(mark);
    if (!evaluator_.failed() && !needsOtherLayout_) {
      if (backward_) backward_->decide();
      return std::nullopt;
    }
    // Starting again costs at most what was done, and never holds two tables at once.
    const int next = static_cast<int>(states_.layout()) + (needsOtherLayout_ ? 1 : 0);
    states_ = States(rules_, static_cast<States::Layout>(next));
    mex_ = {};
    if (backward_) backward_.emplace();
    evaluator_.forgetCalls();
    if (!std::exchange(needsOtherLayout_, false)) return evaluator_.takeErrorInState();
  }
}

[[gnu::always_inline]] inline const Instruction* Search::spend(Int moves,
                                                               const std::string_view& source,
                                                               const Instruction* next) {
  evaluator_.charge(moves);
  if (evaluator_.movesLeft() >= nextCheckIn_) [[likely]]
    return next;
  return checkIn(source, next);
}

[[gnu::always_inline]] inline const Instruction* Search::open(Slot found, const Family& family) {
  if (states_.count() >= budget_.states) [[unlikely]]
    return stop(family, "budget.tooManyStates", budget_.states);
  current_ = states_.open(slots_, found);
  if (current_ == 0) [[unlikely]] {
    needsOtherLayout_ = true;
    return nullptr;
  }
  tally_ = kUnseen;
  if (grundy_) mex_.open();
  return spend(rules_.stateCost, family.source, code_.instructions.data());
}

[[gnu::always_inline]] inline const Instruction* Search::fold(const Instruction* at, Int theirs) {
  Int worth = 0;
  if (!apply<Op::subtract>(slots_[at->a], theirs, worth) || worth < kLeastValue) [[unlikely]] {
    return stop(*code_.moves[at->c].family, "rules.overflow", 0);
  }
  tally_ = std::max(tally_, worth);
  return worth > enough_ ? &code_.instructions[code_.afterMoves] : at + 1;
}

template <int Width>
[[gnu::always_inline]] inline const Instruction* Search::descend(const Instruction* at,
                                                                 const int* coordinates,
                                                                 Slot found) {
  const MoveCode& move = code_.moves[at->c];
  if (states_.value(found) == kOpen) [[unlikely]]
    return failForCycle(move, found);
  if (depth_ >= budget_.depth) [[unlikely]]
    return stop(*move.family, "budget.tooDeep", budget_.depth);
  if (depth_ % Rows<Int>::kChunk == 0) [[unlikely]] {
    frames_.reach(depth_);
    top_ = frames_[depth_];
  }
  const int width = Width > 0 ? Width : width_;
  Int* const slots = slots_;
  Int* const frame = std::exchange(top_, top_ + frameSize_);
  ++depth_;
  frame[0] = Int{at - code_.instructions.data()} << 32 | current_;
  frame[1] = tally_;
  // The state is the first thing kept, and a target may name its variables in any order.
  Int* next = frame + kFrameHead;
  for (int index = 0; index < width; ++index) *next++ = slots[index];
#pragma GCC unroll 1
  for (const int slot : std::span(move.kept).subspan(width)) *next++ = slots[slot];
  for (int index = 0; index < width; ++index) {
    const int slot = coordinates[index];
    slots[index] = slot < width ? frame[kFrameHead + slot] : slots[slot];
  }
  return open(found, *move.family);
}

template <int Width>
[[gnu::always_inline]] inline const Instruction* Search::weigh(const Instruction* at, Int sign) {
  const Int* const slots = slots_;
  const int* const target = code_.moves[at->c].coordinates.data();
  const Slot found =
      states_.find(Width > 0 ? Width : width_, [=](int index) { return slots[target[index]]; });
  const Int value = states_.value(found);
  return value < kLeastValue ? descend<Width>(at, target, found) : fold(at, sign * value);
}

template <int Width>
[[gnu::always_inline]] inline const Instruction* Search::weighInSum(const Instruction* at) {
  const int width = Width > 0 ? Width : width_;
  const Int* const slots = slots_;
  const std::vector<int>& coordinates = code_.moves[at->c].coordinates;
  Int theirs = 0;
  for (const int* part = coordinates.data(); part != coordinates.data() + coordinates.size();
       part += width) {
    const Slot found = states_.find(width, [=](int index) { return slots[part[index]]; });
    const Int value = states_.value(found);
    if (value < kLeastValue) return descend<Width>(at, part, found);
    theirs ^= value;
  }
  mex_.add(current_, {&theirs, 1});
  return at + 1;
}

[[gnu::always_inline]] inline const Instruction* Search::finish(Int value) {
  states_.finish(current_, value);
  if (depth_ == 0) [[unlikely]]
    return nullptr;
  top_ = depth_ % Rows<Int>::kChunk == 0 ? frames_[depth_ - 1] : top_ - frameSize_;
  --depth_;
  Int* const slots = slots_;
  const Int* frame = top_;
  current_ = slotOf(frame);
  const Instruction* const at = code_.instructions.data() + (*frame++ >> 32);
  tally_ = *frame++;
#pragma GCC unroll 1
  for (const int slot : code_.moves[at->c].kept) slots[slot] = *frame++;
  if (at->what == Do::moveInSum) return at;
  return fold(at, at->what == Do::move ? value : -value);
}

[[gnu::always_inline]] inline const Instruction* Search::enter(const Instruction* at) {
  const LoopCode& loop = code_.loops[at->c];
  const Int first = slots_[at->a];
  const Int last = slots_[at->b];
  if (first > last) return code_.instructions.data() + at->jump;
  slots_[at->to] = first;
  slots_[loop.last] = last;
  if (loop.batch) {
    slots_[loop.seen] = first;
    slots_[loop.pending] = 0;
  }
  return spend(loop.clause->cost, loop.clause->source, at + 1);
}

[[gnu::always_inline]] inline const Instruction* Search::repeat(const Instruction* at) {
  const LoopCode& loop = code_.loops[at->c];
  Int& counter = slots_[at->to];
  if (counter == slots_[at->b]) return at + 1;
  if (loop.batch) return hurry(at);
  ++counter;
  return spend(loop.clause->cost, loop.clause->source, code_.instructions.data() + at->jump);
}

/// Takes the counter to the next value that no batch has dealt with. Each value is paid for as the
/// counter passes it, so the budget runs out where it would in the plain order.
[[gnu::noinline]] const Instruction* Search::hurry(const Instruction* at) {
  const LoopCode& loop = code_.loops[at->c];
  const Clause& clause = *loop.clause;
  Batch& batch = *loop.batch;
  Int& counter = slots_[at->to];
  const Int last = slots_[at->b];
  // The batch has seen the values up to `seen`, and bit 0 of `pending` is the one after the
  // counter.
  Int& seen = slots_[loop.seen];
  auto pending = static_cast<Batch::Lanes>(slots_[loop.pending]);
  if (std::popcount(pending) > kMostPending && !batch.onlyChecks() && !backward_) seen = counter;
  while (counter != last && evaluator_.movesLeft() >= Int{Batch::kLanes} * clause.cost) {
    if (seen <= counter) {
      const Bits left = static_cast<Bits>(last) - static_cast<Bits>(counter);
      if (left < kFewestLanes || evaluator_.movesLeft() < nextCheckIn_ ||
          (patience_ > 0 && patience_-- > 0))
        break;
      const auto count = static_cast<std::size_t>(std::min<Bits>(left, Batch::kLanes));
      const Batch::Run run = batch.run(counter + 1, count, states_, tally_);
      if (grundy_) mex_.add(current_, batch.values());
      if (backward_) backward_->addMoves(batch.values(), loop.innermostOf->movesAgain);
      if (tally_ > enough_) return &code_.instructions[code_.afterMoves];
      if (run.seen == 0) patience_ = count;
      seen = counter + static_cast<Int>(run.seen);
      pending = run.pending;
    }
    const Int steps = pending == 0 ? seen - counter : std::countr_zero(pending) + 1;
    counter += steps;
    if (pending == 0) {
      evaluator_.charge(steps * clause.cost);
      continue;
    }
    slots_[loop.pending] = static_cast<Int>(pending >> (steps - 1) >> 1);
    if (clause.kind == Clause::Kind::list)
      evaluator_.lists()[slots_[loop.list]].item(counter, slots_[clause.slot]);
    return spend(steps * clause.cost, clause.source, code_.instructions.data() + loop.body);
  }
  if (counter == last) return at + 1;
  // To make a move again that a batch has taken changes nothing.
  seen = ++counter;
  slots_[loop.pending] = 0;
  return spend(clause.cost, clause.source, code_.instructions.data() + at->jump);
}

bool Search::number(const State& state, Slot found, const std::string_view& source) {
  if (states_.count() >= budget_.states) {
    evaluator_.fail(source, "budget.tooManyStates", {{"most", budget_.states}});
    return false;
  }
  current_ = states_.open(state.data(), found);
  needsOtherLayout_ = current_ == 0;
  if (current_ != 0) states_.finish(current_, states_.count() - 1);
  return current_ != 0;
}

const Instruction* Search::link(const Instruction* at) {
  const MoveCode& move = code_.moves[at->c];
  State next{};
  for (int index = 0; index < width_; ++index) next[index] = slots_[move.coordinates[index]];
  Slot found = states_.find(next);
  if (states_.value(found) == kUnseen) {
    if (!number(next, found, move.family->source)) return nullptr;
    found = current_;
  }
  const Int target = states_.value(found);
  backward_->addMoves({&target, 1}, move.family->movesAgain);
  return at + 1;
}

const Instruction* Search::enterNext() {
  if (backward_->closed() == states_.count()) return nullptr;
  const State state = states_.state(states_.finishedAt(backward_->closed()));
  std::copy(state.begin(), state.end(), slots_);
  return spend(rules_.stateCost, rules_.start.source, code_.instructions.data());
}

[[gnu::always_inline]] inline const Instruction* Search::operate(const Instruction* at) {
  slots_[at->to] =
      rules::operate(evaluator_, *at->expression, {slots_, code_.operands.data() + at->c});
  return evaluator_.failed() ? nullptr : at + 1;
}

// V8 optimises a function only for its next call, so the search pauses at each check-in. The
// commonest widths get code of their own.
void Search::run(const Instruction* at) {
  for (; at != nullptr || paused_ != nullptr; at = nullptr) {
    if (at == nullptr) at = std::exchange(paused_, nullptr);
    width_ == 1 ? runAWhile<1>(at) : width_ == 2 ? runAWhile<2>(at) : runAWhile<0>(at);
  }
}

template <int Width>
[[gnu::noinline]] void Search::runAWhile(const Instruction* at) {
  Int* const slots = slots_;
  Lists& lists = evaluator_.lists();
  const auto a = [&] { return slots[at->a]; };
  const auto b = [&] { return slots[at->b]; };
  const auto to = [&]() -> Int& { return slots[at->to]; };
  const auto unless = [&](bool sound) { return sound ? at + 1 : explainFailure(at); };
  const auto jumpIf = [&](bool holds) {
    return holds ? code_.instructions.data() + at->jump : at + 1;
  };
  while (at != nullptr) {
    switch (at->what) {
        // clang-format off
      case Do::copy: to() = a(); ++at; break;
      case Do::add: at = unless(apply<Op::add>(a(), b(), to())); break;
      case Do::subtract: at = unless(apply<Op::subtract>(a(), b(), to())); break;
      case Do::multiply: at = unless(apply<Op::multiply>(a(), b(), to())); break;
      case Do::shiftLeft: at = unless(apply<Op::shiftLeft>(a(), b(), to())); break;
      case Do::shiftRight: at = unless(apply<Op::shiftRight>(a(), b(), to())); break;
      case Do::bitAnd: to() = a() & b(); ++at; break;
      case Do::bitOr: to() = a() | b(); ++at; break;
      case Do::arithmetic: at = unless(apply(at->expression->op, a(), b(), to())); break;
      case Do::index: at = unless(lists[a()].item(b(), to())); break;
      case Do::length: to() = lists[a()].length(); ++at; break;
      case Do::sumBetween: at = unless(lists[a()].sum(b(), slots[at->c], to())); break;
      case Do::mark: to() = lists.mark(); ++at; break;
      case Do::release: lists.release(a()); ++at; break;
      case Do::jump: at = jumpIf(true); break;
      case Do::jumpIfLess: at = jumpIf(a() < b()); break;
      case Do::jumpIfAtMost: at = jumpIf(a() <= b()); break;
      case Do::jumpIfEqual: at = jumpIf(a() == b()); break;
      case Do::jumpIfUnequal: at = jumpIf(a() != b()); break;
      case Do::enter: at = enter(at); break;
      case Do::repeat: at = repeat(at); break;
      case Do::move: at = weigh<Width>(at, 1); break;
      case Do::moveAgain: at = weigh<0>(at, -1); break;
      case Do::moveInSum: at = weighInSum<Width>(at); break;
      case Do::operate: at = operate(at); break;
      case Do::link: at = link(at); break;
      case Do::close: backward_->close(a()); at = enterNext(); break;
        // clang-format on
      case Do::operateAndRelease: {
        const Int mark = a();
        at = operate(at);
        lists.release(mark);
        break;
      }
      case Do::evaluate:
        to() = evaluator_.value(*at->expression);
        at = evaluator_.failed() ? nullptr : at + 1;
        break;
      case Do::unpack:
        to() = unpack(evaluator_, rules_.lists[at->c], slots[rules_.lists[at->c].index]);
        at = evaluator_.failed() ? nullptr : at + 1;
        break;
      case Do::end:
        if (a() < kLeastValue)
          return evaluator_.fail(rules_.endings[at->c].source, "rules.overflow");
        // No move has been weighed yet.
        [[fallthrough]];
      case Do::finish:
        at = finish(grundy_ ? mex_.close(current_) : tally_ == kUnseen ? a() : tally_);
        break;
      default:
        __builtin_unreachable();
    }
  }
}

/// Does an operation again in the general way, which words its error, or adds up a list with no
/// sums.
const Instruction* Search::explainFailure(const Instruction* at) {
  const std::array operands{slots_[at->a], slots_[at->b], slots_[at->c]};
  const Expression& expression = *at->expression;
  slots_[at->to] = isArithmetic(expression.op)
                       ? evaluator_.calculate(expression, operands[0], operands[1])
                       : rules::operate(evaluator_, expression, {operands.data()});
  return evaluator_.failed() ? nullptr : at + 1;
}

const Instruction* Search::stop(const Family& family, const char* code, Int most) {
  most > 0 ? evaluator_.fail(family.source, code, {{"most", most}})
           : evaluator_.fail(family.source, code);
  return nullptr;
}

const Instruction* Search::checkIn(const std::string_view& source, const Instruction* next) {
  if (!evaluator_.spend(0, source)) return nullptr;
  nextCheckIn_ = std::max<Int>(evaluator_.movesLeft() - kMovesPerCheckIn, 0);
  const auto share = [](Int used, Int most) {
    return static_cast<double>(used) / static_cast<double>(most);
  };
  (*progress_)(
      std::max(share(states_.count(), budget_.states), share(movesSpent(), budget_.moves)));
  // The stack of Grundy values may be about to double.
  Int bytes = states_.bytes() + frames_.bytes() + 3 * mex_.bytes();
  if (backward_) bytes += backward_->bytes();
  if (evaluator_.kept()) bytes += evaluator_.kept()->bytes();
  if (bytes > budget_.bytes) evaluator_.fail(source, "budget.tooMuchMemory");
  if (!evaluator_.failed()) paused_ = next;
  return nullptr;
}

const Instruction* Search::failForCycle(const MoveCode& move, Slot again) {
  constexpr Slot kMostShown = 5;
  const auto slotAt = [&](Slot depth) {
    return depth < depth_ ? slotOf(frames_[depth]) : current_;
  };
  Slot first = depth_;
  while (slotAt(first) != again) --first;
  std::string cycle;
  for (Slot depth = first; depth <= depth_; ++depth) {
    if (depth - first == kMostShown - 1 && depth < depth_) {
      cycle += "… → ";
      depth = depth_;
    }
    cycle += asTarget(evaluator_, states_.state(slotAt(depth))) + " → ";
  }
  cycle += asTarget(evaluator_, states_.state(again));
  evaluator_.fail(move.family->source, "rules.cycle",
                  {{"cycle", cycle}, {"length", depth_ - first + 1}});
  return nullptr;
}

}  // namespace gamedp::rules
