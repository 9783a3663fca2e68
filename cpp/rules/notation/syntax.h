#pragma once

#include <cstdint>
#include <deque>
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
inline constexpr int kCaseSlot = kValueSlot + 1;

/// The most arguments of any function but `min`, `max` and `gcd`, which are taken two at a time.
inline constexpr std::size_t kMaxArguments = 17;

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
  pow,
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
  // These read a list, in `list_operations.h`.
  index,
  length,
  sumBetween,
  sum,
  xorOf,
  minOf,
  maxOf,
  gcdOf,
  anyOf,
  allOf,
  mex,
  count,
  /// -1, 0 or 1, as two lists stand in a dictionary.
  order,
  /// The number that stands for a list in a state. Its `value` is 1 if the list is sorted first.
  keep,
  // These make one list from others, there too.
  sorted,
  slice,
  with,
  without,
  append,
  reversed,
  distinct,
  subsets,
  arcs,
  edges,
  /// A list of its few operands.
  list,
  /// A list of its operands for each value of its clauses.
  comprehension,
  /// One of `Rules::functions`.
  call,
  // What an answer can ask of a state.
  valueOf,
  grundyOf,
  lengthOf,
  // A text is made of fixed words and other expressions.
  words,
  text,
  /// A number or a list that stands in for a text.
  shown,
  /// The items of a list with a text between them.
  join,
};

constexpr bool isArithmetic(Op op) {
  return op <= Op::popcount;
}

constexpr bool isListOperation(Op op) {
  return op >= Op::index && op <= Op::list;
}

constexpr bool asksOfAState(Op op) {
  return op >= Op::valueOf && op <= Op::lengthOf;
}

/// A character is a number that is shown as a letter. A text is held as a list of characters.
enum class Item : std::uint8_t { number, character, text };

struct Type {
  /// 0 for one item, 1 for a list of them, 2 for a list of those, and so on.
  int depth = 0;
  Item item = Item::number;

  /// How many levels of lists hold a value of this type.
  [[nodiscard]] constexpr int levels() const { return depth + (item == Item::text ? 1 : 0); }
  [[nodiscard]] constexpr bool isNumber() const { return levels() == 0; }
  [[nodiscard]] constexpr Type inner() const { return {depth - 1, item}; }
  [[nodiscard]] constexpr Type outer() const { return {depth + 1, item}; }
  bool operator==(const Type&) const = default;
};

inline constexpr Type kNumber;
inline constexpr Type kCharacter{0, Item::character};
inline constexpr Type kText{0, Item::text};
inline constexpr Type kList = kNumber.outer();
inline constexpr Type kCharacters = kCharacter.outer();
inline constexpr Type kTexts = kText.outer();

/// What a value depends on: these bits, and one for each name that an open clause declares.
using Uses = std::uint32_t;
inline constexpr Uses kUsesInput = 1;
/// The state, or a function's argument.
inline constexpr Uses kUsesState = 2;
/// What only an answer knows: the worth of states, or the number of the case.
inline constexpr Uses kUsesAnswer = 4;
/// A call may take any time, so it is never worked out before it is needed.
inline constexpr Uses kUsesCall = 8;
inline constexpr Uses kUsesOutermostClause = 16;

struct Clause;

struct Expression {
  Op op = Op::number;
  Type type = kNumber;
  /// The number itself, a slot, or an index into `Rules::words` or `Rules::functions`.
  Int value = 0;
  std::vector<Expression> operands;
  std::vector<Clause> clauses;
  /// As it was typed: a view into `Rules::text`.
  std::string_view source;
  Uses uses = 0;
  int height = 1;
};

struct Clause {
  enum class Kind : std::uint8_t { condition, binding, range, list };

  Kind kind = Kind::condition;
  /// The condition, the value of a `let`, the two ends of the range, or the list.
  std::vector<Expression> operands;
  std::string_view source;
  /// The variable of a `for` or a `let`, its slot, and its bit in `Uses`.
  std::string_view variable;
  int slot = 0;
  Uses bit = 0;
  /// The moves that each value of a `for` counts as: one, unless the line is very long.
  Int cost = 1;

  [[nodiscard]] bool isLoop() const { return kind >= Kind::range; }
};

struct Limits {
  Expression low;
  Expression high;
};

/// What `as` says of an input.
struct Graph {
  enum class Kind : std::uint8_t { digraph, dag, graph, tree };
  /// What each row of the input is: an edge with any weights, or a vertex's neighbours. Where the
  /// rows of a group are edges, its first member has their tails and the next their heads.
  enum class Form : std::uint8_t { edges, neighbours, tails, heads };

  Kind kind = Kind::digraph;
  Limits vertices;
  Form form = Form::edges;
  std::string_view source;

  [[nodiscard]] bool listsNeighbours() const { return form == Form::neighbours; }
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
  /// As in `Input`.
  std::string alphabet;
  std::vector<std::string> words;
  std::optional<Graph> graph;

