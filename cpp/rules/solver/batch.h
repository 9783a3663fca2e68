#pragma once

#include <memory>
#include <span>
#include <vector>

#include "rules/solver/states.h"

namespace gamedp::rules {

/// The innermost `for` of a move line, worked out for many values at once, one operation at a time.
///
/// It only hurries: it takes the values whose moves lead to solved states, and leaves the others,
/// and anything that might be an error, to the solver's own loop. So it may work out both sides of
/// a
/// `?:`, and the order of states and errors is still the plain one. Where a target makes a list, it
/// only checks the conditions.
class Batch {
 public:
  static constexpr std::size_t kLanes = 128;

  /// A bit for each value of a run, the lowest for the first.
  using Lanes = Bits;
  /// Values past the first 64 cannot be left as bits, so the run ends at the first of those.
  static constexpr std::size_t kMarked = 64;

  /// One arithmetic operation on each lane; false if it fails in any.
  using Kernel = bool (*)(const Int* first, const Int* second, Int* results, std::size_t count);

  struct Run {
    /// How many values it has seen. 0 if it met what might be an error.
    std::size_t seen = 0;
    /// Those whose conditions hold, and whose moves are still to be made.
    Lanes pending = 0;
  };

  /// Null if the conditions do something that has no batched form, such as making a list. If the
  /// loop is over a list, `list` is the slot that names it. The evaluator's slots must not move
  /// later. With `folds`, the values of the states are their worths or their Grundy values.
  static std::unique_ptr<Batch> compile(Evaluator& evaluator, const Family& move,
                                        const Clause& loop, int list, bool folds);

  /// Tries `count` values from `first`. Where the states' values are worths, the moves that it
  /// takes may raise `best`.
  Run run(Int first, std::size_t count, const States& states, Int& best);

  /// The values that the moves taken by the last run led to.
  [[nodiscard]] std::span<const Int> values() const { return {values_.data(), solved_}; }
  [[nodiscard]] bool onlyChecks() const { return coordinates_.empty(); }

  Batch(Evaluator& evaluator, const Clause& loop) : evaluator_(evaluator), loop_(loop) {}

 private:
  /// What is known of a step's lanes, which saves work on each.
  enum class Shape : std::uint8_t {
    any,
    /// The result is the same in every lane, and so is worked out for one.
    uniform,
    /// A run with a number added or taken away, which is a run too.
    run,
    /// A run, written out for an operation that reads each lane.
    storedRun,
    /// Items or sums of one list, at places that are runs.
    alongList,
  };

  struct Step {
    Op op = Op::add;
    std::array<Column, 3> operands;
    /// Null for a condition, which keeps the lanes in which its first operand is equal to
    /// its second, or unequal.
    Int* result = nullptr;
    Shape shape = Shape::any;
    /// Set for arithmetic on operands that are no runs.
    Kernel kernel = nullptr;
    /// If set, the step is needed only while this condition's truth is `guardHolds`.
    const Int* guard = nullptr;
    bool guardHolds = false;
  };

  Column column(const Expression& expression);
  Column choice(const Expression& expression);
  Column addStep(Op op, std::array<Column, 3> operands);
  Column constant(Int value);
  Column stored(Column column);
  void addTarget(const Target& target, bool again);
  void addCondition(const Expression& condition);
  Int* allocate(std::size_t size);

  bool perform(const Step& step, std::size_t count);
  std::size_t keepWhere(const Step& condition, std::size_t count);
  Run setAside(Int first, std::size_t count, std::size_t lanes);
  bool foldScores(Int& best) const;
  void foldOutcomes(Int& best) const;

  Evaluator& evaluator_;
  const Clause& loop_;
  bool possible_ = true;
  bool foldsOutcomes_ = false;
  bool foldsScores_ = false;
  std::size_t solved_ = 0;
  std::vector<std::vector<Int>> storage_;
  std::vector<Step> steps_;
  /// What the loop counts, and the items that those numbers pick if it is over a list.
  Int* counters_ = nullptr;
  Int* items_ = nullptr;
  Column variable_;
  /// Whether the loop has a condition. Without one, the counters are a run.
  bool dropsLanes_ = false;
  std::vector<Column> coordinates_;
  Column gain_;
  /// The gains of the moves that are left once some have been set aside.
  std::array<Int, kLanes> gains_{};
  Column takenGain_;
  std::array<Slot, kLanes> slots_{};
  std::array<Int, kLanes> values_{};
  std::array<Int, kLanes> partValues_{};
};

}  // namespace gamedp::rules
