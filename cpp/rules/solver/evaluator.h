#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/solver/lists.h"

namespace gamedp::rules {

/// The most that one case may take.
struct Budget {
  /// Below 2^25, which is what `States` can number.
  Int states = 26'000'000;
  Int moves = 300'000'000;
  Int depth = 2'500'000;
  Int bytes = 900'000'000;
};

/// The two numbers below this one mark states that have no value yet.
inline constexpr Int kLeastValue = kLowest + 2;

/// One move, or one run of the `start` line.
struct Outcome {
  std::vector<State> parts;
  Int gain = 0;
};

/// The meaning of the notation, by a plain walk over its expressions, for one case. The solver's
/// fast path works on the same slots, and leaves to this class all that is rare, and every error.
///
/// The first error sticks. From then on values mean nothing, and loops end at once.
class Evaluator {
 public:
  Evaluator(std::shared_ptr<const Rules> rules, Int moves);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  std::vector<Int>& slots() { return slots_; }
  Lists& lists() { return lists_; }

  /// Takes the numbers of each input, a matrix row by row, and works out each `let` and `once`.
  void load(const std::vector<std::vector<Int>>& inputs);
  /// Sets one name, given those that it reads. Only an input has `numbers`.
  void define(const Definition& name, std::span<const Int> numbers);
  /// Whether `load` got a value for this `once`. If not, its error waits until it is needed.
  [[nodiscard]] bool isReady(const Expression& once) const { return ready_[once.value]; }

  /// A number, or the name of a list.
  Int value(const Expression& expression);
  std::string text(const Expression& expression);

  /// What the `answer` line prints, given the start's worth and a way to find any other state's.
  using WorthOf = std::function<Result<Int>(const State&)>;
  Result<std::string> answer(Int worth, const WorthOf& worthOf);

  void enter(const State& state);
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

  void allow(Int moves) { movesLeft_ = allowed_ = moves; }
  [[nodiscard]] Int movesLeft() const { return movesLeft_; }
  /// False, with an error at `source`, if the moves are past the budget.
  bool spend(Int moves, const std::string_view& source) {
    movesLeft_ -= moves;
    if (movesLeft_ < 0) failForMoves(source);
    return movesLeft_ >= 0;
  }

  [[nodiscard]] bool failed() const { return error_.has_value(); }
  void fail(std::string_view source, const char* code,
            std::initializer_list<Argument> arguments = {});
  /// Forgets the error if it is of this kind, and says whether it was.
  bool dropError(std::string_view code) { return error_ && error_->code == code && takeError(); }
  /// Hands over the error, if there is one, so that work can go on.
  std::optional<Message> takeError();
  /// The same, for an error that arose in the current state, which it then names.
  std::optional<Message> takeErrorInState();

 private:
  using Visit = std::function<bool()>;

  Int addInput(const Definition& input, std::span<const Int> numbers);
  Int addList(std::span<const Int> items, std::string_view source);
  Int arithmetic(const Expression& expression);
  Int readList(const Expression& expression);
  Int reduce(const Expression& expression, Int name);
  Int worthOfState(const Expression& expression);
  Int makeList(const Expression& expression);
  void failAtIndex(const Expression& expression, Int index, Int length);
  void failForMoves(std::string_view source);
  /// With `keepLists`, what the loops make outlives them, since `visit` may hold on to it.
  bool run(std::span<const Clause> clauses, bool keepLists, const Visit& visit,
           Int* skip = nullptr);
  void write(const Expression& expression, std::string& text);
  void writeJoined(const Expression& expression, std::string& text);
  void write(Int value, Type type, std::string& text);

  std::shared_ptr<const Rules> rules_;
  std::vector<Int> slots_;
  std::vector<bool> ready_;
  Lists lists_;
  /// The items of the lists that are being made.
  std::vector<Int> items_;
  /// Set while the answer is worked out.
  const WorthOf* worthOf_ = nullptr;
  Int allowed_ = 0;
  Int movesLeft_ = 0;
  std::optional<Message> error_;
};

/// A state as a target is written, "(1, 4)", with no turn.
std::string asTarget(const Rules& rules, const State& state);
/// A state with its names, "l = 1, r = 4".
std::string spelledOut(const Rules& rules, const State& state);

}  // namespace gamedp::rules
