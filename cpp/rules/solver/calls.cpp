#include "rules/solver/calls.h"

#include "rules/solver/evaluator.h"

namespace gamedp::rules {
namespace {

constexpr int kMostHeight = 300;
/// A case may have three evaluators at once, beside its table.
constexpr Int kMostBytesOfCalls = 160'000'000;
/// To look a call up takes about as long as this many moves.
constexpr Int kMovesOfALookup = 2;
constexpr const char* kPutOff = "putOff";

}  // namespace

Int Calls::recall(Evaluator& evaluator, const Expression& call, std::span<const Int> arguments) {
  const Function& function = evaluator.rules().functions[call.value];
  const Int bytes = calls_.bytes() + lists_.bytes() + 9 * calls_.count();
  if (open_.empty() && bytes > kMostBytesOfCalls / 2) {
    *this = {};
  } else if (bytes > kMostBytesOfCalls) {
    evaluator.fail(call.source, "budget.tooManyCalls");
  }
  numbers_ = {call.value};
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    evaluator.flatten(arguments[at], function.parameters[at].levels(), numbers_, call.source);
  }
  if (!evaluator.spend(kMovesOfALookup, call.source) || evaluator.failed()) return 0;
  const Int id = calls_.intern(numbers_);
  if (id == std::ssize(stages_)) {
    stages_.push_back(Stage::unknown);
    results_.push_back(0);
  }
  if (stages_[id] == Stage::open) {
    evaluator.fail(call.source, "rules.needsItself");
  } else if (stages_[id] == Stage::unknown && std::ssize(open_) >= Budget{}.depth) {
    evaluator.fail(call.source, "budget.callsTooDeep", {{"most", Budget{}.depth}});
  } else if (stages_[id] == Stage::unknown) {
    stages_[id] = Stage::open;
    open_.push_back(id);
    if (height > kMostHeight) evaluator.fail({kPutOff});
    height == 0 ? finishAll(evaluator) : finishInnermost(evaluator);
  }
  const int levels = function.body.type.levels();
  if (evaluator.failed()) return 0;
  if (levels == 0) return results_[id];
  numbers_.resize(lists_.roomFor(results_[id]));
  evaluator.spend(lists_.read(results_[id], numbers_.data()) / kItemsPerMove, call.source);
  const Int* next = numbers_.data();
  return evaluator.unflatten(next, levels, call.source);
}

/// Finishes the innermost call, and all that are opened above it.
void Calls::finishAll(Evaluator& evaluator) {
  const std::size_t below = open_.size() - 1;
  while (open_.size() > below && !evaluator.failed()) {
    finishInnermost(evaluator);
    evaluator.dropError(kPutOff);
  }
  for (; open_.size() > below; open_.pop_back()) stages_[open_.back()] = Stage::unknown;
}

void Calls::finishInnermost(Evaluator& evaluator) {
  if (evaluator.failed()) return;
  const Int id = open_.back();
  numbers_.resize(calls_.roomFor(id));
  calls_.read(id, numbers_.data());
  const Int* next = numbers_.data();
  const Function& function = evaluator.rules().functions[*next++];
  const Expression& body = function.body;
  const auto slots = evaluator.slots().begin() + function.firstSlot;
  const int count = function.endSlot - function.firstSlot;
  saved_.insert(saved_.end(), slots, slots + count);
  const Int mark = evaluator.lists().mark();
  auto slot = slots;
  for (const Type type : function.parameters) {
    *slot++ = evaluator.unflatten(next, type.levels(), body.source);
  }
  evaluator.spend(function.cost + count / kItemsPerMove, body.source);
  height += body.height + 1;
  Int result = evaluator.value(body);
  height -= body.height + 1;
  if (!body.type.isNumber()) {
    numbers_.clear();
    evaluator.flatten(result, body.type.levels(), numbers_, body.source);
    if (!evaluator.failed()) result = lists_.intern(numbers_);
  }
  evaluator.lists().release(mark);
  std::copy(saved_.end() - count, saved_.end(), slots);
  saved_.resize(saved_.size() - count);
  if (evaluator.failed()) return;
  results_[id] = result;
  stages_[id] = Stage::known;
  open_.pop_back();
}

}  // namespace gamedp::rules
