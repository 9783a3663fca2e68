#include "rules/solver/code.h"

#include <utility>

namespace gamedp::rules {
namespace {

/// Instructions whose `jump` is not known yet.
using Jumps = std::vector<int>;

Do instructionFor(Op arithmetic) {
  constexpr std::array<std::pair<Op, Do>, 7> kOwn{{{Op::add, Do::add},
                                                   {Op::subtract, Do::subtract},
                                                   {Op::multiply, Do::multiply},
                                                   {Op::shiftLeft, Do::shiftLeft},
                                                   {Op::shiftRight, Do::shiftRight},
                                                   {Op::bitAnd, Do::bitAnd},
                                                   {Op::bitOr, Do::bitOr}}};
  for (const auto& [op, what] : kOwn) {
    if (op == arithmetic) return what;
  }
  return Do::arithmetic;
}

class Compiler {
 public:
  Compiler(Evaluator& evaluator, Order order)
      : evaluator_(evaluator), rules_(evaluator.rules()), isBackward_(order == Order::backward) {}

  Code compile() && {
    std::vector<int> kept(rules_.width());
    std::iota(kept.begin(), kept.end(), 0);
    // A state may be left before its loops end, so it drops all that it has made at once.
    const bool makesLists =
        !rules_.lists.empty() || std::ranges::any_of(rules_.moves, [&](const Family& move) {
          return std::ranges::any_of(move.clauses,
                                     [&](const Clause& clause) { return makesList(clause); });
        });
    const int mark = makesLists ? kept.emplace_back(compute(Do::mark, 0)) : 0;
    for (const ListVariable& list : rules_.lists) {
      add({.what = Do::unpack,
           .to = kept.emplace_back(list.slot),
           .c = static_cast<int>(&list - rules_.lists.data())});
    }
    const auto leave = [&](Do what, int value, int number) {
      if (makesLists) add({.what = Do::release, .a = mark});
      add({.what = isBackward_ ? Do::close : what, .a = value, .c = number});
    };
    for (const Ending& ending : rules_.endings) {
      Jumps otherwise;
      jumpIf(false, ending.condition, otherwise);
      leave(Do::end, slotOf(ending.value), static_cast<int>(&ending - rules_.endings.data()));
      land(otherwise);
    }
    for (const Family& move : rules_.moves) addClauses(move, move.clauses, kept);
    code_.afterMoves = here();
    leave(Do::finish, newSlot(isBackward_ ? outcome(rules_.misere) : rules_.stuckValue()), 0);
    // Batches point into the slots, so they come when no more are added.
    for (LoopCode& loop : code_.loops) {
      if (loop.innermostOf == nullptr) continue;
      loop.batch =
          Batch::compile(evaluator_, *loop.innermostOf, *loop.clause, loop.list, !isBackward_);
    }
    return std::move(code_);
  }

 private:
  [[nodiscard]] int here() const { return static_cast<int>(code_.instructions.size()); }

  int add(Instruction instruction) {
    code_.instructions.push_back(instruction);
    return here() - 1;
  }

  void land(const Jumps& jumps) {
    for (const int jump : jumps) code_.instructions[jump].jump = here();
  }

  int newSlot(Int value = 0) {
    evaluator_.slots().push_back(value);
    return static_cast<int>(evaluator_.slots().size()) - 1;
  }

  int compute(Do what, int a, int b = 0, int c = 0, const Expression* expression = nullptr) {
    const int to = newSlot();
    add({.what = what, .to = to, .a = a, .b = b, .c = c, .expression = expression});
    return to;
  }

  [[nodiscard]] bool isInSlot(const Expression& expression) const {
    return expression.op == Op::variable ||
           (expression.op == Op::once && evaluator_.isReady(expression));
  }

  /// Whether this list exists already, so that naming it makes none.
  [[nodiscard]] bool exists(const Expression& list) const {
    return isInSlot(list) || (list.op == Op::index && exists(list.operands.front()));
  }

