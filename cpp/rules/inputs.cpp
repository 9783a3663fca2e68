#include "rules/inputs.h"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "core/text/unicode.h"
#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

constexpr Range kAnyNumber{-std::numeric_limits<Int>::max(), std::numeric_limits<Int>::max()};
constexpr Range kAnyLength{0, kMaxListItems};

/// The width of a range that numbers are drawn from must fit 64 bits.
constexpr Int kFarthest = 2'000'000'000'000'000'000;

/// The sizes of drawn cases, as far as the limits allow them.
struct Sizes {
  Range length;
  Range item;
  Range number;
};

constexpr Sizes kPractice{{2, 5}, {1, 9}, {3, 12}};
constexpr Sizes kRandom{{8, 8}, {1, 20}, {15, 30}};
/// For tests of an input with no limits. Even a state for every subset is then quick.
constexpr Sizes kUnstated{{1, 12}, {1, 100}, {1, 100}};

/// Enough to sort and go through the longest list that a test has.
constexpr Int kMovesForAnEarlyValue = 10 * kMaxCount;

/// An expression of the input, which can be worked out before the whole case is read.
class EarlyValue {
 public:
  EarlyValue(std::shared_ptr<const Rules> rules, const Expression& expression)
      : rules_(std::move(rules)), expression_(&expression) {
    std::vector<bool> wanted(rules_->slotCount);
    markNames(expression, wanted);
    const std::vector<Definition>& names = rules_->definitions;
    auto input = static_cast<std::size_t>(
        std::count_if(names.begin(), names.end(), [](const auto& name) { return !name.value; }));
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
      if (!name->value) --input;
      if (!wanted[name->slot]) continue;
      needs_.push_back({&*name, input});
      if (name->value) markNames(*name->value, wanted);
      for (const Expression& length : name->lengths) markNames(length, wanted);
    }
  }

  /// The indices of the inputs that it reads.
  [[nodiscard]] std::vector<std::size_t> reads() const {
    std::vector<std::size_t> inputs;
    for (const Need& need : needs_) {
      if (!need.name->value) inputs.push_back(need.input);
    }
    return inputs;
  }

  [[nodiscard]] Result<Int> in(const Problem& problem) const {
    if (expression_->op == Op::number) return expression_->value;
    Evaluator evaluator(rules_, kMovesForAnEarlyValue);
    for (auto need = needs_.rbegin(); need != needs_.rend(); ++need) {
      evaluator.define(*need->name,
                       need->name->value ? std::span<const Int>() : problem.inputs[need->input]);
    }
    const Int value = evaluator.value(*expression_);
    if (evaluator.failed()) return *evaluator.takeError();
    return value;
  }

 private:
  struct Need {
    const Definition* name;
    std::size_t input;
  };

  static void markNames(const Expression& expression, std::vector<bool>& wanted) {
    if (expression.op == Op::variable) wanted[expression.value] = true;
    for (const Expression& operand : expression.operands) markNames(operand, wanted);
    for (const Clause& clause : expression.clauses) {
      for (const Expression& operand : clause.operands) markNames(operand, wanted);
    }
  }

  std::shared_ptr<const Rules> rules_;
  const Expression* expression_;
  /// The last to be defined first.
  std::vector<Need> needs_;
};

bool dependsOnInput(const std::optional<Limits>& limits) {
  return limits && ((limits->low.uses | limits->high.uses) & kUsesInput) != 0;
}

/// The part of `allowed` that is nearest to `wanted`, and no wider.
Range within(Range wanted, Range allowed) {
  const Bits room = static_cast<Bits>(allowed.high) - static_cast<Bits>(allowed.low);
  const auto width = static_cast<Int>(std::min<Bits>(wanted.high - wanted.low, room));
  if (allowed.high < wanted.high) return {allowed.high - width, allowed.high};
  if (allowed.low > wanted.high) return {allowed.low, allowed.low + width};
  return {std::max(wanted.low, allowed.low), std::min(wanted.high, allowed.high)};
}

Range drawable(Range range) {
  return {std::clamp(range.low, -kFarthest, kFarthest),
          std::clamp(range.high, -kFarthest, kFarthest)};
}

