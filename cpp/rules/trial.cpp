#include "rules/trial.h"

#include <utility>

#include "core/check/draws.h"
#include "core/judge/judge.h"

namespace gamedp::rules {
namespace {

/// Enough for tables some thousands of states long, and too little to be noticed.
constexpr Int kMovesForOne = 100'000;
constexpr Int kMovesForAll = 600'000;

class Trial {
 public:
  Trial(std::shared_ptr<const Rules> rules, const Budget& budget, Facts facts)
      : rules_(std::move(rules)), budget_(budget), game_{std::move(facts)} {
    budget_.moves = std::min(budget_.moves, kMovesForOne);
  }

  std::optional<Message> refute(const Problem& large) {
    if (!std::exchange(hasRun_, true)) refutation_ = tryOn(smallCases());
    return refutation_ ? refutation_ : tryOn(shrunken(large));
  }

 private:
  [[nodiscard]] std::vector<Problem> smallCases() const {
    const Facts& facts = game_.facts;
    const Draws draws(facts, *facts.format.tests);
    std::vector<Problem> cases = draws.tiny(100);
    cases.insert(cases.end(), facts.examples.begin(), facts.examples.end());
    Random random(1);
    for (Int size = 8; size <= 32'768; size *= 2) {
      // Short lists keep the tables small, while the numbers grow.
      for (const Int length : {4, 8, 12, 16}) {
        if (auto drawn = draws.small(length, size, random)) cases.push_back(*std::move(drawn));
      }
    }
    return cases;
  }

  /// A formula may be wrong only for what this case has, such as its list of moves.
  [[nodiscard]] std::vector<Problem> shrunken(const Problem& large) const {
    const Facts& facts = game_.facts;
    const Draws draws(facts, facts.format.limits);
    std::vector<Problem> cases;
    for (const Int size : {64, 1024, 16'384}) {
      Problem copy = large;
      for (std::size_t index = 0; index < copy.inputs.size(); ++index) {
        if (isLength(facts.inputs, index)) continue;
        for (Int& number : copy.inputs[index]) {
          if (number > 2 * size) number = size + number % size;
        }
      }
      if (copy != large && draws.mend(copy)) cases.push_back(std::move(copy));
    }
    return cases;
  }

  [[nodiscard]] std::optional<Message> tryOn(const std::vector<Problem>& cases) const {
    CaseSolver solver(rules_, budget_, CaseSolver::Wanted::wholeTable, nullptr);
    Int movesLeft = kMovesForAll;
    for (const Problem& problem : cases) {
      movesLeft -= solver.tryFormula(problem);
      if (std::optional<Message> refutation = solver.refutation()) {
        const bool needsInput = rules_->formulaIsOfStart || rules_->movesReadInput ||
                                (rules_->formula->uses & kUsesInput) != 0;
        if (needsInput) {
          refutation->arguments.emplace_back("triedOn",
                                             previewCase({game_, game_.facts.format}, problem));
        }
        return refutation;
      }
      if (movesLeft <= 0) break;
    }
    return std::nullopt;
  }

  std::shared_ptr<const Rules> rules_;
  Budget budget_;
  Game game_;
  bool hasRun_ = false;
  std::optional<Message> refutation_;
};

}  // namespace

FormulaTrial trialOf(std::shared_ptr<const Rules> rules, const Budget& budget, const Facts& facts) {
  if (!rules->formula) return nullptr;
  return [trial = std::make_shared<Trial>(std::move(rules), budget, facts)](const Problem& large) {
    return trial->refute(large);
  };
}

}  // namespace gamedp::rules
