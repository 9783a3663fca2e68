#include "core/check/hunt.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <utility>

#include "core/check/pack.h"

namespace gamedp {
namespace {

/// In moves tried, or numbers read: some tens of milliseconds.
constexpr Int kEffortOfASearch = 2'500'000;
/// What the smallest case costs in allocations.
constexpr Int kLeastEffort = 100;
/// Every period of a pattern divides this.
constexpr Int kPeriods = 12;

bool hasLongList(const Draws& draws) {
  return draws.fullLength() > 2;
}

/// Each number half way from one case to another of the same shape.
Problem midway(Problem one, const Problem& another) {
  for (std::size_t input = 0; input < one.inputs.size(); ++input) {
    std::vector<Int>& numbers = one.inputs[input];
    if (numbers.size() != another.inputs[input].size()) continue;
    std::transform(numbers.begin(), numbers.end(), another.inputs[input].begin(), numbers.begin(),
                   [](Int from, Int to) { return std::midpoint(from, to); });
  }
  return one;
}

}  // namespace

void Hunt::beginSearch() {
  effortLeft_ = isOutOfReach_ ? 0 : kEffortOfASearch;
}

std::optional<Int> Hunt::worthOf(const Problem& problem) {
  if (effortLeft_ <= 0) return std::nullopt;
  const Result<Answer> answer = answerer_(problem, ignoreProgress);
  if (!answer) {
    // Such a failure takes seconds. The pack's own largest cases will report it.
    isOutOfReach_ |= isPastBudget(*answer.error()) || answer.error()->code == "rules.refuted";
    effortLeft_ = 0;
    return std::nullopt;
  }
  // One case may pay for a table that makes all the next ones cheap.
  const Int moves = std::min(answer->effort, kEffortOfASearch / 3);
  effortLeft_ -= kLeastEffort + problem.size() + moves + std::ssize(answer->series);
  return answer->value;
}

std::optional<Int> Hunt::outcomeOf(const Problem& problem) {
  const std::optional<Int> worth = worthOf(problem);
  return worth ? std::optional(std::clamp<Int>(*worth, -1, 1)) : std::nullopt;
}

/// Large cases are nearly all won in most games, but small ones are often lost, and doubling tends
/// to keep the outcome: it shifts an xor, and keeps a ratio. Noise in the new low bit makes the
/// numbers look random.
Problem Hunt::grown(Problem problem) {
  constexpr int kPatience = 40;
  beginSearch();
  effortLeft_ /= 4;
  const std::optional<Int> outcome = outcomeOf(problem);
  const Inputs inputs = draws_.facts().inputs;
  for (int misses = 0; misses < kPatience && effortLeft_ > 0; ++misses) {
    Problem larger = problem;
    // Noise is tried first, then the same change to every number, then to those of one input.
    const Int offset = random_.within({-1, 1});
    const Int only =
        misses % 2 == 1 && misses > 8 ? random_.within({0, std::ssize(inputs) - 1}) : -1;
    for (Int index = 0; index < std::ssize(inputs); ++index) {
      if (isLength(inputs, index) || (only >= 0 && index != only)) continue;
      for (Int& number : larger.inputs[index]) {
        const Int doubled = 2 * number + (misses < 6 ? random_.within({0, 1}) : offset);
        if (draws_.limits()[index].values.contains(doubled)) number = doubled;
      }
    }
    if (!draws_.mend(larger) || !isSmaller(problem, larger)) continue;
    if (!outcome || outcomeOf(larger) != outcome) continue;
    problem = std::move(larger);
    misses = -1;
  }
  return problem;
}

std::vector<Problem> Hunt::everyOutcome(Int length) {
  // An xor is 0 less often than a score is.
  const int draws = draws_.facts().kind == Kind::grundy ? 300 : 100;
  beginSearch();
  std::map<Int, Problem> found;
  for (int draw = 0; draw < draws && effortLeft_ > 0; ++draw) {
    // The fewer values there are, the likelier is a rare outcome. A long list allows few draws.
    const Int size = Int{32} >> (length > 100 ? 3 - draw % 2 : 5 * draw / draws);
    std::optional<Problem> problem = draws_.ofLength(length, size, random_);
    const std::optional<Int> outcome = problem ? outcomeOf(*problem) : std::nullopt;
    if (outcome) found.try_emplace(*outcome, *std::move(problem));
    if (found.size() == (draws_.facts().scored() || draws_.facts().mayDraw ? 3 : 2)) break;
  }
  std::vector<Problem> cases;
  for (auto& [outcome, problem] : found) cases.push_back(std::move(problem));
  return cases;
}

std::vector<Problem> Hunt::twins(const std::vector<Problem>& longest) {
  constexpr int kTries = 4;
  const Inputs inputs = draws_.facts().boxed();
  const auto list = std::find_if(inputs.rbegin(), inputs.rend(),
                                 [](const Input& input) { return input.isList(); });
  if (!hasLongList(draws_) || list == inputs.rend()) return {};
  const std::size_t index = inputs.rend() - list - 1;
  beginSearch();
  for (const Problem& problem : longest) {
    const std::optional<Int> outcome = outcomeOf(problem);
    for (Int change = 1; outcome && change <= kTries && !problem.inputs[index].empty(); ++change) {
      Problem twin = problem;
      Int& last = twin.inputs[index].back();
      last += draws_.limits()[index].values.contains(last + change) ? change : -change;
      const Problem wanted = twin;
      if (!draws_.mend(twin) || twin != wanted) continue;
      if (outcomeOf(twin).value_or(*outcome) != outcome) return {problem, twin};
    }
  }
  return {};
}

std::vector<Problem> Hunt::highOutcomes() {
  constexpr int kMostDraws = 600;
  constexpr int kOfEach = 3;
  const Inputs inputs = draws_.facts().inputs;
  std::vector<Problem> cases;
  if (hasLongList(draws_)) return cases;
  // If the cases share a table, the largest makes it for all of them.
  beginSearch();
  for (const Problem& problem : draws_.flat()) worthOf(problem);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const auto [low, high] = draws_.limits()[index].values;
    std::map<Int, int> counts;
    beginSearch();
    for (int draw = 0; draw < kMostDraws && effortLeft_ > 0 && !isLength(inputs, index); ++draw) {
      // The other numbers are in turn of any size, small, and close to the high one.
      std::optional<Problem> problem = draws_.small(2, draw % 3 == 0 ? kAnySize : 16, random_);
      if (!problem || problem->inputs[index].empty()) continue;
      const Int number = random_.within({std::midpoint(high, low), high});
      for (std::size_t other = 0; other < inputs.size() && draw % 3 == 2; ++other) {
        if (isLength(inputs, other)) continue;
        for (Int& near : problem->inputs[other]) near = number + random_.within({-1, 1});
      }
      problem->inputs[index].back() = number;
      const std::optional<Int> outcome = draws_.mend(*problem) ? outcomeOf(*problem) : std::nullopt;
      if (outcome && counts[*outcome]++ < kOfEach) cases.push_back(*std::move(problem));
      if (counts[kWin] >= kOfEach && counts[kLoss] >= kOfEach) break;
    }
  }
  return cases;
}