/// The widest that limits can be while the earlier inputs keep theirs, judged by the two extremes.
/// Those tell how long an earlier list can be, but too little of what it holds.
Result<Range> widest(const std::shared_ptr<const Rules>& rules, const std::optional<Limits>& limits,
                     const Recipe& earlier, Range most) {
  if (!limits) return most;
  const bool ofLengths = limits->low.op == Op::length && limits->high.op == Op::length;
  Range range{most.high, most.low};
  for (const bool highest : {false, true}) {
    Problem extreme;
    for (const auto& [count, values] : earlier) {
      const Int length = highest ? count.high : count.low;
      extreme.inputs.emplace_back(ofLengths ? length : 1, highest ? values.high : values.low);
    }
    const Result<Int> low = EarlyValue(rules, limits->low).in(extreme);
    const Result<Int> high = EarlyValue(rules, limits->high).in(extreme);
    if ((!low || !high) && !dependsOnInput(limits)) return low ? *high.error() : *low.error();
    const auto isOfAList = [&](const Expression& end) {
      const std::vector<std::size_t> reads = EarlyValue(rules, end).reads();
      return !ofLengths && std::any_of(reads.begin(), reads.end(), [&](std::size_t input) {
        return earlier[input].count.high != 1;
      });
    };
    range.low = std::min(range.low, low && !isOfAList(limits->low) ? *low : most.low);
    range.high = std::max(range.high, high && !isOfAList(limits->high) ? *high : most.high);
  }
  range = {std::max(range.low, most.low), std::min(range.high, most.high)};
  if (range.low <= range.high) return range;
  const std::string_view low = limits->low.source;
  const std::string_view high = limits->high.source;
  return messageAt(rules->text, {low.data(), high.data() + high.size()}, "rules.noRoom");
}

Input inputOf(const std::shared_ptr<const Rules>& rules, const Definition& name) {
  Input input{name.name, {.values = kAnyNumber}, name.open};
  for (const Expression& length : name.lengths) {
    const EarlyValue early(rules, length);
    input.lengths.push_back(
        {excerpt(length.source), early.reads(), [early](const Problem& problem) {
           const Result<Int> value = early.in(problem);
           return value ? *value : -1;
         }});
  }
  if (input.isList()) input.bounds.count = kAnyLength;
  return input;
}

/// Takes in negative numbers if the example has one, and small ones if it has no other.
Range likeExample(Range wanted, const std::vector<Int>& example) {
  if (example.empty()) return wanted;
  const auto [least, most] = std::minmax_element(example.begin(), example.end());
  if (*least < 0) return {-wanted.high, wanted.high};
  return *most < wanted.low && wanted.low > 1 ? Range{1, wanted.low} : wanted;
}

/// Bounds of these sizes. With a `longest`, they apply only where no limit is stated, and any other
/// input goes as far as its limits, or that length.
Recipe recipeOf(const Facts& facts, const Recipe& limits, const Sizes& sizes, Int longest = 0) {
  const Inputs inputs = facts.inputs;
  Recipe recipe = limits;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    auto& [count, values] = recipe[index];
    const bool sizesAList = isLength(inputs, index);
    Range wanted = sizesAList ? sizes.length : inputs[index].isList() ? sizes.item : sizes.number;
    const bool stated = values.low != kAnyNumber.low && values.high != kAnyNumber.high;
    if (!sizesAList && !facts.examples.empty()) {
      wanted = likeExample(wanted, facts.examples.front().inputs[index]);
    }
    if (stated && values.low < 0 && !sizesAList) wanted.low = -wanted.high;
    if (stated && longest > 0)
      wanted = sizesAList ? Range{0, longest} : Range{-kFarthest, kFarthest};
    values = within(wanted, values);
    const bool countStated = count.low != kAnyLength.low || count.high != kAnyLength.high;
    if (inputs[index].open) {
      count = within(countStated && longest > 0 ? Range{0, longest} : sizes.length, count);
    }
  }
  return recipe;
}

