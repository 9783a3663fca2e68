#include "core/check/pack.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/check/answer_key.h"
#include "core/check/hunt.h"

namespace gamedp {
namespace {

/// Cases of one kind, the most telling first.
using Family = std::vector<Problem>;

constexpr Int kMostCases = 1600;
constexpr Int kMostFiles = 60;

double magnitude(const Problem& problem) {
  double sum = 0;
  for (const std::vector<Int>& input : problem.inputs) {
    for (const Int number : input) sum += std::abs(static_cast<double>(number));
  }
  return sum;
}

/// A memo that takes 0 for "not computed" never finishes a long list of zeros.
Family zeroCases(const Draws& draws) {
  if (!draws.facts().scored()) return {};
  const auto zero = [](int, Int, Int, Range) { return Int{0}; };
  return {draws.filled(40, zero), draws.filled(kMaxCount, zero)};
}

/// Cases in which a lone number is one that the rules name, or next to it. The largest come first.
Family landmarkCases(const Draws& draws, Random& random) {
  const Facts& facts = draws.facts();
  std::vector<Int> landmarks = facts.landmarks;
  std::sort(landmarks.begin(), landmarks.end(), std::greater());
  landmarks.erase(std::unique(landmarks.begin(), landmarks.end()), landmarks.end());
  Family cases;
  for (const Int offset : {0, 1, -1}) {
    for (const Int landmark : landmarks) {
      for (std::size_t index = 0; index < facts.inputs.size(); ++index) {
        const bool isLone = !facts.inputs[index].isList() && !facts.inputs[index].isText() &&
                            !isLength(facts.inputs, index);
        if (!isLone || !draws.limits()[index].values.contains(landmark)) continue;
        std::optional<Problem> problem = draws.small(8, 128, random);
        if (!problem) continue;
        problem->inputs[index] = {landmark + offset};
        cases.push_back(*std::move(problem));
      }
    }
  }
  return cases;
}

/// From small cases with many ties to ones with any values. Few of them are long or large, so that
/// a right program in a slow language gets through the pack as it does through a judge's file.
Family randomCases(const Draws& draws, Random& random) {
  constexpr int kRounds = 48;
  constexpr Int kModestLength = 128;
  Family cases;
  const auto add = [&](std::optional<Problem> problem) {
    if (problem) cases.push_back(*std::move(problem));
  };
  add(draws.ofLength(kMaxCount, kAnySize, random));
  for (int round = 0; round < kRounds; ++round) {
    if (round % 2 == 0) add(draws.small(kModestLength, kAnySize, random));
    for (const Int size : {8, 32, 128}) add(draws.small(size, size, random));
  }
  return cases;
}

/// The first case of each family, then the second of each, and so on. A pack with little room thus
/// has some of every kind.
Family inTurn(std::vector<Family> families) {
  Family cases;
  for (std::size_t turn = 0; !families.empty(); ++turn) {
    std::erase_if(families, [&](const Family& family) { return family.size() <= turn; });
    for (Family& family : families) cases.push_back(std::move(family[turn]));
  }
  return cases;
}

std::vector<Family> huntedFamilies(const Game& game, const Draws& draws, Random& random) {
  Hunt hunt(game, draws, random);
  Family small;
  Family large;
  std::vector<Family> byLength;
  for (const Int length : {50, 12, 4, 25, 7, 3, 2, 5}) {
    // A shorter limit would make several of these lengths the same.
    if (length == 2 || length <= draws.fullLength()) byLength.push_back(hunt.everyOutcome(length));
  }
  for (Problem& problem : inTurn(std::move(byLength))) {
    large.push_back(hunt.grown(problem));
    small.push_back(std::move(problem));
  }
  Family longest = draws.fullLength() > 2 ? hunt.everyOutcome(kMaxCount) : Family{};
  // A length's parity may decide the game.
  if (longest.size() == 1) longest = inTurn({longest, hunt.everyOutcome(draws.fullLength() - 1)});
  for (Problem& problem : longest) problem = hunt.grown(std::move(problem));
  Family bases = longest;
  for (Problem& problem : inTurn({draws.flat(), game.facts.traps})) {
    if (draws.mend(problem) && problem.longest() >= draws.fullLength())
      bases.push_back(std::move(problem));
  }
  return {hunt.twins(bases), std::move(longest),  std::move(small),
          std::move(large),  hunt.highOutcomes(), hunt.borders(),
          hunt.rarities(),   hunt.levelLists(),   hunt.steepLists()};
}

Family casesOf(const Judge& judge, Int seed, bool overflow, bool hunts) {
  const Format& format = judge.format;
  const Facts& facts = judge.game.facts;
  const bool isOneFile = format.framing != Framing::single;
  const Int budget =
      std::min(format.cases ? format.cases->high : kMostCases, isOneFile ? kMostCases : kMostFiles);
  const Int repeats = isOneFile ? budget / 16 : 0;
  const Draws draws(facts, format.tests ? *format.tests : format.limits);
  Random random(seed);

  Family cases;
  const auto add = [&](const Draws& within, Family more) {
    for (Problem& problem : more) {
      const bool isWanted = std::ssize(cases) < budget - repeats && within.mend(problem);
      if (isWanted && std::find(cases.begin(), cases.end(), problem) == cases.end()) {
        cases.push_back(std::move(problem));
      }
    }
  };
  add(draws, draws.tiny(budget / (budget < kMostCases ? 4 : 2)));
  const Int tinyCount = std::ssize(cases);
  add(draws, facts.traps);
  if (overflow && format.overflowing) {
    const Draws wide(facts, *format.overflowing);
    add(wide, wide.flat());
    if (auto problem = wide.ofLength(kMaxCount, kAnySize, random)) add(wide, {*problem});
  }
  std::vector<Family> families{draws.flat(), randomCases(draws, random), zeroCases(draws),
                               landmarkCases(draws, random)};
  if (hunts) {
    for (Family& family : huntedFamilies(judge.game, draws, random)) {
      families.push_back(std::move(family));
    }
  }
  add(draws, inTurn(std::move(families)));

  std::stable_sort(cases.begin(), cases.begin() + tinyCount, isSmaller);
  std::stable_sort(cases.begin() + tinyCount, cases.end(), isSmaller);
  const Int repeated = std::min(repeats, tinyCount);
  for (Int index = 0; index < repeated; ++index) {
    Problem again = cases[index * tinyCount / repeated];
    cases.push_back(std::move(again));
  }
  return cases;
}

}  // namespace

bool isSmaller(const Problem& one, const Problem& another) {
  if (one.size() != another.size()) return one.size() < another.size();
  return magnitude(one) < magnitude(another);
}

std::vector<Problem> packCases(const Judge& judge, Int seed, bool overflow) {
  return casesOf(judge, seed, overflow, true);
}

std::vector<Problem> drawnCases(const Judge& judge, Int seed, bool overflow) {
  return casesOf(judge, seed, overflow, false);
}

Pack makePack(const Judge& judge, Int seed, bool overflow) {
  const Family cases = packCases(judge, seed, overflow);
  if (cases.empty()) return {.error = Message{"pack.noCases"}};
  const std::size_t perFile = judge.format.framing == Framing::single ? 1 : cases.size();
  Pack pack;
  std::string joined;
  for (std::size_t first = 0; first < cases.size(); first += perFile) {
    pack.files.push_back({writeInput(judge, std::span(cases).subspan(first, perFile))});
    joined += pack.files.back().input;
  }
  // The answers are those of the text, as it is read back.
  const AnswerKey key = makeKey(judge, std::move(joined));
  if (key.error) {
    Message error = *key.error;
    const Problem& failed = cases[std::min(key.answers.size(), cases.size() - 1)];
    error.arguments.emplace_back("packCase", previewCase(judge, failed));
    return {.error = std::move(error)};
  }
  // Files of one case each cannot be told apart once joined, if a case may hold no number.
  if (key.cases != cases) return {.error = Message{"pack.unreadable"}};
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const auto number = static_cast<Int>(index % perFile) + 1;
    pack.files[index / perFile].output += outputOf(judge.format, number, key.answers[index]);
  }
  return pack;
}

}  // namespace gamedp