std::vector<Problem> Hunt::borders() {
  std::vector<Problem> cases;
  beginSearch();
  for (Int size = Int{1} << 40; size > 16 && !hasLongList(draws_); size /= 2) {
    std::optional<Problem> one = draws_.small(2, size, random_);
    std::optional<Problem> another = draws_.small(2, size / 4, random_);
    const std::optional<Int> outcome = one ? outcomeOf(*one) : std::nullopt;
    if (!outcome || !another || outcomeOf(*another) == outcome) continue;
    for (Problem middle = midway(*one, *another);
         effortLeft_ > 0 && draws_.mend(middle) && middle != one && middle != another;
         middle = midway(*one, *another)) {
      (outcomeOf(middle) == outcome ? one : another) = middle;
    }
    if (effortLeft_ > 0) cases.insert(cases.end(), {*one, *another});
  }
  return cases;
}

std::vector<Problem> Hunt::rarities() {
  constexpr std::size_t kMostKept = 20;
  const Inputs inputs = draws_.facts().inputs;
  if (inputs.size() != 1 || inputs.front().isList()) return {};
  beginSearch();
  std::map<Int, std::vector<Problem>> found;
  const auto [low, high] = nearZero(draws_.limits().front().values, kEffortOfASearch);
  for (Int number = std::max(low, std::min<Int>(0, high)); number <= high && effortLeft_ > 0;
       ++number) {
    Problem problem({number});
    const std::optional<Int> outcome = draws_.mend(problem) ? outcomeOf(problem) : std::nullopt;
    if (outcome) found[*outcome].push_back(std::move(problem));
  }
  const auto rarest = std::min_element(found.begin(), found.end(), [](auto& one, auto& another) {
    return one.second.size() < another.second.size();
  });
  if (rarest == found.end()) return {};
  const std::vector<Problem>& all = rarest->second;
  return {all.rbegin(),
          all.rbegin() + static_cast<std::ptrdiff_t>(std::min(kMostKept, all.size()))};
}

