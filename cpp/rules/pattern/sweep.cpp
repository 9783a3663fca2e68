#include "rules/pattern/sweep.h"

#include <algorithm>
#include <utility>

#include "core/text/unicode.h"
#include "rules/notation/words.h"
#include "rules/rules_game.h"

namespace gamedp::pattern {
namespace {

using rules::Word;
using rules::Words;

/// Every cell reads the whole input again.
constexpr Int kLongestInput = 1000;
/// The heatmap's arithmetic needs an index to stay well within 64 bits.
constexpr Int kFarthest = 1'000'000'000'000'000'000;

Range allowedFor(const Game& game, std::size_t input) {
  const auto [low, high] = game.facts.inputs[input].bounds.values;
  return {std::max(low, -kFarthest), std::min(high, kFarthest)};
}

/// The judge's limits for an input as far as they are plain numbers, and from 0 if not.
Range usualFor(const rules::Definition& input, Range allowed) {
  const auto literal = [](const rules::Expression& limit, Int otherwise) {
    return limit.op == rules::Op::number ? limit.value : otherwise;
  };
  const Int low = input.limits ? literal(input.limits->low, 0) : 0;
  const Int high = input.limits ? literal(input.limits->high, allowed.high) : allowed.high;
  const Int first = std::clamp(low, allowed.low, allowed.high);
  return {first, std::clamp(high, first, allowed.high)};
}

/// Every number but lengths, characters and those in rows. Lone numbers come first.
std::vector<Swept> numbersOf(const Game& game, const Notated& notated) {
  std::vector<Swept> numbers;
  std::vector<Swept> items;
  if (notated.problem.size() > kLongestInput) return numbers;
  const bool split = notated.namesEachNumber();
  std::size_t place = 0;
  for (const rules::Definition& name : notated.rules->definitions) {
    if (name.value) continue;
    const std::size_t input = split ? 0 : place;
    const Swept whole{name.name, name.slot, input, split ? place : 0,
                      usualFor(name, allowedFor(game, input))};
    ++place;
    const bool isPlain = name.lengths.size() <= 1 && !name.rowLength && name.alphabet.empty();
    if (isLength(game.facts.inputs, input) || !isPlain) continue;
    const std::size_t count = notated.problem.inputs[input].size();
    const bool isList = name.open || !name.lengths.empty();
    if (!isList) numbers.push_back(whole);
    for (std::size_t item = 0; isList && item < count; ++item) {
      Swept& added = (count == 1 ? numbers : items).emplace_back(whole);
      added.name += '[' + std::to_string(item + 1) + ']';
      added.item = item;
    }
  }
  numbers.insert(numbers.end(), items.begin(), items.end());
  return numbers;
}

Swept readSwept(Words& words, const Game& game, const std::vector<Swept>& numbers) {
  const std::size_t start = words.position();
  if (words.peek().kind != Word::Kind::name) words.failExpecting("sweep.wantedName");
  std::string name = words.take().spelling;
  if (words.accept("[")) {
    name += '[' + std::to_string(words.literal()) + ']';
    words.expect("]");
  }
  const auto found = std::find_if(numbers.begin(), numbers.end(),
                                  [&](const Swept& number) { return number.name == name; });
  if (found == numbers.end()) {
    words.fail(words.since(start), "sweep.unknownNumber");
    return {};
  }
  Swept swept = *found;
  if (!words.accept("=") && !words.accept("==")) words.expect("in");
  const std::size_t rangeStart = words.position();
  swept.range.low = words.literal();
  words.expect("..");
  swept.range.high = words.literal();
  const Range allowed = allowedFor(game, swept.input);
  if (swept.range.high < swept.range.low) words.fail(words.since(rangeStart), "sweep.emptyRange");
  if (!allowed.contains(swept.range.low) || !allowed.contains(swept.range.high)) {
    words.fail(words.since(rangeStart), "read.outOfRange",
               {{"low", allowed.low}, {"high", allowed.high}});
  }
  return swept;
}

Result<std::vector<Swept>> readRanges(const Game& game, const Notated& notated, std::string text) {
  if (notated.problem.size() > kLongestInput) {
    return Message{"sweep.longInput", {{"most", kLongestInput}}};
  }
  const std::vector<Swept> numbers = numbersOf(game, notated);
  text = normalise(std::move(text));
  std::replace(text.begin(), text.end(), '\n', ' ');
  std::optional<Message> error;
  Words words(text, text, error);
  std::vector<Swept> swept;
  do {
    swept.push_back(readSwept(words, game, numbers));
  } while (words.accept(","));
  words.expectEnd();
  if (error) return *error;
  if (swept.size() > 2 || (swept.size() == 2 && swept[0].name == swept[1].name)) {
    return Message{"sweep.oneOrTwo"};
  }
  Int room = kMostSamples;
  for (const Swept& number : swept) room /= number.range.high - number.range.low + 1;
  if (room == 0) return Message{"sweep.tooManyCells", {{"most", kMostSamples}}};
  return swept;
}

Shape shapeFor(const std::vector<Swept>& swept, Kind kind) {
  const std::vector<Layer> layers{kind == Kind::scored ? Layer::margin : Layer::outcome};
  const auto axisOf = [](const Swept& number) {
    return Axis{ownText(number.name), number.range.low, number.range.high - number.range.low + 1};
  };
  if (swept.size() == 1) {
    return {.rows = axisOf(swept[0]),
            .columns = {.count = 1},
            .layers = layers,
            .variables = {swept[0].name}};
  }
  return {.rows = axisOf(swept[0]),
          .columns = axisOf(swept[1]),
          .layers = layers,
          .summary = kind == Kind::scored ? Summary::mean : Summary::minimum,
          .variables = {swept[0].name, swept[1].name},
          .axes = Axes{}};
}

}  // namespace

Sweepable sweepableIn(const Game& game, const Notated& notated) {
  constexpr std::size_t kMostNamed = 8;
  const std::vector<Swept> numbers = numbersOf(game, notated);
  Sweepable result;
  if (numbers.empty()) return result;
  const auto isLone = [&](const Swept& number) {
    return notated.namesEachNumber() || notated.problem.inputs[number.input].size() == 1;
  };
  for (const Swept& number : numbers) {
    if (result.names.size() < kMostNamed) result.names.push_back(number.name);
  }
  const std::size_t count = numbers.size() > 1 && isLone(numbers[0]) == isLone(numbers[1]) ? 2 : 1;
  for (const Swept& number : std::span(numbers).first(count)) {
    const Int last =
        std::min(number.range.high, number.range.low / 10 * 10 + (count == 1 ? 200 : 30));
    result.preset += (result.preset.empty() ? "" : ", ") + number.name + " in " +
                     std::to_string(number.range.low) + ".." + std::to_string(last);
  }
  const Inputs inputs = game.facts.inputs;
  result.preferred =
      std::none_of(inputs.begin(), inputs.end(), [](const Input& one) { return one.isList(); });
  return result;
}

Result<std::shared_ptr<const Sweep>> Sweep::run(const Game& game, Notated notated,
                                                const std::string& ranges,
                                                const Progress& progress) {
  Result<std::vector<Swept>> swept = readRanges(game, notated, ranges);
  if (!swept) return *swept.error();
  const Result<Game> byMoves =
      notated.hadFormula ? rules::game(notated.rules->text) : Result<Game>(game);
  if (!byMoves) return *byMoves.error();
  const auto sweep = std::make_shared<Sweep>(std::move(notated), *std::move(swept));
  if (const std::optional<Message> error = sweep->fill(*byMoves, progress)) return *error;
  return sweep;
}

Sweep::Sweep(Notated notated, std::vector<Swept> swept)
    : Table(shapeFor(swept, notated.rules->kind)),
      notated_(std::move(notated)),
      swept_(std::move(swept)),
      values_(shape().rows.count * shape().columns.count, kNoCell) {
  shapeInTheMaking().mayDraw = notated_.rules->mayDraw;
}

std::optional<Message> Sweep::fill(const Game& game, const Progress& progress) {
  const Answerer answerer = game.answererForFile();
  const auto cells = static_cast<double>(values_.size());
  bool anyAnswer = false;
  for (Int step = 0; step < std::ssize(values_); ++step) {
    const Cell cell = cellAtStep(step);
    const Progress within = [&](double share) {
      progress((static_cast<double>(step) + share) / cells);
    };
    within(0);
    const Problem problem = problemAt(cell);
    const std::optional<Message> refusal = game.refuse ? game.refuse(problem) : std::nullopt;
    const Result<Answer> answer = refusal ? Result<Answer>(*refusal) : answerer(problem, within);
    if (answer) {
      values_[step] = answer->value;
      anyAnswer = true;
      continue;
    }
    Message why = *answer.error();
    why.arguments.emplace_back("onInput", nameOf(cell));
    // The later cells are larger still, and each would spend the whole budget.
    if (isPastBudget(why)) return why;
    if (!whyBlank_) whyBlank_ = std::move(why);
  }
  return anyAnswer ? std::nullopt : whyBlank_;
}

Problem Sweep::problemAt(Cell cell) const {
  Problem problem = notated_.problem;
  const std::vector<Int> numbers = stateOf(cell);
  for (std::size_t index = 0; index < swept_.size(); ++index) {
    problem.inputs[swept_[index].input][swept_[index].item] = numbers[index];
  }
  return problem;
}

std::string Sweep::nameOf(Cell cell) const {
  const std::vector<Int> numbers = stateOf(cell);
  std::string name;
  for (std::size_t index = 0; index < swept_.size(); ++index) {
    name += (index > 0 ? ", " : "") + swept_[index].name + " = " + std::to_string(numbers[index]);
  }
  return name;
}

void Sweep::read(Block block, Layer /*layer*/, std::span<Int> values) const {
  readEach(block, values, [this](Cell cell) { return values_[stepOf(cell)]; });
}

}  // namespace gamedp::pattern
