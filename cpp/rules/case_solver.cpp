#include "rules/case_solver.h"

#include <utility>

#include "rules/formula.h"
#include "rules/inputs.h"

namespace gamedp::rules {
namespace {

/// The error of a case that only a refuted formula could answer.
Message refuted(Message refutation) {
  refutation.arguments.emplace_back("why", std::exchange(refutation.code, "rules.refuted"));
  return refutation;
}

}  // namespace

Result<SolvedCase> CaseSolver::solve(const Problem& problem, const Progress& progress) {
  Evaluator loaded(rules_, budget_.moves);
  loaded.load(problem.inputs);
  SolvedCase solved{.starts = loaded.start()};
  Answer& answer = solved.answer;
  if (auto notice = checkDependentLimits(loaded, problem)) answer.notices.push_back(*notice);
  Work work{problem, loaded, progress, answer,
            !rules_->tableCondition || loaded.value(*rules_->tableCondition) != 0};
  if (loaded.failed()) return *loaded.takeError();

  beginCase();
  const Result<Int> value = worthOf(work, solved.starts, true);
  if (!value) return *value.error();
  answer.value = *value;
  const bool isTabulated = !hasCode(answer.notices, "rules.formulaAlone");
  if (rules_->answer) {
    Result<std::string> text = loaded.answer(
        *value, [&](const State& state) { return worthOf(work, {&state, 1}, false); });
    if (!text) return *text.error();
    answer.text = *std::move(text);
  }
  // A state that the answer asked about may have been too much for the table, which then is lost.
  const auto isSolved = [&](const State& start) { return search_->value(start) != kUnseen; };
  if (isTabulated && search_ && std::all_of(solved.starts.begin(), solved.starts.end(), isSolved)) {
    solved.search = search_;
  }
  return solved;
}

Int CaseSolver::tryFormula(const Problem& problem) {
  Evaluator loaded(rules_, budget_.moves);
  loaded.load(problem.inputs);
  const std::vector<State> starts = loaded.start();
  const bool mayTabulate = !rules_->tableCondition || loaded.value(*rules_->tableCondition) != 0;
  if (loaded.failed() || !mayTabulate) return 0;
  Answer answer;
  const Progress progress = ignoreProgress;
  Work work{problem, loaded, progress, answer};
  beginCase();
  static_cast<void>(byTable(work, starts, true, budget_.moves));
  return answer.effort;
}

/// Drops a table that is of no use to the next case, or that has stopped helping: one that is much
/// larger than any case has needed by itself. Making it again then costs no more than was spent.
void CaseSolver::beginCase() {
  constexpr Int kAlwaysKept = 1 << 20;
  const Int states = search_ ? search_->states().count() : 0;
  mostAdded_ = std::max(mostAdded_, states - statesBefore_);
  const bool isKept =
      !rules_->movesReadInput && states <= std::max(kAlwaysKept, mostAdded_ * 3 / 2);
  if (!isKept) search_.reset();
  statesBefore_ = isKept ? states : 0;
  if (rules_->formula && (rules_->formula->uses & kUsesInput) != 0) checked_ = 0;
}

Result<Int> CaseSolver::worthOf(Work& work, std::span<const State> parts, bool isStart) {
  const bool hasFormula = rules_->formula && (isStart || !rules_->formulaIsOfStart) &&
                          !refutation_ && formulaSpeaksOf(work.loaded, parts);
  if (work.loaded.failed()) return *work.loaded.takeErrorInState();
  if (hasFormula && work.mayTabulate && movesBeforeFormula_ > 0) {
    const Int before = work.answer.effort;
    Result<Int> worth = byTable(work, parts, isStart, std::min(budget_.moves, movesBeforeFormula_));
    movesBeforeFormula_ -= work.answer.effort - before;
    if (worth || !isPastBudget(*worth.error())) return worth;
    movesBeforeFormula_ = 0;
  }
  // All the states that an answer asks about share the budget of their case.
  const Int moves = isStart ? budget_.moves : std::max<Int>(budget_.moves - work.answer.effort, 0);
  if (hasFormula && !formulaHasAnswered_) refutation_ = trial_(work.problem);
  if (hasFormula && !refutation_) {
    Result<Int> claimed = worthByFormula(work.loaded, parts);
    if (!claimed && claimed.error()->code == "rules.overflow" && work.mayTabulate) {
      // A formula may square numbers whose game is short.
      Result<Int> worth = byTable(work, parts, isStart, moves);
      if (worth) return worth;
    }
    formulaHasAnswered_ = true;
    addOnce(work.answer.notices, {"rules.formulaAlone"});
    return claimed;
  }
  Result<Int> worth = work.mayTabulate ? byTable(work, parts, isStart, moves)
                                       : Result<Int>(Message{"budget.noTable"});
  if (refutation_ && !worth && isPastBudget(*worth.error())) return refuted(*refutation_);
  if (refutation_) addOnce(work.answer.notices, *refutation_);
  return worth;
}

Result<Int> CaseSolver::byTable(Work& work, std::span<const State> parts, bool isStart, Int moves) {
  if (std::optional<Message> error = tabulate(work, parts, moves)) return *error;
  if (rules_->formula && !refutation_ && (isStart || !rules_->formulaIsOfStart)) {
    const Int states = search_->states().count();
    // Checking again for each case is work too, or a file of many would never end.
    if (!rules_->formulaIsOfStart) work.answer.effort += (states - checked_) / 8;
    refutation_ = refuteFormula(work.loaded, *search_, parts, std::exchange(checked_, states));
    if (work.loaded.failed()) {
      return *(rules_->formulaIsOfStart ? work.loaded.takeError() : work.loaded.takeErrorInState());
    }
    // The answers that the formula has given to earlier cases no longer stand.
    if (refutation_ && formulaHasAnswered_) return refuted(*refutation_);
    if (refutation_) work.answer.notices.push_back(*refutation_);
  }
  return worthByTable(*search_, rules_->kind, parts);
}

std::optional<Message> CaseSolver::tabulate(Work& work, std::span<const State> parts, Int moves) {
  const auto isSolved = [&](const State& part) { return search_->value(part) != kUnseen; };
  if (search_ && std::all_of(parts.begin(), parts.end(), isSolved)) return std::nullopt;
  const bool isShared = search_ && search_->states().count() > 0;
  if (!isShared) {
    search_.reset();
    search_ = std::make_shared<Search>(work.loaded, layout_);
    // A formula is held against every state that play can reach.
    if (wanted_ == Wanted::answers && !rules_->formula) search_->stopAtFirstWin();
    checked_ = statesBefore_ = 0;
  }
  Budget budget = budget_;
  budget.moves = moves;
  std::optional<Message> error = search_->solve(parts, budget, work.progress);
  work.answer.effort += search_->movesSpent();
  // A change of layout starts the table again, in another order.
  if (layout_ != search_->states().layout()) checked_ = 0;
  layout_ = search_->states().layout();
  // The states of earlier cases must not count against this one. An error has dropped them.
  const bool isCrowded = error && isShared && moves == budget_.moves && isPastBudget(*error);
  return isCrowded ? tabulate(work, parts, moves) : error;
}

}  // namespace gamedp::rules
