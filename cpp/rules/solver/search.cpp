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
      frames_(kFrameHead + code_.mostKept) {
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
    nextCheckIn_ = budget.moves - kMovesPerCheckIn;
    for (const State& start : starts) {
      const Slot found = states_.find(start);
      if (states_.value(found) != kUnseen) continue;
      std::copy(start.begin(), start.end(), slots_);
      if (!backward_) {
        run(open(found, rules_.start.source));
      } else if (number(start, found, rules_.start.source)) {
        run(enterNext());
      }
      if (evaluator_.failed() || needsOtherLayout_) break;
    }
    frames_ = Rows<Int>(kFrameHead + code_.mostKept);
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

[[gnu::always_inline]] inline const Instruction* Search::open(Slot found,
                                                              const std::string_view& source) {
  if (states_.count() >= budget_.states) {
    evaluator_.fail(source, "budget.tooManyStates", {{"most", budget_.states}});
    return nullptr;
  }
  current_ = states_.open(slots_, found);
  if (current_ == 0) {
    needsOtherLayout_ = true;
    return nullptr;
  }
  if (!evaluator_.spend(rules_.stateCost, source)) return nullptr;
  if (evaluator_.movesLeft() < nextCheckIn_ && !checkIn(source)) return nullptr;
  tally_ = kUnseen;
  if (grundy_) mex_.open();
  return code_.instructions.data();
}

[[gnu::always_inline]] inline const Instruction* Search::fold(const Instruction* at, Int gain,
                                                              Int theirs) {
  Int worth = 0;
  if (code_.moves[at->c].family->movesAgain) theirs = -theirs;
  if (!apply<Op::subtract>(gain, theirs, worth) || worth < kLeastValue) {
    evaluator_.fail(code_.moves[at->c].family->source, "rules.overflow");
    return nullptr;
  }
  tally_ = std::max(tally_, worth);
  return tally_ > enough_ ? &code_.instructions[code_.afterMoves] : at + 1;
}

[[gnu::always_inline]] inline const Instruction* Search::descend(int width, const Instruction* at,
                                                                 const int* coordinates,
                                                                 Slot found) {
  const MoveCode& move = code_.moves[at->c];
  if (states_.value(found) == kOpen) {
    failForCycle(move, found);
    return nullptr;
  }
  if (depth_ >= budget_.depth) {
    evaluator_.fail(move.family->source, "budget.tooDeep", {{"most", budget_.depth}});
    return nullptr;
  }
  Int* const slots = slots_;
  frames_.reach(depth_);
  Int* frame = frames_[depth_++];
  *frame++ = Int{at - code_.instructions.data()} << 32 | current_;
  *frame++ = tally_;
  const Int* const before = frame;
  for (const int slot : move.kept) *frame++ = slots[slot];
  // The state is the first thing kept, and a target may name its variables in any order.
  for (int index = 0; index < width; ++index) {
    const int slot = coordinates[index];
    slots[index] = slot < width ? before[slot] : slots[slot];
  }
  return open(found, move.family->source);
}

[[gnu::always_inline]] inline const Instruction* Search::weigh(int width, const Instruction* at) {
  const MoveCode& move = code_.moves[at->c];
  const Int* const slots = slots_;
  const int* part = move.coordinates.data();
  const int* const end = part + move.coordinates.size();
  Int theirs = 0;
  do {
    const Slot found = states_.find(width, [=](int index) { return slots[part[index]]; });
    const Int value = states_.value(found);
    if (value < kLeastValue) return descend(width, at, part, found);
    theirs ^= value;
    part += width;
  } while (part != end);
  if (!grundy_) return fold(at, slots[move.gain], theirs);
  mex_.add(current_, {&theirs, 1});
  return at + 1;
}

[[gnu::always_inline]] inline const Instruction* Search::finish(Int value) {
  states_.finish(current_, value);
  if (depth_ == 0) return nullptr;
  Int* const slots = slots_;
  const Int* frame = frames_[--depth_];
  current_ = slotOf(frame);
  const Instruction* const at = code_.instructions.data() + (*frame++ >> 32);
  tally_ = *frame++;
  const MoveCode& move = code_.moves[at->c];
  for (const int slot : move.kept) slots[slot] = *frame++;
  // Where one move led somewhere new, the next may too, and a batch would be wasted.
  patience_ = 1;
  return grundy_ ? at : fold(at, slots[move.gain], value);
}

[[gnu::always_inline]] inline const Instruction* Search::repeat(const Instruction* at) {
  const LoopCode& loop = code_.loops[at->c];
  Int& counter = slots_[at->to];
  const Int last = slots_[at->b];
  if (patience_ > 0) {
    --patience_;
  } else if (loop.batch && static_cast<Bits>(last) - static_cast<Bits>(counter) >= kFewestLanes) {
    hurry(loop, counter, last);
    if (tally_ > enough_) return &code_.instructions[code_.afterMoves];
  }
  if (evaluator_.movesLeft() < nextCheckIn_ && !checkIn(loop.clause->source)) return nullptr;
  if (counter == last) return at + 1;
  ++counter;
  if (!evaluator_.spend(loop.clause->cost, loop.clause->source)) return nullptr;
  return code_.instructions.data() + at->jump;
}

/// Advances `counter` past the values that batches can deal with.
void Search::hurry(const LoopCode& loop, Int& counter, Int last) {
  Batch& batch = *loop.batch;
  const Int cost = loop.clause->cost;
  while (counter != last && evaluator_.movesLeft() >= nextCheckIn_) {
    const auto count = static_cast<std::size_t>(
        std::min<Bits>(static_cast<Bits>(last) - static_cast<Bits>(counter), Batch::kLanes));
    if (evaluator_.movesLeft() < static_cast<Int>(count) * cost) return;
    const std::size_t done = batch.run(counter + 1, count, states_, tally_);
    if (grundy_) mex_.add(current_, batch.values());
    if (backward_) backward_->addMoves(batch.values(), loop.innermostOf->movesAgain);
    counter += static_cast<Int>(done);
    evaluator_.spend(static_cast<Int>(done) * cost, {});
    if (batch.stumbled()) patience_ = count;
    if (done < count || tally_ > enough_) return;
  }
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
    patience_ = 1;
  }
  const Int target = states_.value(found);
  backward_->addMoves({&target, 1}, move.family->movesAgain);
  return at + 1;
}

