#include "rules/early_value.h"

#include <algorithm>
#include <utility>

#include "rules/solver/evaluator.h"

namespace gamedp::rules {
namespace {

/// Enough to sort and go through the longest list that a test has.
constexpr Int kMovesForAnEarlyValue = 10 * kMaxCount;

/// The slots that some expressions read, by themselves or in the functions that they call.
class Wanted {
 public:
  explicit Wanted(const Rules& rules)
      : slots(rules.slotCount), rules_(rules), called_(rules.functions.size()) {}

  void add(const Expression& expression) {
    for (std::vector pending{&expression}; !pending.empty();) {
      const Expression& next = *pending.back();
      pending.pop_back();
      if (next.op == Op::variable) slots[next.value] = true;
      if (next.op == Op::call && !called_[next.value]) {
        called_[next.value] = true;
        pending.push_back(&rules_.functions[next.value].body);
      }
      for (const Expression& operand : next.operands) pending.push_back(&operand);
      for (const Clause& clause : next.clauses) {
        for (const Expression& operand : clause.operands) pending.push_back(&operand);
      }
    }
  }

  std::vector<bool> slots;

 private:
  const Rules& rules_;
  std::vector<bool> called_;
};

}  // namespace

EarlyValue::EarlyValue(std::shared_ptr<const Rules> rules, const Expression& expression)
    : rules_(std::move(rules)), expression_(&expression) {
  Wanted own(*rules_);
  own.add(expression);
  // The rows of a list that it reads are cut by whole lists of lengths.
  Wanted others(*rules_);
  const std::vector<Definition>& names = rules_->definitions;
  auto input = static_cast<std::size_t>(
      std::count_if(names.begin(), names.end(), [](const auto& name) { return !name.value; }));
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    if (!name->value) --input;
    const bool hasRows = name->rowSlot != 0;
    if (hasRows && own.slots[name->rowSlot]) rowNeeds_.push_back({&*name, input});
    if (!own.slots[name->slot] && !others.slots[name->slot] &&
        !(hasRows && others.slots[name->rowSlot]))
      continue;
    needs_.push_back({&*name, input});
    if (name->value) others.add(*name->value);
    if (name->rowLength) others.add(*name->rowLength);
    for (const Expression& length : name->lengths) others.add(length);
  }
}

std::vector<std::size_t> EarlyValue::reads() const {
  std::vector<std::size_t> inputs;
  for (const std::vector<Need>* needs : {&rowNeeds_, &needs_}) {
    for (const Need& need : *needs) {
      if (!need.name->value) inputs.push_back(need.input);
    }
  }
  return inputs;
}

Result<Int> EarlyValue::in(const Problem& problem) const {
  if (expression_->op == Op::number) return expression_->value;
  return inRows(problem)(0);
}

std::function<Result<Int>(Int)> EarlyValue::inRows(const Problem& problem) const {
  const auto evaluator = std::make_shared<Evaluator>(rules_, kMovesForAnEarlyValue);
  for (auto need = needs_.rbegin(); need != needs_.rend(); ++need) {
    evaluator->define(*need->name,
                      need->name->value ? std::span<const Int>() : problem.inputs[need->input]);
  }
  return [this, &problem, evaluator, error = evaluator->takeError()](Int row) -> Result<Int> {
    if (error) return *error;
    for (const auto& [name, input] : rowNeeds_) {
      const std::vector<Int>& numbers = problem.inputs[input];
      evaluator->slots()[name->rowSlot] =
          name->itemFor(row < std::ssize(numbers) ? numbers[row] : 0);
    }
    const Int value = evaluator->value(*expression_);
    if (evaluator->failed()) return *evaluator->takeError();
    return value;
  };
}

}  // namespace gamedp::rules