/// Cuts a drawn list, or repeats it, to the nearest of the lengths that are allowed.
void fitLength(std::vector<Int>& numbers, const Result<Int>& low, const Result<Int>& high) {
  const std::size_t drawn = numbers.size();
  if (drawn == 0 || !low || !high || *low > std::min(*high, kMaxCount) || *high < 0) return;
  numbers.resize(std::clamp<Int>(std::ssize(numbers), *low, *high));
  for (std::size_t index = drawn; index < numbers.size(); ++index) {
    numbers[index] = numbers[index - drawn];
  }
}

/// What statements promise is seldom true of a long list by chance: distinct or rising
/// numbers, an even count, an odd sum. Each of these brings a list nearer to one such promise.
using Repair = void (*)(std::vector<Int>&);
constexpr std::array<Repair, 4> kRepairs{
    [](std::vector<Int>& list) {
      std::unordered_set<Int> seen;
      std::erase_if(list, [&](Int item) { return !seen.insert(item).second; });
    },
    [](std::vector<Int>& list) { std::sort(list.begin(), list.end()); },
    [](std::vector<Int>& list) { list.resize(list.size() / 2 * 2); },
    [](std::vector<Int>& list) {
      if (!list.empty()) list.back() += list.back() > 1 ? -1 : 1;
    },
};

/// The case with each repair that has its bit in `chosen` made on each flat list.
Problem repaired(Inputs inputs, Problem problem, unsigned chosen) {
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const std::vector<Length>& lengths = inputs[index].lengths;
    if (!inputs[index].isList() || lengths.size() > 1) continue;
    for (std::size_t repair = 0; repair < kRepairs.size(); ++repair) {
      if ((chosen >> repair & 1) != 0) kRepairs[repair](problem.inputs[index]);
    }
    if (lengths.empty() || lengths.front().reads.size() != 1) continue;
    const std::size_t count = lengths.front().reads.front();
    if (inputs[count].name == lengths.front().text) {
      problem.inputs[count] = {std::ssize(problem.inputs[index])};
    }
  }
  return problem;
}

/// Brings a drawn case within the limits that depend on other inputs.
void keepLimits(const std::shared_ptr<const Rules>& rules, Problem& problem) {
  auto numbers = problem.inputs.begin();
  for (const Definition& name : rules->definitions) {
    if (name.value) continue;
    std::vector<Int>& own = *numbers++;
    if (dependsOnInput(name.allowedLengths)) {
      fitLength(own, EarlyValue(rules, name.allowedLengths->low).in(problem),
                EarlyValue(rules, name.allowedLengths->high).in(problem));
    }
    if (!dependsOnInput(name.limits)) continue;
    const Result<Int> low = EarlyValue(rules, name.limits->low).in(problem);
    const Result<Int> high = EarlyValue(rules, name.limits->high).in(problem);
    if (!low || !high || *low > *high) {
      // No case is allowed, and one with no numbers here does not fit.
      own.clear();
      continue;
    }
    // A remainder spreads the numbers over the range, where clamping would pile them at its end.
    const Bits width = static_cast<Bits>(*high) - static_cast<Bits>(*low) + 1;
    for (Int& number : own) {
      if (number >= *low && number <= *high) continue;
      number = static_cast<Int>(static_cast<Bits>(*low) + magnitude(number) % width);
    }
  }
}

/// Makes a case keep those limits, and the promise by one repair or two. One that still breaks it
/// loses its numbers, and so does not fit.
void tidy(const std::shared_ptr<const Rules>& rules, Inputs inputs, Problem& problem) {
  keepLimits(rules, problem);
  if (!rules->promise) return;
  const EarlyValue promise(rules, *rules->promise);
  for (const unsigned chosen : {0b0000U, 0b0001U, 0b0010U, 0b0011U, 0b0100U, 0b1000U, 0b1100U}) {
    Problem tried = repaired(inputs, problem, chosen);
    keepLimits(rules, tried);
    if (const Result<Int> holds = promise.in(tried); holds && *holds != 0) {
      problem = std::move(tried);
      return;
    }
  }
  problem.inputs.clear();
}

}  // namespace

