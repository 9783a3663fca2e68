#include "rules/pattern/subtraction.h"

#include <algorithm>

#include "rules/solver/evaluator.h"

namespace gamedp::pattern {
namespace {

using rules::Clause;
using rules::Expression;
using rules::Family;
using rules::Op;

constexpr int kStateSlot = 0;
constexpr Int kMostWork = 2'000'000;

bool mentions(const Expression& expression, int slot);

bool mentions(std::span<const Expression> expressions, int slot) {
  return std::any_of(expressions.begin(), expressions.end(),
                     [slot](const Expression& one) { return mentions(one, slot); });
}

bool mentions(std::span<const Clause> clauses, int slot) {
  return std::any_of(clauses.begin(), clauses.end(),
                     [slot](const Clause& clause) { return mentions(clause.operands, slot); });
}

bool mentions(const Expression& expression, int slot) {
  // A function may read anything.
  return expression.op == Op::call || (expression.op == Op::variable && expression.value == slot) ||
         mentions(expression.operands, slot) || mentions(expression.clauses, slot);
}

/// `slope * state + offset`.
struct Linear {
  Int slope = 0;
  Int offset = 0;
};

/// Works the rules out for all large states at once, noting how large each comparison needs the
/// state to be. It gives up at whatever is not linear in the state.
class LargeState {
 public:
  explicit LargeState(const Notated& notated) : evaluator_(notated.rules, kMostWork) {
    evaluator_.load(notated.inputsOf(notated.problem));
  }

  std::optional<Window> window() {
    const rules::Rules& rules = evaluator_.rules();
    if (rules.width() != 1 || !rules.lists.empty()) return std::nullopt;
    for (const rules::Ending& ending : rules.endings) require(!holds(ending.condition));
    for (const Family& move : rules.moves) visit(move, move.clauses);
    return goesOn() ? std::optional(window_) : std::nullopt;
  }

 private:
  [[nodiscard]] bool goesOn() const { return regular_ && !evaluator_.failed(); }
  void require(bool condition) { regular_ &= condition; }

  Int calculate(Op op, Int left, Int right) {
    Int result = 0;
    require(rules::apply(op, left, right, result));
    return result;
  }

  Linear combine(Op op, Linear left, Linear right) {
    return {calculate(op, left.slope, right.slope), calculate(op, left.offset, right.offset)};
  }

  /// A number with the sign that the value has in every large state.
  Int signOf(Linear value) {
    if (value.slope == 0) return value.offset;
    const Int past = calculate(Op::add, calculate(Op::abs, value.offset, 0), 1);
    window_.from = std::max(window_.from, past);
    return value.slope;
  }

  bool holds(const Expression& condition) { return signOf(valueOf(condition)) != 0; }

  Int constant(const Expression& expression) {
    const Linear value = valueOf(expression);
    require(value.slope == 0);
    return value.offset;
  }

  Linear valueOf(const Expression& expression) {
    const Op op = expression.op;
    const std::vector<Expression>& operands = expression.operands;
    if (!goesOn() || !evaluator_.spend(1, expression.source)) return {};
    if (!mentions(expression, kStateSlot)) return {0, evaluator_.value(expression)};
    if (op == Op::variable) return {1, 0};
    if (op == Op::both) return {0, holds(operands[0]) && holds(operands[1]) ? 1 : 0};
    if (op == Op::either) return {0, holds(operands[0]) || holds(operands[1]) ? 1 : 0};
    require(expression.type == rules::kNumber && (op == Op::choose || rules::isArithmetic(op)));
    if (!goesOn()) return {};
    if (op == Op::choose) return valueOf(operands[holds(operands[0]) ? 1 : 2]);
    const Linear left = valueOf(operands.front());
    const Linear right = operands.size() > 1 ? valueOf(operands.back()) : Linear{};
    if (op == Op::add || op == Op::subtract) return combine(op, left, right);
    if (op < Op::equal || op > Op::max) {
      require(left.slope == 0 && right.slope == 0);
      return {0, calculate(op, left.offset, right.offset)};
    }
    const Int order = signOf(combine(Op::subtract, left, right));
    if (op == Op::min || op == Op::max) return (order < 0) == (op == Op::min) ? left : right;
    return {0, calculate(op, order, 0)};
  }

