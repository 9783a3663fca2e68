#include "core/run/shrink.h"

#include "core/check/pack.h"
#include "core/judge/judge.h"
#include "support.h"

namespace gamedp {
namespace {

using Fails = std::function<bool(const Cases&)>;
using Numbers = std::vector<Int>;

/// Takes every simpler file that still fails, until none does.
Cases smallest(Judge judge, Cases cases, const Fails& fails) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (auto next = shrink(judge, cases, 0); next;) {
      const bool kept = fails(next->cases);
      if (kept) cases = next->cases;
      changed = changed || kept;
      next = shrink(judge, cases, kept ? next->stepIfKept : next->stepIfDropped);
    }
  }
  return cases;
}

Cases readBack(Judge judge, const Cases& cases) {
  CaseReader reader(judge, writeInput(judge, cases));
  Cases read;
  for (Problem problem; reader.next(problem);) read.push_back(problem);
  EXPECT_EQ(told(reader.error()), "");
  EXPECT_EQ(told(reader.notices()), Strings{});
  return read;
}

TEST(Shrink, OffersOnlyFilesThatTheJudgeAllows) {
  for (const std::string& id : formatIds()) {
    SCOPED_TRACE(id);
    const Judge judge = judgeNamed(id);
    CaseReader reader(judge, judge.format.sample);
    Cases sample;
    for (Problem problem; reader.next(problem);) sample.push_back(problem);
    Random random(1);
    int offered = 0;
    smallest(judge, sample, [&](const Cases& cases) {
      EXPECT_EQ(readBack(judge, cases), cases);
      return offered++ > 0 && random.within({0, 3}) == 0;
    });
    EXPECT_GT(offered, 1);
  }
}

TEST(Shrink, KeepsTwoCasesForAFaultThatNeedsThem) {
  const Judge judge = judgeNamed("uva10891");
  const auto shorterAfterLonger = [](const Cases& cases) {
    return std::adjacent_find(cases.begin(), cases.end(), [](const auto& one, const auto& next) {
             return one.size() > next.size();
           }) != cases.end();
  };
  EXPECT_EQ(smallest(judge, packCases(judge, 1, false), shorterAfterLonger),
            (Cases{Numbers{0, 0}, Numbers{0}}));
}

TEST(Shrink, FindsAThresholdAndKeepsAParity) {
  const auto oddAndLarge = [](const Cases& cases) {
    const Numbers& numbers = cases[0].numbers();
    return std::any_of(numbers.begin(), numbers.end(),
                       [](Int number) { return number > 300 && number % 2 == 1; });
  };
  EXPECT_EQ(smallest(judgeNamed("hdu4111"), {Numbers{8, 1000, 977, 5}}, oddAndLarge),
            Cases{Numbers{301}});
}

TEST(Shrink, CutsEveryListThatALengthMeasures) {
  Game game;
  const Length n{"n", {0}, [](const Problem& problem) { return problem.inputs[0][0]; }};
  game.facts.inputs = {numberInput("n", {1, 9}), listInput("a", {{1, 81}, {0, 99}}),
                       listInput("b", {{1, 9}, {0, 99}})};
  game.facts.inputs[1].open = game.facts.inputs[2].open = false;
  game.facts.inputs[1].lengths = {n, n};
  game.facts.inputs[2].lengths = {n};
  game.answer = [](const Problem& /*problem*/, const Progress& /*progress*/) { return Answer{}; };
  Format format;
  for (const Input& input : game.facts.inputs) format.limits.push_back(input.bounds);
  Problem problem;
  problem.inputs = {{3}, {1, 2, 3, 4, 5, 6, 7, 8, 9}, {10, 20, 30}};
  const auto holds = [](const Numbers& numbers, Int number) {
    return std::count(numbers.begin(), numbers.end(), number) > 0;
  };
  const Cases found = smallest({game, format}, {problem}, [&](const Cases& cases) {
    return holds(cases[0].inputs[1], 7) && holds(cases[0].inputs[2], 30);
  });
  EXPECT_EQ(found[0].inputs, (std::vector<Numbers>{{2}, {0, 0, 7, 0}, {0, 30}}));
}

TEST(Shrink, NeverEmptiesAList) {
  const Judge judge = typedJudge(
      "input a[]\nstate h\nstart (x) for x in a\nmove (h-1) if h > 0\nexample \"3 4\"\n");
  EXPECT_EQ(smallest(judge, {Numbers{3, 4}}, [](const Cases& /*cases*/) { return true; }),
            Cases{Numbers{0}});
}

TEST(Shrink, TakesNumbersAtTheEdgeOf64Bits) {
  const Judge judge = typedJudge(
      "input a[] in -9223372036854775807..9223372036854775807\nstate h\nstart (0)\nexample "
      "\"3\"\n");
  constexpr Int kMost = std::numeric_limits<Int>::max();
  const auto keepsThree = [](const Cases& cases) { return cases[0].numbers().size() == 3; };
  EXPECT_EQ(smallest(judge, {Numbers{kMost, -kMost, kMost}}, keepsThree),
            (Cases{Numbers{0, 0, 0}}));
}

TEST(Shrink, PartsHoldEveryCaseInOrder) {
  const Cases pack = packCases(judgeNamed("hdu4111"), 1, false);
  Cases joined;
  for (const Cases& part : cutIntoParts(pack)) {
    EXPECT_EQ(cutIntoParts(part).size(), part.size());
    joined.insert(joined.end(), part.begin(), part.end());
  }
  EXPECT_EQ(joined, pack);
}

TEST(Shrink, AnInputIsSlightByItsTables) {
  EXPECT_TRUE(isSlight(judgeNamed("uva10891"), {Numbers(40, 1'000'000)}));
  EXPECT_FALSE(isSlight(judgeNamed("uva10891"), {Numbers(40, 1), Numbers(40, 1)}));
  EXPECT_FALSE(isSlight(judgeNamed("atcoder-dp-k"), {Problem({1}, 100'000)}));
}

}  // namespace
}  // namespace gamedp