std::optional<Message> describeInputs(const std::shared_ptr<const Rules>& rules, Facts& facts) {
  Format& format = facts.format;
  bool needsTidying = rules->promise.has_value();
  for (const Definition& name : rules->definitions) {
    if (name.value) continue;
    const Input input = inputOf(rules, name);
    const Result<Range> values = widest(rules, name.limits, format.limits, kAnyNumber);
    const Result<Range> count =
        widest(rules, name.allowedLengths, format.limits, input.bounds.count);
    if (!values || !count) return values ? count.error() : values.error();
    if (name.startsLine && !format.fields.empty()) format.fields.back().endsLine = true;
    format.fields.push_back({.input = facts.inputs.size(), .bracketed = name.open});
    format.limits.push_back({*count, *values});
    facts.inputs.push_back(input);
    needsTidying |= dependsOnInput(name.limits) || dependsOnInput(name.allowedLengths);
  }
  if (needsTidying) {
    format.tidy = [rules, inputs = facts.inputs](Problem& problem) {
      tidy(rules, inputs, problem);
    };
  }
  if (rules->leniency) {
    const auto goesFurther = [early = EarlyValue(rules, *rules->leniency)](const Problem& problem) {
      const Result<Int> holds = early.in(problem);
      return holds && *holds != 0;
    };
    format.leniency = Leniency{format.id + ".lenient", goesFurther};
  }
  return std::nullopt;
}

void addRecipes(const Rules& rules, Facts& facts) {
  constexpr Range kFits32Bits{-std::numeric_limits<std::int32_t>::max(),
                              std::numeric_limits<std::int32_t>::max()};
  Format& format = facts.format;
  Recipe& tests = format.tests.emplace(recipeOf(facts, format.limits, kUnstated, kMaxCount));
  std::vector<std::size_t> unstated;
  std::size_t index = 0;
  for (const Definition& name : rules.definitions) {
    if (name.value) continue;
    const auto& [count, values] = format.limits[index];
    if (name.testedLengths) tests[index].count = within(drawable(*name.testedLengths), count);
    if (name.testedValues) tests[index].values = within(drawable(*name.testedValues), values);
    if (name.testedValues && !name.limits && !isLength(facts.inputs, index))
      unstated.push_back(index);
    ++index;
  }
  if (!unstated.empty()) format.overflowing = tests;
  for (const std::size_t input : unstated) (*format.overflowing)[input].values = kFits32Bits;
  facts.practice = recipeOf(facts, format.limits, kPractice);
  facts.random = recipeOf(facts, format.limits, kRandom);
}

std::optional<Message> checkDependentLimits(Evaluator& evaluator, const Problem& problem) {
  const Rules& rules = evaluator.rules();
  if (rules.promise && evaluator.value(*rules.promise) == 0) {
    return Message{
        "rules.brokenPromise",
        {{"promise", rules.format + ".promise"}, {"token", excerpt(rules.promise->source, 80)}}};
  }
  auto numbers = problem.inputs.begin();
  for (const Definition& name : rules.definitions) {
    if (name.value) continue;
    const std::vector<Int>& own = *numbers++;
    if (const auto& allowed = name.allowedLengths; dependsOnInput(allowed)) {
      const Range lengths{evaluator.value(allowed->low), evaluator.value(allowed->high)};
      if (!lengths.contains(std::ssize(own))) {
        return Message{"rules.pastLength",
                       {{"name", excerpt(name.name)},
                        {"count", std::ssize(own)},
                        {"nearest", std::ssize(own) < lengths.low ? lengths.low : lengths.high}}};
      }
    }
    if (!dependsOnInput(name.limits)) continue;
    const Range limits{evaluator.value(name.limits->low), evaluator.value(name.limits->high)};
    for (const Int number : own) {
      if (limits.contains(number)) continue;
      return Message{"rules.pastLimit",
                     {{"name", excerpt(name.name)},
                      {"number", number},
                      {"low", limits.low},
                      {"high", limits.high}}};
    }
  }
  return std::nullopt;
}

}  // namespace gamedp::rules
