#pragma once

#include <memory>
#include <span>
#include <vector>

#include "rules/solver/states.h"

namespace gamedp::rules {

/// The innermost `for` of a move line, worked out for many values at once, one operation at a time.
///
/// It only hurries: it takes the leading values whose moves lead to solved states, and leaves the
/// first that does not, and anything that might be an error, to the solver's own loop. So it may
/// work out both sides of a `?:`, and the order of states and errors is still the plain one.
class Batch {
 public:
  static constexpr std::size_t kLanes = 128;

  /// Null if the line does something that has no batched form, such as making a list. If the loop
  /// is over a list, `list` is the slot that names it. The evaluator's slots must not move later.
  /// With `folds`, the values of the states are their worths or their Grundy values.
  static std::unique_ptr<Batch> compile(Evaluator& evaluator, const Family& move,
                                        const Clause& loop, int list, bool folds);

  /// Tries `count` values from `first`, and returns how many it has dealt with. Where the values
  /// are worths, their moves may raise `best`.
  std::size_t run(Int first, std::size_t count, const States& states, Int& best);

  /// The values that the moves of the last run led to.
  [[nodiscard]] std::span<const Int> values() const { return {values_.data(), solved_}; }
  /// Whether the last run met what might be an error.
  [[nodiscard]] bool stumbled() const { return stumbled_; }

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
    /// Null for a condition, which drops the lanes where its operand is 0.
    Int* result = nullptr;
    Shape shape = Shape::any;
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
  std::size_t keepWhere(Column condition, std::size_t count);
  bool foldScores(Int& best) const;
  void foldOutcomes(Int& best) const;

  Evaluator& evaluator_;
  const Clause& loop_;
  bool possible_ = true;
  bool foldsOutcomes_ = false;
  bool foldsScores_ = false;
  bool stumbled_ = false;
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
  std::array<Slot, kLanes> slots_{};
  std::array<Int, kLanes> values_{};
  std::array<Int, kLanes> partValues_{};
};

}  // namespace gamedp::rules
