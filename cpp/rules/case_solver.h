#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "rules/solver/search.h"

namespace gamedp::rules {

/// Where there is a formula, a table is made only if it takes no more moves than this.
inline constexpr Int kMovesBeforeFormula = 1'200'000;

struct SolvedCase {
  Answer answer;
  std::vector<State> starts;
  /// Null if the formula answered alone.
  std::shared_ptr<Search> search;
};

/// Tries the formula on small cases, before it answers this large one. Gives what refutes it.
using FormulaTrial = std::function<std::optional<Message>(const Problem&)>;

/// Solves the cases of one file. If the moves read no input, they share one table.
class CaseSolver {
 public:
  enum class Wanted : std::uint8_t { answers, wholeTable };

  CaseSolver(std::shared_ptr<const Rules> rules, const Budget& budget, Wanted wanted,
             FormulaTrial trial)
      : rules_(std::move(rules)), budget_(budget), wanted_(wanted), trial_(std::move(trial)) {}

  Result<SolvedCase> solve(const Problem& problem, const Progress& progress);

  /// Holds the formula against this case's table, if that can be made within the budget. Gives the
  /// moves that it took; `refutation` tells the result.
  Int tryFormula(const Problem& problem);
  [[nodiscard]] const std::optional<Message>& refutation() const { return refutation_; }

 private:
  /// The case in hand.
  struct Work {
    const Problem& problem;
    Evaluator& loaded;
    const Progress& progress;
    Answer& answer;
    bool mayTabulate = true;
  };

  Result<Int> tell(Work& work, Op question, const State& state);
  Result<Int> lengthOf(Work& work, const State& state);
  /// What a table holds for the game that starts as these parts, or would hold by the formula.
  Result<Int> heldFor(Work& work, std::span<const State> parts, bool isStart);
  Result<Int> byTable(Work& work, std::span<const State> parts, bool isStart, Int moves);
  std::optional<Message> tabulate(Work& work, std::span<const State> parts, Int moves);
  void beginCase();

  std::shared_ptr<const Rules> rules_;
  Budget budget_;
  Wanted wanted_;
  FormulaTrial trial_;
  std::shared_ptr<Search> search_;
  /// Where `search_` knows no lengths, this is made if an answer asks for one.
  std::unique_ptr<Search> lengths_;
  /// The lists that the tables' states stand for.
  std::shared_ptr<Interner> kept_;
  Int caseNumber_ = 0;
  States::Layout layout_ = States::Layout::pages;
  /// The table's size when the case in hand began, and the most that one case has added to it.
  Int statesBefore_ = 0;
  Int mostAdded_ = 0;

  Int movesBeforeFormula_ = kMovesBeforeFormula;
  /// How many of the table's states have been held against the formula.
  Int checked_ = 0;
  bool formulaHasAnswered_ = false;
  std::optional<Message> refutation_;
};

}  // namespace gamedp::rules
