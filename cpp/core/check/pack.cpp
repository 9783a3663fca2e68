#include "core/check/pack.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/judge/judge.h"
#include "core/study/practice.h"

namespace gamedp {
namespace {

using Cases = std::vector<Problem>;

constexpr Int kMostCases = 1600;
constexpr Int kMostFiles = 60;
/// With 100 numbers of this size, twice any sum still fits 32 bits.
constexpr Range kModestValues{-10'000'000, 10'000'000};
constexpr Range kIntValues{-std::numeric_limits<std::int32_t>::max(),
                           std::numeric_limits<std::int32_t>::max()};

/// The `size` numbers of a range that are nearest to 0.
Range nearZero(Range range, Int size) {
  const Int low = std::max(range.low, -size / 2);
  return {low, std::min(range.high, low + size - 1)};
}

/// Every list of the shortest counts, over as many values as the budget allows.
Cases tinyCases(const Recipe& limits, Int budget) {
  const Int longest = std::min<Int>(limits.count.high, budget >= 500 ? 4 : 3);
  const auto total = [&](Int size) {
    double lists = 0;
    for (Int count = limits.count.low; count <= longest; ++count) lists += std::pow(size, count);
    return static_cast<Int>(lists);
  };
  const Int size = lastThatHolds({2, budget}, [&](Int tried) { return total(tried) <= budget; });
  const Range values = nearZero(limits.values, size);
  Cases cases{{}};
  for (std::size_t next = 0; std::ssize(cases[next].numbers) < longest; ++next) {
    for (Int value = values.low; value <= values.high; ++value) {
      cases.push_back(cases[next]);
      cases.back().numbers.push_back(value);
      // Cycles through the smallest parameters, if there is a choice.
      cases.back().parameter =
          std::min<Int>(limits.parameter.high, limits.parameter.low + std::ssize(cases) % 7);
    }
  }
  std::erase_if(cases,
                [&](const Problem& tiny) { return std::ssize(tiny.numbers) < limits.count.low; });
  return cases;
}

/// Lists of nothing but the lowest or the highest value, and the largest random one.
Cases extremeCases(const Recipe& limits, Random& random) {
  Cases cases;
  for (const Int wanted : {Int{1}, Int{2}, Int{5}, limits.count.high}) {
    const Int count = std::clamp(wanted, limits.count.low, limits.count.high);
    for (const Int value : {limits.values.low, limits.values.high}) {
      cases.push_back({std::vector<Int>(count, value), limits.parameter.high});
    }
  }
  cases.push_back({random.numbers(limits.count.high, limits.values), limits.parameter.high});
  return cases;
}

/// A random case, from small ones with many ties (level 0) to any that the limits allow (level 3).
Problem randomCase(Recipe recipe, int level, Random& random) {
  if (level < 3) {
    const Int size = Int{8} << (2 * level);
    recipe.count.high = std::min(recipe.count.high, size);
    recipe.values = nearZero(recipe.values, size);
    recipe.parameter = nearZero(recipe.parameter, 4 * size);
  }
  return drawProblem(recipe, random);
}

bool fits(const Recipe& limits, const Problem& problem) {
  return limits.count.contains(std::ssize(problem.numbers)) &&
         limits.parameter.contains(problem.parameter) &&
         std::all_of(problem.numbers.begin(), problem.numbers.end(),
                     [&](Int number) { return limits.values.contains(number); });
}

/// Adds the cases that are valid once tidied and not there already.
void addValid(const Format& format, const Recipe& limits, Cases more, Cases& cases) {
  for (Problem& problem : more) {
    if (format.tidy != nullptr) format.tidy(problem);
    if (fits(limits, problem) && std::find(cases.begin(), cases.end(), problem) == cases.end()) {
      cases.push_back(std::move(problem));
    }
  }
}

double magnitude(const Problem& problem) {
  auto sum = static_cast<double>(problem.parameter);
  for (const Int number : problem.numbers) sum += std::abs(static_cast<double>(number));
  return sum;
}

}  // namespace

bool isSmaller(const Problem& one, const Problem& another) {
  if (one.numbers.size() != another.numbers.size())
    return one.numbers.size() < another.numbers.size();
  return magnitude(one) < magnitude(another);
}

std::vector<Problem> packCases(Judge judge, Int seed, bool overflow) {
  const Format& format = judge.format;
  const bool oneFile = format.framing != Framing::single;
  const Int budget =
      std::min(format.limits.cases.value_or(kMostCases), oneFile ? kMostCases : kMostFiles);
  const Recipe limits{format.limits.count, format.limits.values.value_or(kModestValues),
                      format.limits.parameter};
  Random random(seed);

  Cases cases;
  addValid(format, limits, tinyCases(limits, budget / 2), cases);
  const Int tinyCount = std::ssize(cases);
  addValid(format, limits, judge.game.facts.traps, cases);
  addValid(format, limits, extremeCases(limits, random), cases);
  if (overflow && !format.limits.values) {
    const Recipe wide{limits.count, kIntValues, limits.parameter};
    addValid(format, wide, extremeCases(wide, random), cases);
  }
  const Int repeats = oneFile ? std::min(tinyCount, budget / 16) : 0;
  const Int randomCount = std::min<Int>(200, budget - repeats - std::ssize(cases));
  for (int index = 0; index < randomCount; ++index) {
    addValid(format, limits, {randomCase(limits, index % 4, random)}, cases);
  }
  std::stable_sort(cases.begin(), cases.begin() + tinyCount, isSmaller);
  std::stable_sort(cases.begin() + tinyCount, cases.end(), isSmaller);
  for (Int index = 0; index < repeats; ++index) {
    Problem again = cases[index * tinyCount / repeats];
    cases.push_back(std::move(again));
  }
  return cases;
}

std::vector<PackFile> makePack(Judge judge, Int seed, bool overflow) {
  const Cases cases = packCases(judge, seed, overflow);
  const std::size_t perFile = judge.format.framing == Framing::single ? 1 : cases.size();
  std::vector<PackFile> files;
  for (std::size_t first = 0; first < cases.size(); first += perFile) {
    const std::string input = writeInput(judge.format, std::span(cases).subspan(first, perFile));
    files.push_back({input, judgeFile(judge, input).output});
  }
  return files;
}

}  // namespace gamedp
