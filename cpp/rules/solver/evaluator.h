#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/solver/calls.h"
#include "rules/solver/workspace.h"

namespace gamedp::rules {

/// The two numbers below this one mark states that have no value yet.
inline constexpr Int kLeastValue = kLowest + 2;

/// One move, or one run of the `start` line.
struct Outcome {
  std::vector<State> parts;
  Int gain = 0;
};

/// The meaning of the notation, by a plain walk over its expressions, for one case. The solver's
/// fast path works on the same slots, and leaves to this class all that is rare, and every error.
class Evaluator : public Workspace {
 public:
  Evaluator(std::shared_ptr<const Rules> rules, Int moves,
            std::shared_ptr<Interner> kept = nullptr);

  std::vector<Int>& slots() { return slots_; }

  /// Takes the numbers of each input, a matrix row by row, and works out each `let` and `once`.
  void load(const std::vector<std::vector<Int>>& inputs);
  [[nodiscard]] bool isLoaded() const { return isLoaded_; }
  /// Sets one name, given those that it reads. Only an input has `numbers`.
  void define(const Definition& name, std::span<const Int> numbers);
  /// Gives the members of a group before this one their numbers in one row, counted from 0.
  void enterRow(const Definition& member, Int row);
  /// Whether `load` got a value for this `once`. If not, its error waits until it is needed.
  [[nodiscard]] bool isReady(const Expression& once) const { return ready_[once.value]; }

  /// A number, or the name of a list.
  Int value(const Expression& expression);
  /// An arithmetic operation, given the values of its operands.
  Int calculate(const Expression& expression, Int left, Int right);

  /// Calls `visit` for each value of the clauses, until it returns false. With `keepLists`, what
  /// the clauses make outlives them, since `visit` may hold on to it.
  using Visit = std::function<bool()>;
  bool run(std::span<const Clause> clauses, bool keepLists, const Visit& visit,
           Int* skip = nullptr);

  /// What the rules print for a case, given the start's worth and a way to ask about any state.
  using Oracle = std::function<Result<Int>(Op question, const State&)>;
  Result<std::string> answer(Int worth, Int caseNumber, const Oracle& oracle);

  /// Is asked first about each call of a function, and may give its result.
  using StandIn = std::function<std::optional<Int>(const Function&, std::span<const Int>)>;
  void setStandIn(StandIn standIn) { standIn_ = std::move(standIn); }

  /// Makes this the current state. The lists that were made since the floor was raised are dropped.
  void enter(const State& state);
  /// Keeps the lists that there are, until `lowerFloor` is given what this returns.
  Int raiseFloor();
  void lowerFloor(Int earlier);
  [[nodiscard]] State state() const;
  /// The first ending that the current state meets.
  const Ending* ending();
  Int valueOf(const Ending& ending);
  /// Visits the moves of one line from the current state, until `visit` returns false. It first
  /// passes over `skip` moves, counting that down, and a whole loop at a time where it can.
  bool forEach(const Family& family, const std::function<bool(const Outcome&)>& visit,
               Int* skip = nullptr);
  /// The parts that the game starts as.
  std::vector<State> start();

  void forgetCalls() { calls_ = {}; }
  /// Hands over an error that arose in the current state, which it then names.
  std::optional<Message> takeErrorInState();

 private:
  Int addInput(const Definition& input, std::span<const Int> numbers);
  Int addRows(const Definition& input, std::span<const Int> numbers);
  Int withSums(Int name, const Expression& expression);
  Int arithmetic(const Expression& expression);
  Int withOperands(const Expression& expression);
  Int call(const Expression& expression, std::span<const Int> arguments);
  Int ask(const Expression& question, std::span<const Int> coordinates);
  Int makeList(const Expression& expression);

  std::vector<Int> slots_;
  std::vector<bool> ready_;
  /// The items of the lists that are being made.
  std::vector<Int> items_;
  Calls calls_;
  Int floor_ = lists().mark();
  /// Set while the answer is worked out.
  const Oracle* oracle_ = nullptr;
  StandIn standIn_;
  bool isLoaded_ = false;
};

}  // namespace gamedp::rules