std::vector<Problem> Hunt::levelLists() {
  // A search that remembers nothing cannot finish a list of this length.
  constexpr Int kLongEnough = 60;
  std::vector<Problem> cases;
  if (!draws_.facts().scored() || !hasLongList(draws_)) return cases;
  for (const Int mark : {0, -1}) {
    beginSearch();
    // From the last item back, as offsets into the five values that are nearest to 0.
    std::vector<Int> offsets;
    const auto listOf = [&](Int length) {
      return draws_.filled(length, [&](int, Int place, Int count, Range values) {
        const Range few = nearZero(values, 5);
        const Int fromEnd = std::min<Int>(count - 1 - place, std::ssize(offsets) - 1);
        return std::min(few.high, few.low + offsets[fromEnd]);
      });
    };
    const Int length = std::min(kLongEnough, draws_.fullLength());
    do {
      std::pair<Int, Int> best{kMaxValue, 2};
      for (const Int offset : {2, 1, 0, 3, 4}) {
        offsets.push_back(offset);
        const std::optional<Int> worth = worthOf(listOf(std::ssize(offsets)));
        if (worth && std::abs(*worth - mark) < best.first) best = {std::abs(*worth - mark), offset};
        offsets.pop_back();
        if (best.first == 0) break;
      }
      offsets.push_back(best.second);
    } while (std::ssize(offsets) < length && effortLeft_ > 0);
    cases.push_back(listOf(length));
  }
  return cases;
}

/// One pattern up to `split` and another from there on.
Problem Hunt::patterned(Int length, Pattern head, Int split, Pattern tail) const {
  return draws_.filled(length, [&](int list, Int place, Int, Range values) {
    const Pattern& pattern = place < split ? head : tail;
    const unsigned opposite = pattern.bits >> pattern.period & list % 2U;
    return (pattern.bits >> place % pattern.period & 1) != opposite ? values.high : values.low;
  });
}

std::vector<Problem> Hunt::steepLists() {
  if (!draws_.facts().scored() || !hasLongList(draws_)) return {};
  const Inputs inputs = draws_.facts().inputs;
  const auto isList = [](const Input& input) { return input.isList(); };
  const bool hasTwoLists = std::count_if(inputs.begin(), inputs.end(), isList) > 1;
  std::vector<Pattern> patterns;
  for (const int period : {2, 3, 4, 6}) {
    const unsigned choices = 1U << (period + (hasTwoLists ? 1 : 0));
    for (unsigned bits = 0; bits < choices; ++bits) patterns.push_back({period, bits});
  }
  // A short list that ends as the longest one does shows which pattern is steepest.
  const Int full = draws_.fullLength();
  const Int shortLength = std::min(full, 4 * kPeriods + full % kPeriods);
  beginSearch();
  std::map<Int, Pattern> byWorth;
  for (const Pattern pattern : patterns) {
    const std::optional<Int> worth = worthOf(patterned(shortLength, {}, 0, pattern));
    if (worth) byWorth.try_emplace(*worth, pattern);
  }
  if (byWorth.empty()) return {};
  const Pattern highest = byWorth.rbegin()->second;
  const Pattern lowest = byWorth.begin()->second;
  std::vector<Problem> cases{patterned(full, {}, 0, lowest), patterned(full, {}, 0, highest),
                             patterned(shortLength, {}, 0, lowest)};
  if (std::optional<Problem> list = lowestShortList()) cases.push_back(*std::move(list));
  if (draws_.facts().format.words.empty()) return cases;
  for (Problem& swing : swings(patterns, shortLength, highest)) cases.push_back(std::move(swing));
  return cases;
}

/// In some games no period keeps Alice behind, but the start of a list can.
std::optional<Problem> Hunt::lowestShortList() {
  constexpr int kLongest = 8;
  beginSearch();
  std::map<Int, Problem> byWorth;
  for (int length = 2; length <= kLongest; ++length) {
    for (unsigned bits = 0; bits < 1U << length && effortLeft_ > 0; ++bits) {
      Problem problem = patterned(length, {}, 0, {length, bits});
      const std::optional<Int> worth = draws_.mend(problem) ? worthOf(problem) : std::nullopt;
      if (worth) byWorth.try_emplace(*worth, std::move(problem));
    }
  }
  return byWorth.empty() ? std::nullopt : std::optional(byWorth.begin()->second);
}

/// Two lists in which Bob builds a great lead and Alice then wins it back, or nearly does.
std::vector<Problem> Hunt::swings(const std::vector<Pattern>& patterns, Int shortLength,
                                  Pattern tail) {
  beginSearch();
  std::map<Int, Pattern> heads;
  for (const Pattern head : patterns) {
    if (outcomeOf(patterned(shortLength, head, kPeriods, tail)) != kWin) continue;
    const std::optional<Int> worth = worthOf(patterned(shortLength, head, 3 * kPeriods, tail));
    if (worth && *worth < 0) heads.try_emplace(*worth, head);
  }
  if (heads.empty()) return {};
  beginSearch();
  const Int full = draws_.fullLength();
  const auto splitAt = [&](Int periods) {
    return patterned(full, heads.begin()->second, periods * kPeriods, tail);
  };
  const Int last = lastThatHolds({0, full / kPeriods},
                                 [&](Int periods) { return outcomeOf(splitAt(periods)) == kWin; });
  return {splitAt(last), splitAt(last + 1)};
}

}  // namespace gamedp
