#include "rules/pattern/guess.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "core/text/unicode.h"
#include "rules/formula.h"
#include "rules/notation/parser.h"
#include "rules/notation/words.h"
#include "rules/solver/state_text.h"

namespace gamedp::pattern {
namespace {

using rules::Evaluator;

/// For all the cells together.
constexpr Int kMovesOfAGuess = 20'000'000;
constexpr std::string_view kKeyword = "formula ";

Layer layerOfFormula(Kind kind) {
  if (kind == Kind::scored) return Layer::margin;
  return kind == Kind::grundy ? Layer::grundy : Layer::outcome;
}

/// Writes 1 and 0 for the words that people have for them, unless the rules use those as names.
/// Every other word stays in its column.
std::string withPlainTruths(const rules::Rules& rules, const std::string& guess) {
  constexpr std::array<std::string_view, 5> kTrue{"true", "True", "W", "win", "wins"};
  constexpr std::array<std::string_view, 6> kFalse{"false", "False", "L", "lose", "loses", "loss"};
  const auto has = [](const auto& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  std::vector<std::string> names = rules.variables;
  for (const rules::Definition& defined : rules.definitions) names.push_back(defined.name);
  for (const rules::Function& function : rules.functions) names.push_back(function.name);
  std::optional<Message> unreadable;
  for (rules::Words words(guess, guess, unreadable); !words.atEnd();) {
    if (const std::string& word = words.take().spelling; word == "for" || word == "let")
      names.push_back(words.peek().spelling);
  }
  std::string plain = guess;
  // Where 0 is a draw, a loss has no number that fits in the place of its word.
  if (rules.mayDraw) return plain;
  for (rules::Words words(guess, guess, unreadable); !words.atEnd();) {
    const rules::Word& word = words.take();
    const bool isTrue = has(kTrue, word.spelling);
    if (has(names, word.spelling) || (!isTrue && !has(kFalse, word.spelling))) continue;
    const std::size_t at = word.source.data() - guess.data();
    plain.replace(at, word.source.size(), word.source.size(), ' ')[at] = isTrue ? '1' : '0';
  }
  return plain;
}

/// A guess is read as a last line of the rules, so it can use all their names.
class Guess {
 public:
  Guess(const Notated& notated, std::string text, bool isOfStart)
      : plain_(*notated.rules),
        otherLines_(notated.otherLines),
        isOfStart_(isOfStart),
        parsed_(parseAfterRules(std::move(text))) {}

  /// `prepare` brings the evaluator to a cell, and `nameOf` names that cell in an error.
  Trial test(const Samples& samples, Layer layer,
             const std::function<void(Evaluator&, const Sample&)>& prepare,
             const std::function<std::string(const Sample&)>& nameOf) const {
    if (!parsed_) return {.error = placed(*parsed_.error())};
    const rules::Rules& rules = **parsed_;
    const rules::Expression& formula = *rules.formula;
    if (rules.width() != plain_.width()) return {.error = Message{"guess.noTurn"}};
    if (isOfStart_ && (formula.uses & rules::kUsesState) != 0) {
      return {.error = Message{"guess.ofInput"}};
    }
    Trial trial{.tested = std::ssize(samples.cells), .whole = samples.whole};
    for (const Message& notice : rules.notices) {
      if (const Message own = placed(notice); own.place) trial.notices.push_back(own);
    }
    Evaluator evaluator(*parsed_, kMovesOfAGuess);
    for (const Sample& sample : samples.cells) {
      prepare(evaluator, sample);
      const Int result = evaluator.value(formula);
      if (std::optional<Message> error = evaluator.takeError()) {
        if (isPastBudget(*error)) return {.error = Message{"guess.tooSlow"}};
        error->arguments.emplace_back("inState", nameOf(sample));
        return {.error = placed(*error)};
      }
      const Int guessed =
          layer == Layer::outcome ? rules::worthOf(rules, rules::asHeld(rules, result)) : result;
      if (guessed != sample.value) trial.failures.push_back({sample.cell, sample.state, guessed});
    }
    const bool fits = isOfStart_ || layer == layerOfFormula(rules.kind);
    if (fits && trial.failures.empty() && trial.tested > 0) {
      trial.rules = otherLines_;
      trial.rules.append(kKeyword).append(formula.source).append(isOfStart_ ? " at start\n" : "\n");
    }
    return trial;
  }

 private:
  [[nodiscard]] Result<std::shared_ptr<const rules::Rules>> parseAfterRules(
      std::string text) const {
    text = normalise(std::move(text));
    std::replace(text.begin(), text.end(), '\n', ' ');
    return rules::parse(plain_.text + std::string(kKeyword) + withPlainTruths(plain_, text));
  }

  /// Counts a message's place from the start of the guess, or drops it if it lies elsewhere.
  [[nodiscard]] Message placed(Message message) const {
    const Int line = 1 + std::count(plain_.text.begin(), plain_.text.end(), '\n');
    const Place place = message.place.value_or(Place{});
    const int column = std::max(1, place.column - static_cast<int>(kKeyword.size()));
    message.place.reset();
    if (place.line == line) message.place = Place{1, column, place.length};
    return message;
  }

  const rules::Rules& plain_;
  std::string_view otherLines_;
  bool isOfStart_;
  Result<std::shared_ptr<const rules::Rules>> parsed_;
};

}  // namespace

Trial testGuess(const Notated& notated, const Solution& solution, Layer layer, std::string guess) {
  const int width = notated.rules->width();
  const bool isSpelled = !solution.spell(solution.start()).empty();
  Samples samples =
      isSpelled ? samplesOf(solution, layer) : samplesOf(solution.table(), layer, width);
  // The guess has lists of its own, so a state comes over by its name.
  const auto nameOf = [&](const Sample& sample) {
    return solution.nameOf({sample.state.begin(), sample.state.begin() + width});
  };
  if (isSpelled && std::erase_if(samples.cells, [&](const Sample& sample) {
                     return nameOf(sample).empty();
                   }) > 0) {
    samples.whole = false;
  }
  const auto spell = [&](const Sample& sample) {
    if (isSpelled)
      return solution.spell({sample.state.begin(), sample.state.begin() + width}).front();
    return rules::spelledOut(rules::Workspace(notated.rules, 0, nullptr), sample.state);
  };
  bool loaded = false;
  const auto prepare = [&](Evaluator& evaluator, const Sample& sample) {
    if (!std::exchange(loaded, true)) evaluator.load(notated.inputsOf(notated.problem));
    if (evaluator.failed()) return;
    const std::optional<State> state =
        isSpelled ? rules::readState(evaluator, nameOf(sample)) : sample.state;
    state ? evaluator.enter(*state) : evaluator.fail({"budget.tooManyLists"});
  };
  Trial trial = Guess(notated, std::move(guess), false).test(samples, layer, prepare, spell);
  if (isSpelled && !trial.failures.empty()) {
    const Sample& first = trial.failures.front();
    const Position position(first.state.begin(), first.state.begin() + width);
    trial.firstFailure = {spell(first), solution.valueIn(position, layer)};
  }
  return trial;
}

Trial testGuess(const Sweep& sweep, std::string guess) {
  const Notated& notated = sweep.notated();
  const Layer layer = sweep.shape().layers.front();
  const auto prepare = [&](Evaluator& evaluator, const Sample& sample) {
    evaluator.load(notated.inputsOf(sweep.problemAt(sample.cell)));
  };
  const auto nameOf = [&](const Sample& sample) { return sweep.nameOf(sample.cell); };
  return Guess(notated, std::move(guess), true)
      .test(samplesOf(sweep, layer, std::ssize(sweep.swept())), layer, prepare, nameOf);
}

}  // namespace gamedp::pattern
