#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/solver/interner.h"

namespace gamedp::rules {

class Evaluator;

/// Remembers what the rules' functions have given, and lets them recurse past the machine's stack.
///
/// A call that would go too deep is put off: the stack unwinds, the open calls stay listed, and
/// each is then begun again, the innermost first, to find the results that it needs remembered.
class Calls {
 public:
  /// A call of a function that is remembered.
  Int recall(Evaluator& evaluator, const Expression& call, std::span<const Int> arguments);

  /// How much of the machine's stack the open calls hold, in levels of expressions. Whoever sets it
  /// to 0 for a while is never unwound.
  int height = 0;

 private:
  enum class Stage : std::uint8_t { unknown, open, known };

  void finishAll(Evaluator& evaluator);
  void finishInnermost(Evaluator& evaluator);

  /// A call's id stands for its function and its arguments.
  Interner calls_;
  std::vector<Stage> stages_;
  /// A number, or the id of a list in `lists_`.
  std::vector<Int> results_;
  Interner lists_;
  std::vector<std::uint32_t> open_;
  std::vector<Int> numbers_;
  /// The slots of the functions that have called themselves.
  std::vector<Int> saved_;
};

}  // namespace gamedp::rules
