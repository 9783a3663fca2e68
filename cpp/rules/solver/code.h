#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rules/solver/batch.h"

namespace gamedp::rules {

/// Below, `to`, `a`, `b` and `c` are slots of the evaluator, and `jump` is an instruction's index.
enum class Do : std::uint8_t {
  // `to` becomes `a`, or the result of the expression's operation on `a`, `b` and `c`.
  copy,
  add,
  subtract,
  multiply,
  shiftLeft,
  shiftRight,
  bitAnd,
  bitOr,
  /// Any other.
  arithmetic,
  index,
  length,
  sumBetween,
  /// `to` becomes the result of a list operation, whose operands are listed from `c` on.
  operate,
  /// The same, after which the lists are released to the mark `a`.
  operateAndRelease,
  /// `to` becomes the expression's value, by the plain evaluator.
  evaluate,
  /// `to` becomes a mark of the lists, which `release` takes as `a`.
  mark,
  release,
  /// `to` becomes the current state's list number `c`.
  unpack,
  jump,
  jumpIfLess,
  jumpIfAtMost,
  jumpIfEqual,
  jumpIfUnequal,
  /// Starts loop number `c`, in which `to` counts from `a` to `b`; jumps if it is empty.
  enter,
  /// Jumps back with the next value of `to`, unless it has reached `b`.
  repeat,
  /// Weighs move number `c`, which gains `a`, solving the state that it leads to first if need be.
  move,
  /// The same for a move that is worth its gain plus that state's worth.
  moveAgain,
  /// The same in a game of Grundy values, where a move may lead to several.
  moveInSum,
  /// The state is worth `a`, by ending number `c`.
  end,
  /// The state has no more moves.
  finish,
  // A backward search has these two for `move`, and for `end` and `finish`.
  /// Notes where move number `c` leads.
  link,
  /// Goes on to the next state. If this one had no move, it is worth `a`.
  close,
};

/// In which order the states are solved: each after all that it leads to, or from the ends back.
enum class Order : std::uint8_t { depthFirst, backward };

struct alignas(32) Instruction {
  Do what = Do::finish;
  int to = 0;
  int a = 0;
  int b = 0;
  int c = 0;
  int jump = 0;
  const Expression* expression = nullptr;
};

struct LoopCode {
  const Clause* clause = nullptr;
  /// The slots of the last value, and of the list if it is over one.
  int last = 0;
  int list = 0;
  /// The move whose innermost loop this is, if any, and then perhaps its batched form.
  const Family* innermostOf = nullptr;
  std::unique_ptr<Batch> batch;
  /// For a batch: the slots of the last value that it has seen, and of the `Lanes` that it left.
  int seen = 0;
  int pending = 0;
  /// The first instruction after the conditions, which a batch has checked.
  int body = 0;
};

struct MoveCode {
  const Family* family = nullptr;
  /// The slots of each part's numbers, one part after another.
  std::vector<int> coordinates;
  /// The slots that must outlast the solving of another state.
  std::vector<int> kept;
};

/// What the solver runs for each state: its endings, then its moves.
struct Code {
  std::vector<Instruction> instructions;
  std::vector<LoopCode> loops;
  std::vector<MoveCode> moves;
  /// The slots of the list operations' operands.
  std::vector<int> operands;
  std::size_t mostKept = 0;
  /// Where a state goes on once its other moves cannot matter.
  int afterMoves = 0;
};

/// Adds the slots that the code needs to an evaluator that has loaded a case.
Code compile(Evaluator& evaluator, Order order);

}  // namespace gamedp::rules
