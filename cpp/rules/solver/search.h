#pragma once

#include <optional>
#include <span>

#include "rules/solver/backward.h"
#include "rules/solver/code.h"
#include "rules/solver/mex.h"

namespace gamedp::rules {

/// A memoised search over the states that can be reached, with a stack of its own. It takes the
/// moves in the order of the rules, and solves each state where it is first met.
///
/// A backward search instead lists all the states and their moves, and leaves them to `Backward`.
/// What `States` then holds for a state is its number.
class Search {
 public:
  /// The evaluator has loaded a case. `layout` is the first to try.
  explicit Search(Evaluator evaluator, States::Layout layout = States::Layout::pages,
                  Order order = Order::depthFirst);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Solves these states, on top of those solved before. After an error none is left. The progress
  /// is the share of the budget that is spent, since nothing tells how much work remains.
  std::optional<Message> solve(std::span<const State> starts, const Budget& budget,
                               const Progress& progress = ignoreProgress);

  /// From now on a won state's other moves are passed by, as a contestant's search passes them. The
  /// values stay right, but the table has gaps.
  void stopAtFirstWin();

  [[nodiscard]] const States& states() const { return states_; }
  /// `kUnseen` for a state that was not reached.
  [[nodiscard]] Int value(const State& state) const { return valueIn(states_.find(state)); }
  [[nodiscard]] Int valueIn(Slot slot) const {
    const Int held = states_.value(slot);
    return backward_ && held != kUnseen ? backward_->value(held) : held;
  }
  /// Only a backward search knows this, and gives 0 for a draw.
  [[nodiscard]] Int lengthIn(Slot slot) const {
    return backward_ ? backward_->length(states_.value(slot)) : 0;
  }
  /// The states in the order in which they got their values.
  [[nodiscard]] Slot solvedAt(Int step) const {
    return states_.finishedAt(backward_ ? backward_->decidedAt(step) : step);
  }
  Evaluator& evaluator() { return evaluator_; }
  /// What the last `solve` spent.
  [[nodiscard]] Int movesSpent() const { return budget_.moves - evaluator_.movesLeft(); }

 private:
  // Each of these returns the next instruction, or null when the search pauses or ends. A width of
  // 0 stands for the rules' own.
  template <int Width>
  void runAWhile(const Instruction* at);
  template <int Width>
  const Instruction* weigh(const Instruction* at, Int sign);
  template <int Width>
  const Instruction* weighInSum(const Instruction* at);
  template <int Width>
  const Instruction* descend(const Instruction* at, const int* coordinates, Slot found);
  const Instruction* open(Slot found, const Family& family);
  const Instruction* finish(Int value);
  const Instruction* fold(const Instruction* at, Int theirs);
  const Instruction* enter(const Instruction* at);
  const Instruction* repeat(const Instruction* at);
  const Instruction* hurry(const Instruction* at);
  const Instruction* operate(const Instruction* at);
  const Instruction* explainFailure(const Instruction* at);
  const Instruction* link(const Instruction* at);
  const Instruction* enterNext();
  /// Spends moves and goes on at `next`, by way of a pause if it is time to check in.
  const Instruction* spend(Int moves, const std::string_view& source, const Instruction* next);
  const Instruction* checkIn(const std::string_view& source, const Instruction* next);
  const Instruction* stop(const Family& family, const char* code, Int most);
  const Instruction* failForCycle(const MoveCode& move, Slot again);

  /// Gives a new state of a backward search its number, or fails.
  bool number(const State& state, Slot found, const std::string_view& source);

  void run(const Instruction* at);

  Evaluator evaluator_;
  const Rules& rules_;
  Code code_;
  Int* slots_;
  int width_;
  bool grundy_;
  States states_;
  Budget budget_;
  const Progress* progress_ = nullptr;

  /// For each state that waits: its slot and instruction, its tally, and what its move keeps.
  std::size_t frameSize_;
  Rows<Int> frames_;
  Slot depth_ = 0;
  /// Where the next frame goes, unless it is the first of a chunk.
  Int* top_ = nullptr;
  /// Where a search that has paused goes on.
  const Instruction* paused_ = nullptr;
  Slot current_ = 0;
  /// The best worth of the current state's moves so far.
  Int tally_ = 0;
  /// A tally above this ends its state.
  Int enough_ = std::numeric_limits<Int>::max();
  MexStack mex_;
  std::optional<Backward> backward_;
  /// How many turns of a loop go by before the next batch is tried.
  std::size_t patience_ = 0;
  Int nextCheckIn_ = 0;
  bool needsOtherLayout_ = false;
};

}  // namespace gamedp::rules
