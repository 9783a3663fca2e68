#include "rules/pattern/ranges.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/pattern/samples.h"
#include "core/text/unicode.h"
#include "rules/notation/words.h"
#include "rules/pattern/subtraction.h"

namespace gamedp::pattern {
namespace {

using rules::Word;
using rules::Words;

/// Every cell reads the whole input again.
constexpr Int kLongestInput = 1000;
constexpr Int kLongestList = 30;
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
    const bool isList = name.levels() > 0;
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

/// Whether the input goes straight into a sorted list, or each of its items makes a part of a sum.
bool ignoresOrderOf(const rules::Rules& rules, int slot) {
  const auto isIt = [&](const rules::Expression& one) {
    return one.op == rules::Op::variable && one.value == slot;
  };
  const auto goesOverIt = [&](std::span<const rules::Clause> clauses) {
    return !clauses.empty() && clauses[0].kind == rules::Clause::Kind::list &&
           isIt(clauses[0].operands[0]);
  };
  const rules::Family& start = rules.start;
  if (bearsOnMoves(rules, slot) || timesRead(rules, start, slot) != 1) return false;
  return goesOverIt(start.clauses) ||
         std::ranges::any_of(rules.lists, [&](const rules::ListVariable& list) {
           const rules::Expression& kept =
               start.parts.front().coordinates[list.index].operands.front();
           return list.isSorted && (isIt(kept) || goesOverIt(kept.clauses));
         });
}

/// The lists of numbers whose length is their own, or an input that sizes nothing else.
std::vector<Swept> listsOf(const Game& game, const Notated& notated) {
  std::vector<Swept> lists;
  const Inputs inputs = game.facts.inputs;
  if (notated.problem.size() > kLongestInput || notated.namesEachNumber()) return lists;
  const std::vector<const rules::Definition*> names = notated.rules->inputs();
  for (std::size_t index = 0; index < names.size(); ++index) {
    const rules::Definition& name = *names[index];
    const Input& input = inputs[index];
    if (name.isInGroup() || name.graph || input.isText() || !input.isList() ||
        input.lengths.size() > 1)
      continue;
    Swept list{name.name,         name.slot, index, 0, usualFor(name, allowedFor(game, index)),
               input.bounds.count};
    list.ignoresOrder = ignoresOrderOf(*notated.rules, name.slot);
    if (!input.open) {
      const Length& length = input.lengths.front();
      if (length.reads.size() != 1 || inputs[length.reads[0]].name != length.text) continue;
      const auto isSized = [&](const Input& one) {
        return std::ranges::any_of(one.lengths, [&](const Length& its) {
          return std::ranges::count(its.reads, length.reads[0]) > 0;
        });
      };
      if (std::ranges::count_if(inputs, isSized) > 1) continue;
      list.lengthInput = length.reads[0];
      list.lengths = usualFor(*names[length.reads[0]], allowedFor(game, length.reads[0]));
    }
    lists.push_back(std::move(list));
  }
  return lists;
}

std::string written(Range range) {
  return std::to_string(range.low) + ".." + std::to_string(range.high);
}

Range readRange(Words& words, Range allowed) {
  const std::size_t start = words.position();
  Range range{words.literal()};
  words.expect("..");
  range.high = words.literal();
  if (range.high < range.low) words.fail(words.since(start), "sweep.emptyRange");
  if (!allowed.contains(range.low) || !allowed.contains(range.high)) {
    words.fail(words.since(start), "read.outOfRange",
               {{"low", allowed.low}, {"high", allowed.high}});
  }
  return range;
}

Swept readSwept(Words& words, const Game& game, const Notated& notated) {
  const std::size_t start = words.position();
  if (words.peek().kind != Word::Kind::name) words.failExpecting("sweep.wantedName");
  std::string name = words.take().spelling;
  if (words.accept("[")) {
    name += '[' + std::to_string(words.literal()) + ']';
    words.expect("]");
  }
  const bool isList = words.peekPast(1).spelling == "lists";
  const std::vector<Swept> known = isList ? listsOf(game, notated) : numbersOf(game, notated);
  const auto found = std::ranges::find(known, name, &Swept::name);
  if (found == known.end()) {
    words.fail(words.since(start), isList ? "sweep.unknownList" : "sweep.unknownNumber");
    return {};
  }
  Swept swept = *found;
  if (!words.accept("=") && !words.accept("==")) words.expect("in");
  if (words.accept("lists")) {
    const Bounds& bounds = game.facts.inputs[swept.input].bounds;
    words.expect("(");
    swept.lengths = readRange(words, {swept.lengthInput ? 0 : bounds.count.low,
                                      std::min(kLongestList, bounds.count.high)});
    words.expect(",");
  }
  const Range allowed = allowedFor(game, swept.input);
  // The sum of a list is its row.
  const Int share = isList ? kFarthest / kLongestList : kFarthest;
  swept.range = readRange(words, {std::max(allowed.low, -share), std::min(allowed.high, share)});
  if (isList) words.expect(")");
  return swept;
}

/// Steps to the next list in dictionary order, among rising ones if asked. False after the last.
bool advance(std::vector<Int>& numbers, std::span<const Range> ranges, bool rises) {
  for (Int place = std::ssize(numbers) - 1; place >= 0; --place) {
    if (numbers[place] == ranges[place].high) continue;
    ++numbers[place];
    for (Int later = place + 1; later < std::ssize(numbers); ++later)
      numbers[later] = rises ? numbers[place] : ranges[later].low;
    return true;
  }
  return false;
}

}  // namespace

Sweepable sweepableIn(const Game& game, const Notated& notated) {
  constexpr std::size_t kMostNamed = 8;
  const std::vector<Swept> numbers = numbersOf(game, notated);
  Sweepable result;
  if (const std::vector<Swept> lists = listsOf(game, notated); !lists.empty()) {
    const Swept& list = lists.front();
    const Int shortest = std::max<Int>(list.lengths->low, 1);
    const Int least = std::clamp<Int>(list.range.low == 0 ? 0 : 1, list.range.low, list.range.high);
    result.lists =
        list.name + " in lists(" +
        written({shortest, std::clamp<Int>(4, shortest, std::max(shortest, list.lengths->high))}) +
        ", " + written({least, std::min(least + (list.ignoresOrder ? 5 : 3), list.range.high)}) +
        ')';
    // Its own items say little of a game whose state is the list.
    if (!notated.rules->lists.empty()) result.preset = result.lists;
  }
  const auto isLone = [&](const Swept& number) {
    return notated.namesEachNumber() || notated.problem.inputs[number.input].size() == 1;
  };
  for (const Swept& number : numbers) {
    if (result.names.size() < kMostNamed) result.names.push_back(number.name);
  }
  if (numbers.empty() || !result.preset.empty()) return result;
  const std::size_t count = numbers.size() > 1 && isLone(numbers[0]) == isLone(numbers[1]) ? 2 : 1;
  for (const Swept& number : std::span(numbers).first(count)) {
    const Int last =
        std::min(number.range.high, number.range.low / 10 * 10 + (count == 1 ? 200 : 30));
    result.preset += (result.preset.empty() ? "" : ", ") + number.name + " in " +
                     written({number.range.low, last});
  }
  const Inputs inputs = game.facts.inputs;
  result.preferred =
      std::none_of(inputs.begin(), inputs.end(), [](const Input& one) { return one.isList(); });
  return result;
}

Result<std::vector<Swept>> readRanges(const Game& game, const Notated& notated, std::string text) {
  if (notated.problem.size() > kLongestInput) {
    return Message{"sweep.longInput", {{"most", kLongestInput}}};
  }
  text = normalise(std::move(text));
  std::replace(text.begin(), text.end(), '\n', ' ');
  std::optional<Message> error;
  Words words(text, text, error);
  std::vector<Swept> swept;
  do {
    swept.push_back(readSwept(words, game, notated));
  } while (words.accept(","));
  words.expectEnd();
  if (error) return *error;
  const bool isPair =
      swept.size() == 2 && swept[0].name != swept[1].name && !swept[0].lengths && !swept[1].lengths;
  if (swept.size() > 1 && !isPair) return Message{"sweep.oneOrTwo"};
  return swept;
}

Result<std::vector<std::vector<Int>>> everyChoice(const std::vector<Swept>& swept) {
  const Swept& first = swept.front();
  const Range lengths = first.lengths.value_or(Range{std::ssize(swept), std::ssize(swept)});
  std::vector<std::vector<Int>> all;
  for (Int length = lengths.low; length <= lengths.high; ++length) {
    std::vector<Range> ranges;
    std::vector<Int> numbers;
    for (Int place = 0; place < length; ++place)
      numbers.push_back(ranges.emplace_back(swept[first.lengths ? 0 : place].range).low);
    do {
      if (std::ssize(all) == kMostSamples)
        return Message{"sweep.tooManyCells", {{"most", kMostSamples}}};
      all.push_back(numbers);
    } while (advance(numbers, ranges, first.ignoresOrder));
  }
  std::ranges::stable_sort(all, {}, [](const std::vector<Int>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), Int{0});
  });
  return all;
}

}  // namespace gamedp::pattern
