#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/states/state_space.h"

namespace gamedp::rules {

/// How many variables a `state` line can name.
inline constexpr int kMaxNamed = 4;

// Every name has a slot that holds its value. The first slots hold the current `State`.
inline constexpr int kValueSlot = kMaxNamed + 1;

enum class Op : std::uint8_t {
  // Arithmetic on one or two numbers, in `arithmetic.h`.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  shiftLeft,
  shiftRight,
  bitAnd,
  bitOr,
  bitXor,
  equal,
  unequal,
  less,
  atMost,
  greater,
  atLeast,
  min,
  max,
  gcd,
  abs,
  isqrt,
  popcount,
  // Leaves. `once` wraps a part that is the same in every state, and keeps its value in a slot.
  number,
  variable,
  once,
  // These skip the operands that they do not need.
  both,
  either,
  choose,
  // These read a list.
  index,
  length,
  sumBetween,
  sum,
  xorOf,
  minOf,
  maxOf,
  /// The worth of another state, in an answer.
  valueOf,
  // These make a list.
  sorted,
  list,
  comprehension,
  // A text is made of fixed words and other expressions.
  words,
  text,
  /// The items of a list with a text between them.
  join,
};

constexpr bool isArithmetic(Op op) {
  return op <= Op::popcount;
}

/// 0 for a number, 1 for a list of numbers, 2 for a list of those, and so on; or `kText`, or
/// `kTexts` for a list of those, which only `join` takes.
using Type = int;
inline constexpr Type kNumber = 0;
inline constexpr Type kList = 1;
inline constexpr Type kText = -1;
inline constexpr Type kTexts = -2;

/// What a value depends on: a bit for the input, one for the state, and one for each open `for`.
using Uses = std::uint32_t;
inline constexpr Uses kUsesInput = 1;
inline constexpr Uses kUsesState = 2;
inline constexpr Uses kUsesOutermostLoop = 4;

struct Clause;

struct Expression {
  Op op = Op::number;
  Type type = kNumber;
  /// The number itself, a slot, or an index into `Rules::words`.
  Int value = 0;
  std::vector<Expression> operands;
  std::vector<Clause> clauses;
  /// As it was typed: a view into `Rules::text`.
  std::string_view source;
  Uses uses = 0;
  int height = 1;
};

struct Clause {
  enum class Kind : std::uint8_t { condition, range, list };

  Kind kind = Kind::condition;
  /// The condition, the two ends of the range, or the list.
  std::vector<Expression> operands;
  std::string_view source;
  /// A `for`'s variable, its slot, and its bit in `Uses`.
  std::string_view variable;
  int slot = 0;
  Uses bit = 0;
  /// The moves that each value of a `for` counts as: one, unless the line is very long.
  Int cost = 1;
};

struct Limits {
  Expression low;
  Expression high;
};

/// A name of an `input` or a `let` line.
struct Definition {
  std::string name;
  std::string_view source;
  int slot = 0;
  /// Set for a `let`; the rest is for an input.
  std::optional<Expression> value;
  /// The length of each level of a list, outermost first.
  std::vector<Expression> lengths;
  /// Whether it is a list that brings its own length, as `b[]` does.
  bool open = false;
  std::optional<Limits> allowedLengths;
  std::optional<Limits> limits;
  bool startsLine = false;
  /// What a `tests` line keeps test packs to.
  std::optional<Range> testedLengths;
  std::optional<Range> testedValues;
};

/// One state of a target.
struct Target {
  std::vector<Expression> coordinates;
  std::string_view source;
};

/// A `move` line or the `start` line.
struct Family {
  std::vector<Target> parts;
  std::optional<Expression> gain;
  std::vector<Clause> clauses;
  std::optional<Expression> name;
  std::string_view source;
};

struct Ending {
  enum class Kind : std::uint8_t { win, lose, worth };

  Kind kind = Kind::lose;
  /// The state's value, as its kind of game counts it.
  Expression value;
  Expression condition;
  std::string_view source;
};

struct Cases {
  Framing framing = Framing::single;
  std::optional<Range> allowed;
  std::vector<Int> closing;
  std::string_view source;
};

/// What the `layout` lines say of the judge's files.
struct FileLayout {
  bool isSpaced = false;
  bool isUniform = false;
  std::optional<Int> numbersPerLine;
};

/// A case to open the game on, as it would be typed.
struct Example {
  std::string text;
  std::string_view source;
};

/// Rules that have passed every check that needs no input. They hold views into their own text.
struct Rules {
  Rules() = default;
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;

  std::string text;
  /// The id of their format, with which the codes of the problem's own texts start.
  std::string format;
  std::vector<Definition> definitions;
  /// The names of a state's numbers, with "turn" last if it is used.
  std::vector<std::string> variables;
  bool usesTurn = false;
  Family start;
  std::vector<Family> moves;
  std::vector<Ending> endings;
  bool misere = false;
  std::string_view misereSource;
  Kind kind = Kind::wonOrLost;
  std::optional<Expression> formula;
  /// Whether the formula tells only of the whole game as it starts, and not of every state.
  bool formulaIsOfStart = false;
  /// Where this does not hold, the formula claims nothing.
  std::optional<Expression> formulaCondition;
  /// Where this does not hold, the formula answers alone.
  std::optional<Expression> tableCondition;
  /// What the judge's statement says of a case beyond its limits.
  std::optional<Expression> promise;
  /// Where this holds, a case goes further than the judge's real files are known to.
  std::optional<Expression> leniency;
  Cases cases;
  FileLayout layout;
  /// With `{case}` for the number of the case.
  std::string label;
  std::optional<Expression> answer;
  std::vector<Example> examples;
  /// What is allowed but seldom meant.
  std::vector<Message> notices;

  std::vector<std::string> words;
  /// Every number that is written in an expression.
  std::vector<Int> numbers;
  std::vector<const Expression*> onces;
  int slotCount = kValueSlot + 1;
  /// The moves that a state counts as before any `for`: one for each move line that has none.
  Int stateCost = 0;
  /// If not, a state has the same value in every case.
  bool movesReadInput = false;

  [[nodiscard]] int width() const { return static_cast<int>(variables.size()); }
  /// The value of a state that has no move and meets no ending.
  [[nodiscard]] Int stuckValue() const { return kind == Kind::wonOrLost ? outcome(misere) : 0; }
};

}  // namespace gamedp::rules
