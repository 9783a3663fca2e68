// Rules that an engine solves. The engine keeps its own inputs, and with them its box, its board
// and its wrong solvers. The rules add the judge: how a file holds those inputs, and what it
// prints.

#include <algorithm>
#include <utility>

#include "core/judge/judge.h"
#include "problems/open.h"
#include "rules/notation/parser.h"
#include "rules/notation/words.h"
#include "rules/promises.h"
#include "rules/rules_game.h"

namespace gamedp {
namespace {

using rules::Evaluator;
using rules::Rules;

Range common(Range one, Range another) {
  return {std::max(one.low, another.low), std::min(one.high, another.high)};
}

/// How the inputs of the rules lie in those of the engine. Each has the name of one of the
/// engine's, or is the length of such a list. A `let` fixes an input of the engine that is not
/// read.
class Binding {
 public:
  static Result<Binding> of(const std::shared_ptr<const Rules>& rules, Inputs typed,
                            Inputs engine) {
    Binding binding;
    const auto indexOf = [&](const Input& input) -> std::size_t {
      const auto isIt = [&](const Input& other) { return other.name == input.name; };
      return std::find_if(engine.begin(), engine.end(), isIt) - engine.begin();
    };
    for (const Input& input : typed) binding.fields_.push_back({indexOf(input)});
    for (const Input& list : typed) {
      if (list.lengths.size() != 1 || list.lengths.front().reads.size() != 1) continue;
      binding.fields_[list.lengths.front().reads.front()] = {indexOf(list), true};
    }
    for (std::size_t index = 0; index < typed.size(); ++index) {
      if (binding.fields_[index].input >= engine.size()) return unbound(typed[index]);
    }
    binding.typed_.assign(typed.begin(), typed.end());
    for (const Input& input : engine) {
      const auto isIt = [&](const rules::Definition& name) { return name.name == input.name; };
      const auto name = std::find_if(rules->definitions.begin(), rules->definitions.end(), isIt);
      if (name == rules->definitions.end() || (name->value && name->value->op != rules::Op::number))
        return unbound(input);
      const Int fixed = name->value ? name->value->value : 0;
      binding.widest_.push_back(name->value ? Bounds{.values = {fixed, fixed}} : input.bounds);
    }
    return binding;
  }

  /// For each of the engine's inputs, all that can be read.
  [[nodiscard]] const Recipe& widest() const { return widest_; }

  [[nodiscard]] Problem forRules(const Problem& problem) const {
    Problem result;
    for (const Field& field : fields_) {
      const std::vector<Int>& numbers = problem.inputs[field.input];
      result.inputs.push_back(field.isCount ? std::vector<Int>{std::ssize(numbers)} : numbers);
    }
    return result;
  }

  /// Whether the judge could pose this: the form's box takes more, such as several heaps for one.
  [[nodiscard]] bool isWhole(const Problem& forRules) const {
    for (std::size_t index = 0; index < typed_.size(); ++index) {
      const Input& input = typed_[index];
      if (!input.open && countIn(forRules, input) != std::ssize(forRules.inputs[index])) {
        return false;
      }
    }
    return true;
  }

  [[nodiscard]] Problem forEngine(Problem problem) const {
    Problem result;
    if (problem.inputs.empty()) return result;
    for (const Bounds& bounds : widest_) result.inputs.push_back({bounds.values.low});
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      const Field& field = fields_[index];
      if (!field.isCount) result.inputs[field.input] = std::move(problem.inputs[index]);
    }
    return result;
  }

  [[nodiscard]] Recipe forEngine(const Recipe& recipe) const {
    Recipe result = widest_;
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      auto& [count, values] = result[fields_[index].input];
      const Input& input = typed_[index];
      if (fields_[index].isCount) {
        count = common(count, recipe[index].values);
        continue;
      }
      values = common(values, recipe[index].values);
      if (input.lengths.empty()) count = common(count, recipe[index].count);
    }
    return result;
  }

