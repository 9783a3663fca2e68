#include "rules/pattern/guess.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "rules/formula.h"
#include "rules/notation/parser.h"
#include "rules/pattern/guess_text.h"
#include "rules/solver/list_operations.h"
#include "rules/solver/state_text.h"

namespace gamedp::pattern {
namespace {

using rules::Evaluator;

/// For all the cells together.
constexpr Int kMovesOfAGuess = 20'000'000;
constexpr const char* kNoSuchCell = "guess.unread";

Layer layerOfFormula(Kind kind) {
  if (kind == Kind::scored) return Layer::margin;
  return kind == Kind::grundy ? Layer::grundy : Layer::outcome;
}

/// The cells that a guess is held against.
struct Subject {
  Samples samples;
  Layer layer = Layer::outcome;
  bool isOfStart = false;
  /// Brings an evaluator to a cell, and names that cell in an error.
  std::function<void(Evaluator&, const Sample&)> enter;
  std::function<std::string(const Sample&)> nameOf;
  /// The same cells with what a formula would give there, for a guess that reads them.
  std::function<Samples()> asHeld;
};

/// The state that the arguments of a call stand for.
State stateOf(Evaluator& evaluator, const rules::Function& called, std::span<const Int> arguments) {
  State state{};
  for (int index = 0; index < std::ssize(arguments); ++index) {
    const rules::ListVariable* const list = evaluator.rules().listAt(index);
    const rules::Type type = called.parameters[index];
    if (type.levels() != (list != nullptr ? list->type.levels() : 0))
      evaluator.fail({"guess.notAState"});
    state[index] = arguments[index];
    if (list == nullptr || evaluator.failed()) continue;
    const rules::Expression keep{
        rules::Op::keep,   rules::kNumber, list->isSorted ? 1 : 0, {{.type = type}}, {},
        called.body.source};
    state[index] = rules::operate(evaluator, keep, {&arguments[index]});
  }
  return state;
}

/// Answers the guess's questions about other cells with their true values.
void letItRead(Evaluator& evaluator, const Subject& subject) {
  std::map<State, Int> held;
  for (const Sample& sample : subject.asHeld().cells) {
    subject.enter(evaluator, sample);
    held[evaluator.state()] = sample.value;
  }
  evaluator.setStandIn(
      [&evaluator, held = std::move(held)](const rules::Function& called,
                                           std::span<const Int> arguments) -> std::optional<Int> {
        const bool isOurs = (called.name == kReadsValue || called.name == kReadsGrundy) &&
                            called.body.op == rules::Op::number;
        if (!isOurs) return std::nullopt;
        const auto found = held.find(stateOf(evaluator, called, arguments));
        if (found == held.end()) evaluator.fail({kNoSuchCell});
        if (evaluator.failed()) return 0;
        return called.name == kReadsValue ? rules::worthOf(evaluator.rules(), found->second)
                                          : found->second;
      });
}

/// Holds the formula of these rules against every cell of which it speaks.
Trial hold(const std::shared_ptr<const rules::Rules>& parsed, const Subject& subject, bool reads) {
  const rules::Rules& rules = *parsed;
  Trial trial{.whole = subject.samples.whole};
  Evaluator evaluator(parsed, kMovesOfAGuess);
  if (reads) letItRead(evaluator, subject);
  Int unread = 0;
  for (const Sample& sample : subject.samples.cells) {
    subject.enter(evaluator, sample);
    const bool speaks = !rules.formulaCondition || evaluator.value(*rules.formulaCondition) != 0;
    const Int result = speaks ? evaluator.value(*rules.formula) : 0;
    if (evaluator.dropError(kNoSuchCell)) {
      ++unread;
      continue;
    }
    if (std::optional<Message> error = evaluator.takeError()) {
      if (isPastBudget(*error)) return {.error = Message{"guess.tooSlow"}};
      error->arguments.emplace_back("inState", subject.nameOf(sample));
      return {.error = std::move(error)};
    }
    if (!speaks) continue;
    ++trial.tested;
    const Int guessed = subject.layer == Layer::outcome
                            ? rules::worthOf(rules, rules::asHeld(rules, result))
                            : result;
    if (guessed != sample.value) trial.failures.push_back({sample.cell, sample.state, guessed});
  }
  if (unread > 0) trial.notices.push_back({kNoSuchCell, {{"count", unread}}});
  if (trial.tested == 0 && !subject.samples.cells.empty())
    return {.error = Message{"guess.noCell"}};
  return trial;
}

/// A recurrence may agree with the cells that it reads, and yet have no base or go round in
/// circles.
std::optional<Message> whyNotAlone(const std::string& text, const Subject& subject) {
  const Result<std::shared_ptr<const rules::Rules>> parsed = rules::parse(text);
  const Trial alone = parsed ? hold(*parsed, subject, false) : Trial{.error = parsed.error()};
  return alone.error || !alone.failures.empty() ? std::optional(Message{"guess.noBase"})
                                                : std::nullopt;
}

/// A guess is read as the last lines of the rules, so it can use all their names.
Trial test(const Notated& notated, const std::string& typed, const Subject& subject) {
  const GuessText text(*notated.rules, typed);
  const auto placed = [&](Message message) {
    message.place = text.placeOf(message.place);
    return message;
  };
  const Result<std::shared_ptr<const rules::Rules>> parsed = rules::parse(text.forTesting());
  if (!parsed) return {.error = placed(*parsed.error())};
  const rules::Rules& rules = **parsed;
  const std::optional<rules::Expression>& condition = rules.formulaCondition;
  const rules::Uses uses = rules.formula->uses | (condition ? condition->uses : 0);
  if (rules.width() != notated.rules->width()) return {.error = Message{"guess.noTurn"}};
  if (subject.isOfStart && (text.readsCells() || (uses & rules::kUsesState) != 0))
    return {.error = Message{"guess.ofInput"}};
  if (text.readsGrundy() && rules.kind != Kind::grundy) return {.error = Message{"guess.noGrundy"}};

  Trial trial = hold(*parsed, subject, text.readsCells());
  if (trial.error) return {.error = placed(*trial.error)};
  for (const Message& notice : rules.notices) {
    if (const Message own = placed(notice); own.place) trial.notices.push_back(own);
  }
  const bool fits = subject.isOfStart || subject.layer == layerOfFormula(rules.kind);
  if (!fits || !trial.failures.empty() || trial.tested == 0) return trial;
  const std::string lines =
      text.forKeeping(rules.formula->source, condition ? condition->source : "", subject.isOfStart);
  if (text.readsCells()) trial.whyNotKept = whyNotAlone(notated.rules->text + lines, subject);
  if (!trial.whyNotKept) trial.rules = notated.otherLines + lines;
  return trial;
}

}  // namespace

Trial testGuess(const Notated& notated, const Solution& solution, Layer layer,
                const std::string& guess) {
  const int width = notated.rules->width();
  const bool isSpelled = !solution.spell(solution.start()).empty();
  const auto positionOf = [&](const Sample& sample) {
    return Position(sample.state.begin(), sample.state.begin() + width);
  };
  const auto samplesIn = [&](Layer wanted) {
    Samples samples =
        isSpelled ? samplesOf(solution, wanted) : samplesOf(solution.table(), wanted, width);
    // The guess has lists of its own, so a state comes over by its name.
    const auto isNameless = [&](const Sample& sample) {
      return solution.nameOf(positionOf(sample)).empty();
    };
    if (isSpelled && std::erase_if(samples.cells, isNameless) > 0) samples.whole = false;
    return samples;
  };
  Subject subject{samplesIn(layer), layer};
  subject.asHeld = [&] { return samplesIn(layerOfFormula(notated.rules->kind)); };
  subject.nameOf = [&](const Sample& sample) {
    if (isSpelled) return solution.spell(positionOf(sample)).front();
    return rules::spelledOut(rules::Workspace(notated.rules, 0, nullptr), sample.state);
  };
  subject.enter = [&](Evaluator& evaluator, const Sample& sample) {
    if (!evaluator.isLoaded()) evaluator.load(notated.inputsOf(notated.problem));
    if (evaluator.failed()) return;
    const std::optional<State> state =
        isSpelled ? rules::readState(evaluator, solution.nameOf(positionOf(sample))) : sample.state;
    state ? evaluator.enter(*state) : evaluator.fail({"budget.tooManyLists"});
  };
  Trial trial = test(notated, guess, subject);
  if (isSpelled && !trial.failures.empty()) {
    const Sample& first = trial.failures.front();
    trial.firstFailure = {subject.nameOf(first), solution.valueIn(positionOf(first), layer)};
  }
  return trial;
}

Trial testGuess(const Sweep& sweep, const std::string& guess) {
  const Notated& notated = sweep.notated();
  const Layer layer = sweep.shape().layers.front();
  Subject subject{samplesOf(sweep, layer, std::ssize(sweep.swept())), layer, true};
  subject.samples.whole = sweep.isWhole();
  subject.enter = [&](Evaluator& evaluator, const Sample& sample) {
    evaluator.load(notated.inputsOf(sweep.problemAt(sample.cell)));
  };
  subject.nameOf = [&](const Sample& sample) { return sweep.nameOf(sample.cell); };
  return test(notated, guess, subject);
}

}  // namespace gamedp::pattern
