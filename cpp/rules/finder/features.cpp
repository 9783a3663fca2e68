#include "rules/finder/features.h"

#include "rules/finder/spelling.h"
#include "rules/notation/parser.h"

namespace gamedp::finder {
namespace {

Term named(const std::string& name, Holds holds) {
  return {.op = Op::name, .value = static_cast<Int>(holds), .name = name};
}

std::vector<Feature> featuresOfNumbers(const std::string& name, bool isSorted) {
  const Term list = named(name, Holds::list);
  const auto of = [&](Op op, int cost) { return Feature{{op, {list}}, cost}; };
  const auto with = [&](Op op, Term more, int cost) {
    return Feature{{op, {list, std::move(more)}}, cost};
  };
  std::vector<Feature> features{of(Op::sum, 1),
                                of(Op::length, 1),
                                with(Op::count, numberTerm(1), 1),
                                of(Op::odds, 1),
                                of(Op::largest, 1),
                                of(Op::smallest, 1),
                                of(Op::xorOf, 1),
                                with(Op::count, numberTerm(0), 2),
                                with(Op::count, {Op::largest, {list}}, 2),
                                with(Op::count, {Op::smallest, {list}}, 2),
                                of(Op::gcdOf, 2),
                                of(Op::distinct, 2),
                                of(Op::unpaired, 2),
                                with(Op::item, numberTerm(2), 2)};
  if (isSorted) return features;
  features.insert(features.end(), {with(Op::item, numberTerm(1), 1), of(Op::last, 2),
                                   with(Op::item, numberTerm(3), 2), of(Op::leadingOnes, 2),
                                   of(Op::xorOfOddPlaces, 2), of(Op::xorOfEvenPlaces, 2)});
  return features;
}

std::vector<Feature> featuresOfWord(const std::string& name, std::string_view alphabet) {
  constexpr std::size_t kMostLetters = 4;
  const Term word = named(name, Holds::word);
  std::vector<Feature> features{{{Op::length, {word}}}};
  for (const char letter : alphabet.substr(0, kMostLetters)) {
    if (letter != '\'' && letter != '\\')
      features.push_back({{Op::count, {word, {.op = Op::letter, .value = letter}}}});
  }
  return features;
}

}  // namespace

std::vector<Feature> featuresOfState(const rules::Rules& rules) {
  std::string alphabet;
  for (const rules::Definition& input : rules.definitions) alphabet += input.alphabet;
  // Of two features that are the same the first is used, and it should be the user's own.
  std::vector<Feature> features;
  for (const int function : rules.summary)
    features.push_back({nameTerm(rules.functions[function].name)});
  for (int index = 0; index < rules.width(); ++index) {
    const std::string& name = rules.variables[index];
    const rules::ListVariable* const list = rules.listAt(index);
    std::vector<Feature> own{{nameTerm(name)}};
    if (list != nullptr) own = {{{Op::length, {named(name, Holds::lists)}}}};
    if (list != nullptr && list->type == rules::kList)
      own = featuresOfNumbers(name, list->isSorted);
    if (list != nullptr && list->type == rules::kCharacters) own = featuresOfWord(name, alphabet);
    features.insert(features.end(), own.begin(), own.end());
  }
  return features;
}

std::vector<Feature> featuresOfInput(const rules::Definition& input) {
  if (input.isHidden || input.isInGroup() || input.levels() > 1) return {};
  if (input.levels() == 1) {
    return input.alphabet.empty() ? featuresOfNumbers(input.name, false)
                                  : featuresOfWord(input.name, input.alphabet);
  }
  if (input.alphabet.empty()) return {{nameTerm(input.name)}};
  const Term first{.op = Op::letter, .value = input.alphabet.front()};
  return {{{Op::equal, {nameTerm(input.name), first}}}};
}

Feature featureOfItem(const rules::Definition& input, Int place) {
  return {{Op::item, {named(input.name, Holds::list), numberTerm(place)}}};
}

/// A picture may hold any expression of the state and the input, and has no bearing on the game.
Result<Reader> Reader::of(const rules::Rules& rules, std::vector<Feature> features) {
  Speller speller(Language::notation, rules.text);
  std::string shows;
  for (const Feature& feature : features)
    shows += "show heap(" + speller.spell(feature.term) + ")\n";
  std::string text = rules.text + '\n';
  for (const std::string& helper : speller.helpers()) text += helper;
  Result<std::shared_ptr<const rules::Rules>> parsed = rules::parse(text + shows);
  if (!parsed) return *parsed.error();
  Reader reader;
  reader.rules_ = *std::move(parsed);
  reader.needsGuard_.resize(features.size());
  reader.features_ = std::move(features);
  return reader;
}

std::optional<std::vector<Int>> Reader::read(rules::Evaluator& evaluator, Range columns) {
  constexpr Int kMovesOfARow = 100'000;
  const auto shows = std::span(rules_->shows).last(features_.size());
  evaluator.allow(kMovesOfARow);
  std::vector<Int> values;
  for (Int column = columns.low; column <= columns.high; ++column) {
    const Int value = evaluator.value(shows[column].arguments.front());
    const std::optional<Message> error = evaluator.takeError();
    const bool isTooLarge = error && (isPastBudget(*error) || error->code == "rules.overflow");
    if (isTooLarge || rules::magnitude(value) >= kTooLarge) return std::nullopt;
    if (error && features_[column].term.operands.empty()) return std::nullopt;
    if (error) needsGuard_[column] = true;
    values.push_back(error ? 0 : value);
  }
  return values;
}

std::vector<Feature> Reader::features(Range columns) const {
  std::vector<Feature> chosen;
  for (Int column = columns.low; column <= columns.high; ++column) {
    Term& term = chosen.emplace_back(features_[column]).term;
    if (!needsGuard_[column]) continue;
    chosen.back().cost += 2;
    const Term tooFew = numberTerm(term.op == Op::item ? term.operands[1].value - 1 : 0);
    const Term hasEnough{Op::greater, {{Op::length, {term.operands.front()}}, tooFew}};
    term = {Op::choose, {hasEnough, term, numberTerm(0)}};
  }
  return chosen;
}

}  // namespace gamedp::finder
