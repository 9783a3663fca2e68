#include "rules/case_solver.h"

#include <utility>

#include "rules/formula.h"
#include "rules/promises.h"
#include "rules/solver/state_text.h"

namespace gamedp::rules {
namespace {

/// The error of a case that only a refuted formula could answer.
Message refuted(Message refutation) {
  refutation.arguments.emplace_back("why", std::exchange(refutation.code, "rules.refuted"));
  return refutation;
}

}  // namespace

Result<SolvedCase> CaseSolver::solve(const Problem& problem, const Progress& progress) {
  beginCase();
  Evaluator loaded(rules_, budget_.moves, kept_);
  loaded.load(problem.inputs);
  SolvedCase solved{.starts = loaded.start()};
  Answer& answer = solved.answer;
  if (auto notice = checkPromises(loaded, problem)) answer.notices.push_back(*notice);
  Work work{problem, loaded, progress, answer,
            !rules_->tableCondition || loaded.value(*rules_->tableCondition) != 0};
  if (loaded.failed()) return *loaded.takeError();

  const Result<Int> held = heldFor(work, solved.starts, true);
  if (!held) return *held.error();
  answer.value = worthOf(*rules_, *held);
  const bool isTabulated = !hasCode(answer.notices, "rules.formulaAlone");
  if (rules_->spellsAnswer()) {
    Result<std::string> text =
        loaded.answer(answer.value, caseNumber_,
                      [&](Op question, const State& state) { return tell(work, question, state); });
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
  beginCase();
  Evaluator loaded(rules_, budget_.moves, kept_);
  loaded.load(problem.inputs);
  const std::vector<State> starts = loaded.start();
  const bool mayTabulate = !rules_->tableCondition || loaded.value(*rules_->tableCondition) != 0;
  if (loaded.failed() || !mayTabulate) return 0;
  Answer answer;
  const Progress progress = ignoreProgress;
  Work work{problem, loaded, progress, answer};
  static_cast<void>(byTable(work, starts, true, budget_.moves));
  return answer.effort;
}

/// Drops a table that is of no use to the next case, or that has stopped helping: one that is much
/// larger than any case has needed by itself. Making it again then costs no more than was spent.
void CaseSolver::beginCase() {
  constexpr Int kAlwaysKept = 1 << 20;
  const Int states = search_ ? search_->states().count() : 0;
  mostAdded_ = std::max(mostAdded_, states - statesBefore_);
  const bool isKept = search_ && !rules_->movesReadInput &&
                      states <= std::max(kAlwaysKept, mostAdded_ * 3 / 2) &&
                      (!kept_ || kept_->bytes() <= Interner::kMostBytes / 4);
  if (!isKept) {
    search_.reset();
    lengths_.reset();
    if (!rules_->lists.empty()) kept_ = std::make_shared<Interner>();
  }
  caseNumber_ = rules_->cases.framing == Framing::single ? 1 : caseNumber_ + 1;
  statesBefore_ = isKept ? states : 0;
  if (rules_->formula && (rules_->formula->uses & kUsesInput) != 0) checked_ = 0;
}

Result<Int> CaseSolver::tell(Work& work, Op question, const State& state) {
  if (question == Op::lengthOf) return lengthOf(work, state);
  Result<Int> held = heldFor(work, {&state, 1}, false);
  return held && question == Op::valueOf ? worthOf(*rules_, *held) : held;
}

/// No formula tells a length. A search depth first comes first all the same, to refuse a cycle.
Result<Int> CaseSolver::lengthOf(Work& work, const State& state) {
  const auto movesLeft = [&] { return std::max<Int>(budget_.moves - work.answer.effort, 0); };
  if (!work.mayTabulate) return Message{"budget.noTable"};
  if (std::optional<Message> error = tabulate(work, {&state, 1}, movesLeft())) return *error;
  if (!rules_->recurs) {
    if (!lengths_) lengths_ = std::make_unique<Search>(work.loaded, layout_, Order::backward);
    Budget budget = budget_;
    budget.moves = movesLeft();
    if (std::optional<Message> error = lengths_->solve({&state, 1}, budget, work.progress))
      return *error;
    work.answer.effort += lengths_->movesSpent();
  }
  const Search& table = rules_->recurs ? *search_ : *lengths_;
  if (table.value(state) == 0)
    return Message{"rules.drawnLength", {{"state", spelledOut(work.loaded, state)}}};
  return table.lengthIn(table.states().find(state));
}

Result<Int> CaseSolver::heldFor(Work& work, std::span<const State> parts, bool isStart) {
  const bool hasFormula = rules_->formula && (isStart || !rules_->formulaIsOfStart) &&
                          !refutation_ && formulaSpeaksOf(work.loaded, parts);
  if (work.loaded.failed()) return *work.loaded.takeErrorInState();
  if (hasFormula && work.mayTabulate && movesBeforeFormula_ > 0) {
    const Int before = work.answer.effort;
    Result<Int> worth = byTable(work, parts, isStart, std::min(budget_.moves, movesBeforeFormula_));
    movesBeforeFormula_ -= work.answer.effort - before;
    if (worth || (!isPastBudget(*worth.error()) && worth.error()->code != "rules.overflow"))
      return worth;
    if (isPastBudget(*worth.error())) movesBeforeFormula_ = 0;
  }
  // All the states that an answer asks about share the budget of their case.
  const Int moves = isStart ? budget_.moves : std::max<Int>(budget_.moves - work.answer.effort, 0);
  if (hasFormula && !formulaHasAnswered_) refutation_ = trial_(work.problem);
  if (hasFormula && !refutation_) {
    Result<Int> claimed = heldByFormula(work.loaded, parts);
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
  return heldByTable(*search_, parts);
}

std::optional<Message> CaseSolver::tabulate(Work& work, std::span<const State> parts, Int moves) {
  const auto isSolved = [&](const State& part) { return search_->value(part) != kUnseen; };
  if (search_ && std::all_of(parts.begin(), parts.end(), isSolved)) return std::nullopt;
  const bool isShared = search_ && search_->states().count() > 0;
  if (!isShared) {
    search_.reset();
    search_ = std::make_shared<Search>(work.loaded, layout_,
                                       rules_->recurs ? Order::backward : Order::depthFirst);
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