  void visit(const Family& move, std::span<const Clause> clauses) {
    // A line may hold any number of conditions, so only its loops recurse.
    for (; !clauses.empty() && clauses.front().kind == Clause::Kind::condition;
         clauses = clauses.subspan(1)) {
      if (!holds(clauses.front().operands[0])) return;
    }
    if (clauses.empty()) return take(move);
    const Clause& clause = clauses.front();
    if (clause.kind == Clause::Kind::binding) return require(false);
    const auto visitWith = [&](Int value) {
      evaluator_.slots()[clause.slot] = value;
      if (evaluator_.spend(clause.cost, clause.source)) visit(move, clauses.subspan(1));
    };
    if (clause.kind == Clause::Kind::range) {
      const Int low = constant(clause.operands[0]);
      for (Int left = calculate(Op::subtract, constant(clause.operands[1]), low);
           left >= 0 && goesOn(); --left) {
        visitWith(low + left);
      }
    } else {
      const Int list = constant(clause.operands[0]);
      for (Int item = 0; goesOn() && item < evaluator_.lists()[list].length(); ++item) {
        visitWith(evaluator_.lists()[list].items()[item]);
      }
    }
  }

  void take(const Family& move) {
    const Linear target = valueOf(move.parts.front().coordinates.front());
    require(move.parts.size() == 1 && target.slope == 1 && target.offset < 0);
    if (move.gain) constant(*move.gain);
    window_.size = std::max(window_.size, calculate(Op::subtract, 0, target.offset));
  }

  rules::Evaluator evaluator_;
  Window window_;
  bool regular_ = true;
};

/// Whether the game starts as `(n)`, or as `(x) for x in a` where the list holds only this number.
bool isStart(const Notated& notated, const Swept& number) {
  const Family& start = notated.rules->start;
  const auto is = [](const Expression& expression, int slot) {
    return expression.op == Op::variable && expression.value == slot;
  };
  const Expression& first = start.parts.front().coordinates.front();
  if (start.parts.size() > 1 || start.clauses.size() > 1) return false;
  if (start.clauses.empty()) return is(first, number.slot);
  const Clause& loop = start.clauses.front();
  return loop.kind == Clause::Kind::list && is(loop.operands[0], number.slot) &&
         is(first, loop.slot) && notated.problem.inputs[number.input].size() == 1;
}

}  // namespace

bool bearsOnMoves(const rules::Rules& rules, int slot) {
  std::vector<int> slots{slot};
  const auto reads = [&](const auto& part) {
    return std::any_of(slots.begin(), slots.end(), [&](int one) { return mentions(part, one); });
  };
  for (const rules::Definition& name : rules.definitions) {
    if (name.value && reads(*name.value)) slots.push_back(name.slot);
  }
  bool bears = false;
  for (const rules::Ending& ending : rules.endings) {
    bears |= reads(ending.condition) || reads(ending.value);
  }
  for (const Family& move : rules.moves) {
    bears |= reads(move.clauses) || (move.gain && reads(*move.gain));
    for (const rules::Target& part : move.parts) bears |= reads(part.coordinates);
  }
  return bears;
}

Int timesRead(const rules::Rules& rules, const Family& line, int slot) {
  Int times = 0;
  std::vector<const Expression*> open;
  const auto add = [&](std::span<const Expression> operands, std::span<const Clause> clauses) {
    for (const Expression& operand : operands) open.push_back(&operand);
    for (const Clause& clause : clauses) {
      for (const Expression& operand : clause.operands) open.push_back(&operand);
    }
  };
  add({}, line.clauses);
  for (const rules::Target& part : line.parts) add(part.coordinates, {});
  while (!open.empty()) {
    const Expression& one = *open.back();
    open.pop_back();
    const auto defines = [&](const rules::Definition& name) {
      return name.value && one.op == Op::variable && name.slot == one.value;
    };
    if (one.op == Op::variable && one.value == slot) ++times;
    if (one.op == Op::call || std::ranges::any_of(rules.definitions, defines)) times += 2;
    add(one.operands, one.clauses);
  }
  return times;
}

std::optional<Window> windowOf(const Notated& notated) {
  return LargeState(notated).window();
}

std::optional<Window> windowOf(const Sweep& sweep) {
  const Notated& notated = sweep.notated();
  const Swept& number = sweep.swept().front();
  const bool isHeap = sweep.swept().size() == 1 && !number.lengths && isStart(notated, number) &&
                      !bearsOnMoves(*notated.rules, number.slot);
  return isHeap ? windowOf(notated) : std::nullopt;
}

}  // namespace gamedp::pattern
