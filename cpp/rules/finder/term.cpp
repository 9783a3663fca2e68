#include "rules/finder/term.h"

#include <array>

namespace gamedp::finder {

Int valueOf(const Term& term, std::span<const Int> columns) {
  if (term.op == Op::number) return term.value;
  if (term.op == Op::column) return columns[term.value];
  const auto operand = [&](Int index) { return valueOf(term.operands[index], columns); };
  const Int first = operand(0);
  if (first == kTooLarge) return first;
  if (term.op == Op::both) return first != 0 ? operand(1) : 0;
  if (term.op == Op::either) return first != 0 ? 1 : operand(1);
  if (term.op == Op::choose) return operand(first != 0 ? 1 : 2);
  if (term.op == Op::lookup) {
    return first >= 0 && first + 1 < std::ssize(term.operands) ? operand(first + 1) : kTooLarge;
  }
  const Int second = term.operands.size() > 1 ? operand(1) : 0;
  if (second == kTooLarge) return second;
  const Int result =
      calculate(term.op, static_cast<std::int32_t>(first), static_cast<std::int32_t>(second));
  return std::abs(result) < kTooLarge ? result : kTooLarge;
}

Term negated(Term condition) {
  constexpr std::array<std::pair<Op, Op>, 4> kOpposites{{{Op::equal, Op::unequal},
                                                         {Op::less, Op::atLeast},
                                                         {Op::atMost, Op::greater},
                                                         {Op::both, Op::either}}};
  const Op op = condition.op;
  std::vector<Term>& operands = condition.operands;
  if (op == Op::number) return numberTerm(condition.value == 0 ? 1 : 0);
  if (op == Op::negation) return operands.front();
  const bool selects = op == Op::choose || op == Op::lookup;
  if (selects || op == Op::both || op == Op::either) {
    for (Term& part : std::span(operands).subspan(selects ? 1 : 0)) part = negated(part);
  }
  if (op == Op::equal && operands[0].op == Op::remainder &&
      operands[0].operands[1] == numberTerm(2)) {
    operands[1] = negated(operands[1]);
    return condition;
  }
  for (const auto& [one, other] : kOpposites) {
    if (op == one || op == other) return {op == one ? other : one, std::move(operands)};
  }
  return selects ? condition : Term{Op::negation, {std::move(condition)}};
}

Term substituted(Term term, std::span<const Term> columns) {
  if (term.op == Op::column) return columns[term.value];
  for (Term& part : term.operands) part = substituted(std::move(part), columns);
  return term;
}

}  // namespace gamedp::finder