  [[nodiscard]] bool makesList(const Clause& clause) const {
    return !clause.operands.front().type.isNumber() && !exists(clause.operands.front());
  }

  /// Adds the code for an expression, and returns the slot that then holds its value.
  int slotOf(const Expression& expression) {
    const Op op = expression.op;
    const std::vector<Expression>& operands = expression.operands;
    if (op == Op::number) return newSlot(expression.value);
    if (isInSlot(expression)) return static_cast<int>(expression.value);
    if (op == Op::both || op == Op::either || op == Op::choose) return slotOfChoice(expression);
    Do what = Do::evaluate;
    if (isArithmetic(op)) {
      what = instructionFor(op);
    } else if (op >= Op::index && op <= Op::sumBetween && exists(operands.front())) {
      what = op == Op::index ? Do::index : op == Op::length ? Do::length : Do::sumBetween;
    } else if (isListOperation(op)) {
      return slotOfOperation(expression);
    }
    std::array<int, 3> slots{};
    for (std::size_t index = 0; what != Do::evaluate && index < operands.size(); ++index) {
      slots[index] = slotOf(operands[index]);
    }
    return compute(what, slots[0], slots[1], slots[2], &expression);
  }

  int slotOfOperation(const Expression& expression) {
    const auto isMade = [&](const Expression& one) { return !one.type.isNumber() && !exists(one); };
    const bool dropsLists =
        expression.type.isNumber() &&
        (expression.op == Op::keep || std::ranges::any_of(expression.operands, isMade));
    const int mark = dropsLists ? compute(Do::mark, 0) : 0;
    std::vector<int> slots;
    slots.reserve(expression.operands.size());
    for (const Expression& operand : expression.operands) slots.push_back(slotOf(operand));
    const auto first = static_cast<int>(code_.operands.size());
    code_.operands.insert(code_.operands.end(), slots.begin(), slots.end());
    const int result =
        compute(dropsLists ? Do::operateAndRelease : Do::operate, mark, 0, first, &expression);
    return result;
  }

  int slotOfChoice(const Expression& expression) {
    const bool chooses = expression.op == Op::choose;
    const int result = newSlot();
    Jumps otherwise;
    jumpIf(false, chooses ? expression.operands[0] : expression, otherwise);
    add({Do::copy, result, chooses ? slotOf(expression.operands[1]) : newSlot(1)});
    const int done = add({Do::jump});
    land(otherwise);
    add({Do::copy, result, chooses ? slotOf(expression.operands[2]) : newSlot(0)});
    land({done});
    return result;
  }

  /// Adds code that jumps if the condition's truth is `truth`, and otherwise goes on.
  void jumpIf(bool truth, const Expression& condition, Jumps& jumps) {
    Op op = condition.op;
    if (op == Op::both || op == Op::either) {
      const bool decisive = op == Op::either;
      Jumps decided;
      jumpIf(decisive, condition.operands[0], truth == decisive ? jumps : decided);
      jumpIf(truth, condition.operands[1], jumps);
      return land(decided);
    }
    const bool compares = op >= Op::equal && op <= Op::atLeast;
    int a = slotOf(compares ? condition.operands[0] : condition);
    int b = compares ? slotOf(condition.operands[1]) : newSlot(0);
    if (!compares) op = Op::unequal;
    Do what = (op == Op::equal) == truth ? Do::jumpIfEqual : Do::jumpIfUnequal;
    if (op != Op::equal && op != Op::unequal) {
      // To deny a < b is to say b <= a.
      if ((op == Op::greater || op == Op::atLeast) == truth) std::swap(a, b);
      what = (op == Op::less || op == Op::greater) == truth ? Do::jumpIfLess : Do::jumpIfAtMost;
    }
    jumps.push_back(add({.what = what, .a = a, .b = b}));
  }

