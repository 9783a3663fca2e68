#include "rules/rules_game.h"

#include <algorithm>
#include <utility>

#include "core/judge/judge.h"
#include "core/text/read_problem.h"
#include "core/text/unicode.h"
#include "rules/case_solver.h"
#include "rules/inputs.h"
#include "rules/notation/parser.h"
#include "rules/notation/words.h"
#include "rules/spaces.h"
#include "rules/trial.h"

namespace gamedp::rules {
namespace {

/// The verdict and the table of one input are asked for in turn, and need only one search.
class LastCase {
 public:
  LastCase(std::shared_ptr<const Rules> rules, const Budget& budget, FormulaTrial trial)
      : rules_(std::move(rules)), budget_(budget), trial_(std::move(trial)) {}

  Result<Answer> answer(const Problem& problem, const Progress& progress) {
    const Result<SolvedCase>& solved = recall(problem, progress);
    if (!solved) return *solved.error();
    return solved->answer;
  }

  Result<std::unique_ptr<Solution>> solve(const Problem& problem, const Progress& progress) {
    const Result<SolvedCase>& recalled = recall(problem, progress);
    if (!recalled) return *recalled.error();
    if (!recalled->search) return Message{"rules.noTable"};
    auto solution = solutionOf(spaceByTable(*recalled, budget_.moves), rules_->kind);
    if (solution) solved_.reset();
    return solution;
  }

  Result<std::unique_ptr<Solution>> solveByFormula(const Problem& problem,
                                                   const Progress& progress) {
    // Answering has tried the formula on small cases.
    const Result<Answer> answered = answer(problem, progress);
    if (!answered) return *answered.error();
    if (const SolvedCase& solved = *recall(problem, progress);
        solved.search && !rules_->lists.empty()) {
      return solutionOf(spaceByTable(solved, budget_.moves), rules_->kind, Drawn::no);
    }
    const bool isTrusted = hasCode(answered->notices, "rules.formulaAlone");
    auto space = isTrusted ? spaceByFormula(rules_, problem, budget_.moves) : nullptr;
    if (!space) return Message{"rules.noTable"};
    return solutionOf(std::move(space), rules_->kind);
  }

 private:
  Result<SolvedCase>& recall(const Problem& problem, const Progress& progress) {
    if (!solved_ || problem != problem_) {
      // Two large tables might not fit at once.
      solved_.reset();
      problem_ = problem;
      solved_.emplace(CaseSolver(rules_, budget_, CaseSolver::Wanted::wholeTable, trial_)
                          .solve(problem, progress));
    }
    return *solved_;
  }