  [[nodiscard]] Format forEngine(Format format) const {
    for (Field& field : format.fields) {
      field.isCount = fields_[field.input].isCount;
      field.input = fields_[field.input].input;
    }
    format.limits = forEngine(format.limits);
    for (std::optional<Recipe>* recipe : {&format.tests, &format.overflowing}) {
      if (*recipe) *recipe = forEngine(**recipe);
    }
    if (format.tidy) {
      format.tidy = [*this, tidy = format.tidy](Problem& problem) {
        Problem tidied = forRules(problem);
        tidy(tidied);
        problem = forEngine(std::move(tidied));
      };
    }
    if (format.leniency) {
      format.leniency->goesFurther = [*this, test = format.leniency->goesFurther](
                                         const Problem& one) { return test(forRules(one)); };
    }
    return format;
  }

 private:
  static Message unbound(const Input& input) { return {"rules.unbound", {{"name", input.name}}}; }

  /// One for each input of the rules.
  std::vector<Field> fields_;
  std::vector<Input> typed_;
  Recipe widest_;
};

/// Works out the `answer` line. Of other states than the start, an engine tells only its series.
Result<std::string> spellAnswer(const std::shared_ptr<const Rules>& rules, const Binding& binding,
                                const Problem& problem, const Answer& answer) {
  const Message unknown{"budget.pastEngine"};
  const Problem posed = binding.forRules(problem);
  if (!binding.isWhole(posed)) return unknown;
  Evaluator evaluator(rules, rules::Budget{}.moves);
  evaluator.load(posed.inputs);
  return evaluator.answer(answer.value, 1,
                          [&](rules::Op question, const State& state) -> Result<Int> {
                            if (question != rules::Op::valueOf ||
                                !Range{1, std::ssize(answer.series)}.contains(state[0]))
                              return unknown;
                            return outcome(answer.series[state[0] - 1]);
                          });
}

Result<Game> withEngine(const std::shared_ptr<const Rules>& rules, const Game& typed, Game game) {
  Facts& facts = game.facts;
  const Result<Binding> bound = Binding::of(rules, typed.facts.inputs, facts.inputs);
  if (!bound) return *bound.error();
  const Binding& binding = *bound;
  Format& format = facts.format = binding.forEngine(typed.facts.format);
  for (std::size_t index = 0; index < facts.inputs.size(); ++index) {
    const Range allowed = binding.widest()[index].values;
    facts.inputs[index].bounds.values = allowed;
    for (Recipe* recipe : {&facts.random, &facts.practice}) {
      (*recipe)[index].values = common((*recipe)[index].values, format.limits[index].values);
    }
  }
  facts.examples.clear();
  for (const Problem& example : typed.facts.examples) {
    facts.examples.push_back(binding.forEngine(example));
  }
  const std::size_t sampled = format.framing == Framing::single ? 1 : facts.examples.size();
  format.sample = writeInput({game, format}, std::span(facts.examples).first(sampled));
  if (rules->answer) {
    format.spell = [rules, binding](const Problem& problem, const Answer& answer) {
      return spellAnswer(rules, binding, problem, answer);
    };
  }
  if (!format.tidy) return game;
  game.answer = [rules, binding, solve = game.answer](const Problem& problem,
                                                      const Progress& progress) {
    Result<Answer> answer = solve(problem, progress);
    const Problem posed = binding.forRules(problem);
    if (!answer || !binding.isWhole(posed)) return answer;
    Evaluator evaluator(rules, rules::Budget{}.moves);
    evaluator.load(posed.inputs);
    if (auto notice = checkPromises(evaluator, posed)) answer->notices.push_back(*notice);
    return answer;
  };
  return game;
}

}  // namespace

Result<Game> gameOfRules(std::string_view format, const Game* engine, std::string_view text) {
  const Result<std::shared_ptr<const Rules>> rules = rules::parse(std::string(text), format);
  if (!rules) return *rules.error();
  Result<Game> typed = rules::game(*rules);
  if (!typed || engine == nullptr) return typed;
  return withEngine(*rules, *typed, *engine);
}

}  // namespace gamedp