  void addClauses(const Family& move, std::span<const Clause> clauses, std::vector<int> kept) {
    Jumps skips;
    const auto loop = std::ranges::find_if(clauses, &Clause::isLoop);
    const bool makesLists =
        std::any_of(clauses.begin(), loop, [&](const Clause& one) { return makesList(one); });
    const int mark = makesLists ? kept.emplace_back(compute(Do::mark, 0)) : 0;
    for (; clauses.begin() != loop; clauses = clauses.subspan(1)) {
      const Clause& clause = clauses.front();
      if (clause.kind == Clause::Kind::condition) {
        jumpIf(false, clause.operands.front(), skips);
      } else {
        add({Do::copy, kept.emplace_back(clause.slot), slotOf(clause.operands.front())});
      }
    }
    if (clauses.empty()) {
      if (!code_.loops.empty() && code_.loops.back().innermostOf == &move)
        code_.loops.back().body = here();
      addMove(move, std::move(kept));
    } else {
      addLoop(move, clauses, std::move(kept));
    }
    land(skips);
    if (makesLists) add({.what = Do::release, .a = mark});
  }

  void addLoop(const Family& move, std::span<const Clause> clauses, std::vector<int> kept) {
    const Clause& clause = clauses.front();
    const Expression& source = clause.operands.front();
    const bool overList = clause.kind == Clause::Kind::list;
    const bool isMade = makesList(clause);
    const int mark = isMade ? compute(Do::mark, 0) : 0;
    const int list = overList ? compute(Do::copy, slotOf(source)) : 0;
    const int low = overList ? newSlot(1) : slotOf(source);
    const int high = overList ? compute(Do::length, list) : slotOf(clause.operands.back());
    const int counter = overList ? newSlot() : clause.slot;
    const int last = newSlot();
    kept.insert(kept.end(), {counter, last});
    if (overList) kept.insert(kept.end(), {clause.slot, list});
    if (isMade) kept.push_back(mark);

    const auto number = static_cast<int>(code_.loops.size());
    LoopCode& loop = code_.loops.emplace_back(LoopCode{&clause, last, list});
    if (std::ranges::none_of(clauses.subspan(1), &Clause::isLoop)) {
      loop.innermostOf = &move;
      loop.seen = kept.emplace_back(newSlot());
      loop.pending = kept.emplace_back(newSlot());
    }
    const int enter = add({Do::enter, counter, low, high, number});
    if (overList) add({Do::index, clause.slot, list, counter});
    addClauses(move, clauses.subspan(1), std::move(kept));
    add({.what = Do::repeat, .to = counter, .b = last, .c = number, .jump = enter + 1});
    land({enter});
    if (isMade) add({.what = Do::release, .a = mark});
  }

  void addMove(const Family& family, std::vector<int> kept) {
    MoveCode move{.family = &family, .kept = std::move(kept)};
    for (const Target& part : family.parts) {
      for (const Expression& each : part.coordinates) move.coordinates.push_back(slotOf(each));
      if (!rules_.usesTurn) continue;
      const int turn = rules_.width() - 1;
      move.coordinates.push_back(family.movesAgain ? turn
                                                   : compute(Do::subtract, newSlot(1), turn));
    }
    const int gain = family.gain ? slotOf(*family.gain) : newSlot(0);
    if (family.gain) move.kept.push_back(gain);
    // A split is weighed anew after each of its parts is solved.
    if (rules_.kind == Kind::grundy) {
      move.kept.insert(move.kept.end(), move.coordinates.begin(), move.coordinates.end());
    }
    code_.mostKept = std::max(code_.mostKept, move.kept.size());
    const Do what = isBackward_                   ? Do::link
                    : rules_.kind == Kind::grundy ? Do::moveInSum
                    : family.movesAgain           ? Do::moveAgain
                                                  : Do::move;
    add({.what = what, .a = gain, .c = static_cast<int>(code_.moves.size())});
    code_.moves.push_back(std::move(move));
  }

  Evaluator& evaluator_;
  const Rules& rules_;
  bool isBackward_;
  Code code_;
};

}  // namespace

Code compile(Evaluator& evaluator, Order order) {
  return Compiler(evaluator, order).compile();
}

}  // namespace gamedp::rules