  std::shared_ptr<const Rules> rules_;
  Budget budget_;
  FormulaTrial trial_;
  Problem problem_;
  std::optional<Result<SolvedCase>> solved_;
};

bool isSeries(const Expression& answer) {
  if (answer.op != Op::join || answer.operands.size() != 1) return false;
  const Expression& list = answer.operands.front();
  return list.type == kTexts && (list.op == Op::list || list.op == Op::comprehension);
}

/// Lists the texts that an answer can be, or be a series of. False if it can be anything else.
bool listWords(const Rules& rules, const Expression& answer, std::vector<std::string>& words) {
  if (answer.op == Op::choose) {
    return listWords(rules, answer.operands[1], words) &&
           listWords(rules, answer.operands[2], words);
  }
  if (isSeries(answer)) {
    const std::vector<Expression>& items = answer.operands.front().operands;
    return std::all_of(items.begin(), items.end(),
                       [&](const Expression& item) { return listWords(rules, item, words); });
  }
  if (answer.op != Op::text || answer.operands.size() != 1) return false;
  const std::string& word = rules.words[answer.operands.front().value];
  if (std::count(words.begin(), words.end(), word) == 0) words.push_back(word);
  return true;
}

Format formatOf(const Rules& rules) {
  Format format{.id = rules.format, .framing = rules.cases.framing, .cases = rules.cases.allowed};
  if (!rules.cases.closing.empty()) format.closing = rules.cases.closing;
  format.label = rules.label;
  if (!rules.spellsAnswer() && rules.kind != Kind::scored) format.words = {"First", "Second"};
  if (!rules.spellsAnswer() && rules.mayDraw) format.words.emplace_back("Draw");
  format.printsLines = !rules.prints.empty();
  if (rules.answer && !listWords(rules, *rules.answer, format.words)) format.words.clear();
  format.isSeries = !format.words.empty() && rules.answer && isSeries(*rules.answer);
  format.blankBeforeCase = rules.layout.isSpaced;
  format.numbersPerLine = rules.layout.numbersPerLine;
  format.isUniform = rules.layout.isUniform;
  return format;
}

/// The rules' own examples and the recipes that follow them, or else a drawn example.
std::optional<Message> addExamples(const Rules& rules, Game& game) {
  Facts& facts = game.facts;
  for (const Example& example : rules.examples) {
    Reading reading = readProblem(game, example.text, "");
    if (reading.error) {
      return messageAt(rules.text, example.source, "rules.badExample",
                       {{"inputs", excerpt(signatureOf(facts.inputs))}});
    }
    facts.examples.push_back(std::move(reading.problem));
  }
  addRecipes(rules, facts);
  if (!facts.examples.empty()) return std::nullopt;
  Random random(1);
  facts.examples.push_back(drawProblem(facts.inputs, facts.random, random));
  Problem tidied = facts.examples.front();
  facts.format.mend(tidied);
  if (!tidied.inputs.empty()) facts.examples.front() = std::move(tidied);
  return std::nullopt;
}

}  // namespace

Result<Game> game(std::string_view text, const Budget& budget) {
  const Result<std::shared_ptr<const Rules>> parsed = parse(std::string(text));
  if (!parsed) return *parsed.error();
  return game(*parsed, budget);
}

Result<Game> game(const std::shared_ptr<const Rules>& rules, const Budget& budget) {
  Game game{.facts = {.id = "custom",
                      .kind = rules->kind,
                      .mayDraw = rules->mayDraw,
                      .hasPlainTable = rules->lists.empty() && rules->summary.empty() &&
                                       !rules->mayDraw &&
                                       std::ranges::none_of(rules->moves, &Family::movesAgain),
                      .format = formatOf(*rules),
                      .landmarks = rules->numbers}};
  Format& format = game.facts.format;
  if (auto error = describeInputs(rules, game.facts)) return *error;
  if (auto error = addExamples(*rules, game)) return *error;
  const auto alwaysReads = [](const Input& input) {
    const auto isZero = [](const Length& length) {
      return length.reads.empty() && length.of({}) == 0;
    };
    return std::none_of(input.lengths.begin(), input.lengths.end(), isZero);
  };
  // A file of cases that hold nothing would never end.
  if (format.framing != Framing::single &&
      std::none_of(game.facts.inputs.begin(), game.facts.inputs.end(), alwaysReads)) {
    return messageAt(rules->text, rules->cases.source, "rules.noInput");
  }
  format.sample = writeInput({game, format}, std::span(game.facts.examples).first(1));

  const FormulaTrial trial = trialOf(rules, budget, game.facts);
  const auto last = std::make_shared<LastCase>(rules, budget, trial);
  game.answer = [last](const Problem& problem, const Progress& progress) {
    return last->answer(problem, progress);
  };
  game.solve = [last](const Problem& problem, const Progress& progress) {
    return last->solve(problem, progress);
  };
  game.solveByFormula = [last](const Problem& problem, const Progress& progress) {
    return last->solveByFormula(problem, progress);
  };
  game.shareWork = [rules, budget, trial]() -> Answerer {
    return
        [solver = std::make_shared<CaseSolver>(rules, budget, CaseSolver::Wanted::answers, trial)](
            const Problem& problem, const Progress& progress) -> Result<Answer> {
          const Result<SolvedCase> solved = solver->solve(problem, progress);
          if (!solved) return *solved.error();
          return solved->answer;
        };
  };
  return game;
}

}  // namespace gamedp::rules