  // Each member of a group has a row for each time that the group is repeated.

  /// Set on its first member.
  Group group;
  /// For a member that is one number: the slot that later members read it from, row by row.
  int rowSlot = 0;
  /// For a member that is a list.
  std::optional<Expression> rowLength;
  /// Whether it holds the lengths of the next member's rows, which the file does not state.
  bool isHidden = false;

  /// For an input: 0 if it is one number, 1 for a list, 2 for a list of lists.
  [[nodiscard]] std::size_t levels() const { return lengths.size() + (open ? 1 : 0); }
  [[nodiscard]] bool isInGroup() const { return rowSlot != 0 || rowLength; }
  /// What the rules see for a number of a problem: itself, or the code of its character.
  [[nodiscard]] Int itemFor(Int number) const {
    return alphabet.empty() ? number
                            : alphabet[static_cast<std::uint64_t>(number) % alphabet.size()];
  }
  [[nodiscard]] bool waitsForAnswer() const { return value && (value->uses & kUsesAnswer) != 0; }
};

/// A `let f(x)` for arguments of certain types, or one number of a summary.
struct Function {
  std::string name;
  std::vector<Type> parameters;
  /// Its arguments and its own loops have the slots from the first up to the end.
  int firstSlot = 0;
  int endSlot = 0;
  Expression body;
  bool isRemembered = false;
  /// The moves that a call counts as.
  Int cost = 1;
};

/// A variable of the state that is a list. The state holds only a number that stands for it.
struct ListVariable {
  int index = 0;
  /// Where the current state's list is named.
  int slot = 0;
  Type type = kList;
  bool isSorted = false;
};

/// One state of a target.
struct Target {
  std::vector<Expression> coordinates;
  std::string_view source;
};

/// A text for the player, and the same in Chinese if `zh` gives that.
struct Wording {
  Expression text;
  std::optional<Expression> chinese;
};

/// An `at (x, y) "label"`.
struct Placing {
  std::vector<Expression> place;
  std::optional<Expression> label;
  std::string_view source;
};

/// A `show` line.
struct Show {
  /// Empty if it only adds pieces to the board above.
  std::optional<Figure::Form> form;
  std::vector<Expression> arguments;
  std::optional<Wording> caption;
  std::vector<Placing> pieces;
  std::vector<Clause> clauses;
  std::string_view source;
};

/// A `move` line or the `start` line.
struct Family {
  std::vector<Target> parts;
  std::optional<Expression> gain;
  std::vector<Clause> clauses;
  std::optional<Wording> name;
  std::string_view source;
  bool movesAgain = false;
};

/// A `print` line.
struct Print {
  Expression line;
  std::vector<Clause> clauses;
  std::string_view source;
};

struct Ending {
  enum class Kind : std::uint8_t { win, lose, draw, worth };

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
  std::vector<ListVariable> lists;
  bool usesTurn = false;
  std::deque<Function> functions;
  /// The indices of the functions that a `summary` line names.
  std::vector<int> summary;
  Family start;
  std::vector<Family> moves;
  std::vector<Ending> endings;
  bool misere = false;
  std::string_view misereSource;
  /// Whether states may recur, by a `draws` line; and whether a game can be drawn in any way.
  bool recurs = false;
  std::string_view drawsSource;
  bool mayDraw = false;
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
  std::vector<Print> prints;
  std::vector<Show> shows;
  std::vector<Example> examples;
  /// What is allowed but seldom meant.
  std::vector<Message> notices;

  std::vector<std::string> words;
  /// Every number that is written in an expression.
  std::vector<Int> numbers;
  std::vector<const Expression*> onces;
  int slotCount = kCaseSlot + 1;
  /// The moves that a state counts as before any `for`: one for each move line that has none.
  Int stateCost = 0;
  /// If not, a state has the same value in every case.
  bool movesReadInput = false;

  [[nodiscard]] int width() const { return static_cast<int>(variables.size()); }
  /// How many numbers a target has: the turn is not written.
  [[nodiscard]] int targetWidth() const { return width() - (usesTurn ? 1 : 0); }
  [[nodiscard]] bool spellsAnswer() const { return answer || !prints.empty(); }
  /// The definitions that are no `let`, in the order of a problem's inputs.
  [[nodiscard]] std::vector<const Definition*> inputs() const {
    std::vector<const Definition*> read;
    for (const Definition& name : definitions) {
      if (!name.value) read.push_back(&name);
    }
    return read;
  }
  /// Null if the variable with this index is a number.
  [[nodiscard]] const ListVariable* listAt(int index) const {
    for (const ListVariable& list : lists) {
      if (list.index == index) return &list;
    }
    return nullptr;
  }
  /// The value of a state that has no move and meets no ending.
  [[nodiscard]] Int stuckValue() const { return kind == Kind::wonOrLost ? outcome(misere) : 0; }
};

}  // namespace gamedp::rules