const Instruction* Search::enterNext() {
  if (backward_->closed() == states_.count()) return nullptr;
  const State state = states_.state(states_.finishedAt(backward_->closed()));
  std::copy(state.begin(), state.end(), slots_);
  const std::string_view& source = rules_.start.source;
  if (!evaluator_.spend(rules_.stateCost, source)) return nullptr;
  if (evaluator_.movesLeft() < nextCheckIn_ && !checkIn(source)) return nullptr;
  return code_.instructions.data();
}

const Instruction* Search::operate(const Instruction* at) {
  std::array<Int, kMaxArguments> operands;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const int* const slot = code_.operands.data() + at->c;
  const std::size_t count = at->expression->operands.size();
#pragma GCC unroll 1
  for (std::size_t index = 0; index < count; ++index) operands[index] = slots_[slot[index]];
  slots_[at->to] = rules::operate(evaluator_, *at->expression, operands.data());
  return evaluator_.failed() ? nullptr : at + 1;
}

// V8 optimises a function only for its next call, so the search returns to its caller now and then.
void Search::run(const Instruction* at) {
  while (at != nullptr) at = runAWhile(at);
}

[[gnu::noinline]] const Instruction* Search::runAWhile(const Instruction* at) {
  Int* const slots = slots_;
  const Instruction* const code = code_.instructions.data();
  Lists& lists = evaluator_.lists();
  const auto unless = [&](bool sound) { return sound ? at + 1 : explainFailure(at); };
  const auto jumpIf = [&](bool holds) { return holds ? code + at->jump : at + 1; };
  for (int steps = 1 << 16; at != nullptr && steps > 0; --steps) {
    Int& to = slots[at->to];
    const Int a = slots[at->a];
    const Int b = slots[at->b];
    switch (at->what) {
        // clang-format off
      case Do::copy: to = a; ++at; break;
      case Do::add: at = unless(apply<Op::add>(a, b, to)); break;
      case Do::subtract: at = unless(apply<Op::subtract>(a, b, to)); break;
      case Do::arithmetic: at = unless(apply(at->expression->op, a, b, to)); break;
      case Do::index: at = unless(lists[a].item(b, to)); break;
      case Do::length: to = lists[a].length(); ++at; break;
      case Do::sumBetween: at = unless(lists[a].sum(b, slots[at->c], to)); break;
      case Do::mark: to = lists.mark(); ++at; break;
      case Do::release: lists.release(a); ++at; break;
      case Do::jump: at = jumpIf(true); break;
      case Do::jumpIfLess: at = jumpIf(a < b); break;
      case Do::jumpIfAtMost: at = jumpIf(a <= b); break;
      case Do::jumpIfEqual: at = jumpIf(a == b); break;
      case Do::jumpIfUnequal: at = jumpIf(a != b); break;
      case Do::repeat: at = repeat(at); break;
      case Do::operate: at = operate(at); break;
      case Do::link: at = link(at); break;
      case Do::close: backward_->close(a); at = enterNext(); break;
        // clang-format on
      case Do::move:
        // Intervals have the most states for their moves, so their width gets code of its own.
        at = width_ == 2 ? weigh(2, at) : weigh(width_, at);
        break;
      case Do::evaluate:
        to = evaluator_.value(*at->expression);
        at = evaluator_.failed() ? nullptr : at + 1;
        break;
      case Do::unpack:
        to = unpack(evaluator_, rules_.lists[at->c], slots[rules_.lists[at->c].index]);
        at = evaluator_.failed() ? nullptr : at + 1;
        break;
      case Do::enter: {
        const LoopCode& loop = code_.loops[at->c];
        to = a;
        slots[loop.last] = b;
        const bool allowed = a > b || evaluator_.spend(loop.clause->cost, loop.clause->source);
        at = allowed ? jumpIf(a > b) : nullptr;
        break;
      }
      case Do::end:
        if (a < kLeastValue) {
          evaluator_.fail(rules_.endings[at->c].source, "rules.overflow");
          return nullptr;
        }
        if (grundy_) mex_.close(current_);
        at = finish(a);
        break;
      case Do::finish:
        at = finish(grundy_ ? mex_.close(current_) : tally_ == kUnseen ? a : tally_);
        break;
    }
  }
  return at;
}

