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
#include "rules/trial.h"

namespace gamedp::rules {
namespace {

/// A solved case as the views see it. Its moves are worked out again, plainly, when asked for.
class RulesSpace : public StateSpace {
 public:
  RulesSpace(SolvedCase solved, Int moves)
      : solved_(std::move(solved)),
        states_(solved_.search->states()),
        evaluator_(solved_.search->evaluator()),
        rules_(evaluator_.rules()),
        moves_(moves),
        steps_(states_.slotCount()) {
    for (Slot step = 0; step < states_.count(); ++step) steps_[states_.finishedAt(step)] = step;
  }

  [[nodiscard]] std::vector<std::string> variables() const override { return rules_.variables; }
  [[nodiscard]] std::vector<State> starts() const override { return solved_.starts; }
  [[nodiscard]] Int size() const override { return states_.count(); }
  [[nodiscard]] State stateAt(Int step) const override {
    return states_.state(states_.finishedAt(step));
  }

  [[nodiscard]] std::optional<Solved> find(const State& state) const override {
    const Slot slot = states_.find(state);
    if (states_.value(slot) == kUnseen) return std::nullopt;
    return Solved{states_.value(slot), steps_[slot]};
  }

  void visitMoves(const State& state, const MoveVisitor& visit) const override {
    walk(state, [&](const Family&, const Outcome& move) { return visit(move.gain, move.parts); });
  }

  [[nodiscard]] Naming nameOfMove(const State& state, Int index) const override {
    constexpr std::size_t kLongest = 120;
    Naming name;
    walk(state, [&](const Family& family, const Outcome&) {
      name.family = &family - rules_.moves.data();
      if (index == 0 && family.name) name.text = excerpt(evaluator_.text(*family.name), kLongest);
      return index-- > 0;
    });
    // A name has no bearing on the game, so one that cannot be worked out is only left out.
    if (evaluator_.takeError() || name.text == "") name.text.reset();
    return name;
  }

  [[nodiscard]] std::vector<Message> notes(const State& state) const override {
    if (const Ending* const ending = endingOf(state)) {
      const Int line = placeOf(rules_.text, ending->source).line;
      return {{"rules.endsHere", {{"line", line}, {"token", excerpt(ending->source, 80)}}}};
    }
    const bool stuck = walk(state, [](const Family&, const Outcome&) { return false; });
    if (stuck && rules_.misere) return {{"rules.misere"}};
    return {};
  }

 private:
  [[nodiscard]] const Ending* endingOf(const State& state) const {
    evaluator_.allow(moves_);
    evaluator_.enter(state);
    return evaluator_.ending();
  }

  /// False if `visit` stopped it.
  bool walk(const State& state,
            const std::function<bool(const Family&, const Outcome&)>& visit) const {
    if (endingOf(state) != nullptr) return true;
    return std::all_of(rules_.moves.begin(), rules_.moves.end(), [&](const Family& family) {
      return evaluator_.forEach(family, [&](const Outcome& move) { return visit(family, move); });
    });
  }

  SolvedCase solved_;
  const States& states_;
  Evaluator& evaluator_;
  const Rules& rules_;
  Int moves_;
  std::vector<Slot> steps_;
};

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
    Result<SolvedCase> solved = std::move(recall(problem, progress));
    solved_.reset();
    if (!solved) return *solved.error();
    if (!solved->search) return Message{"rules.noTable"};
    return solutionOf(std::make_shared<RulesSpace>(*std::move(solved), budget_.moves),
                      rules_->kind);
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
  return answer.op == Op::join && answer.operands.size() == 1 && answer.operands[0].type == kTexts;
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
  if (!rules.answer && rules.kind != Kind::scored) format.words = {"First", "Second"};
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
  if (const auto& tidy = facts.format.tidy) tidy(tidied);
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