/// Does an operation again in the general way, which words its error, or adds up a list with no
/// sums.
const Instruction* Search::explainFailure(const Instruction* at) {
  const std::array operands{slots_[at->a], slots_[at->b], slots_[at->c]};
  const Expression& expression = *at->expression;
  slots_[at->to] = isArithmetic(expression.op)
                       ? evaluator_.calculate(expression, operands[0], operands[1])
                       : rules::operate(evaluator_, expression, operands.data());
  return evaluator_.failed() ? nullptr : at + 1;
}

bool Search::checkIn(const std::string_view& source) {
  nextCheckIn_ = evaluator_.movesLeft() - kMovesPerCheckIn;
  const auto share = [](Int used, Int most) {
    return static_cast<double>(used) / static_cast<double>(most);
  };
  (*progress_)(
      std::max(share(states_.count(), budget_.states), share(movesSpent(), budget_.moves)));
  // The stack of Grundy values may be about to double.
  Int bytes = states_.bytes() + frames_.bytes() + 3 * mex_.bytes();
  if (backward_) bytes += backward_->bytes();
  if (evaluator_.kept()) bytes += evaluator_.kept()->bytes();
  if (bytes <= budget_.bytes) return true;
  evaluator_.fail(source, "budget.tooMuchMemory");
  return false;
}

void Search::failForCycle(const MoveCode& move, Slot again) {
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
}

}  // namespace gamedp::rules
