#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "core/check/diagnosis.h"
#include "core/judge/judge.h"
#include "core/random.h"
#include "core/study/line.h"
#include "core/text/number.h"
#include "core/text/read_problem.h"
#include "engines/stones/period.h"
#include "support.h"

namespace gamedp::stones_test {
namespace {

const Game& game() {
  return gameNamed("stones");
}

std::unique_ptr<Solution> solve(const Problem& problem) {
  return *game().solve(problem, ignoreProgress);
}

/// Plays the rules from a heap, with the amounts as they were typed.
struct Search {
  std::vector<Int> amounts;
  std::map<Int, Int> known;

  Int grundy(Int heap) {
    if (known.contains(heap)) return known[heap];
    std::set<Int> reached;
    for (const Int amount : amounts) {
      if (amount <= heap) reached.insert(grundy(heap - amount));
    }
    Int missing = 0;
    while (reached.contains(missing)) ++missing;
    return known[heap] = missing;
  }
};

/// The least period of the second half of a long list, and how far back it holds.
stones::Period periodByTrial(const std::vector<Int>& values) {
  for (Int length = 1;; ++length) {
    Int start = std::ssize(values) - length;
    while (start > 0 && values[start - 1] == values[start - 1 + length]) --start;
    if (start < std::ssize(values) / 2) return {length, start};
  }
}

TEST(Stones, BothLayersAndTheSeriesMatchASearch) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Problem problem{random.numbers(random.within({1, 6}), {1, 15}), random.within({0, 150})};
    Search search{problem.numbers()};
    const auto solution = solve(problem);
    const Answer answer = *game().answer(problem, ignoreProgress);
    ASSERT_EQ(answer.value, outcome(search.grundy(problem.parameter()) != 0)) << problem;
    ASSERT_EQ(std::ssize(answer.series), problem.parameter());
    const Int width = solution->table().shape().rows.stride;
    for (Int heap = 0; heap <= problem.parameter(); ++heap) {
      const Cell cell{heap / width, heap % width};
      const bool wins = search.grundy(heap) != 0;
      ASSERT_EQ(solution->table().value(cell, Layer::grundy), search.grundy(heap)) << problem;
      ASSERT_EQ(solution->valueAt(cell), outcome(wins)) << problem << cell;
      ASSERT_TRUE(heap == 0 || answer.series[heap - 1] == wins) << problem << cell;
    }
  }
}

TEST(Stones, ProvedPeriodsAreTheLeastAndSetTheWidth) {
  for (unsigned subset = 1; subset < 1U << 8; ++subset) {
    Search search;
    for (Int amount = 1; amount <= 8; ++amount) {
      if ((subset >> (amount - 1) & 1) != 0) search.amounts.push_back(amount);
    }
    SCOPED_TRACE(join(search.amounts));
    std::vector<Int> grundy;
    std::vector<Int> outcomes;
    for (Int heap = 0; heap < 400; ++heap) {
      grundy.push_back(search.grundy(heap));
      outcomes.push_back(outcome(grundy.back() != 0));
    }
    const stones::Survey survey = stones::survey(search.amounts, 0);
    ASSERT_TRUE(survey.grundyPeriod == periodByTrial(grundy));
    ASSERT_TRUE(survey.outcomePeriod == periodByTrial(outcomes));
    const Int width = solve({search.amounts, 400})->table().shape().rows.stride;
    ASSERT_EQ(width % periodByTrial(grundy).length, 0);
  }
}

TEST(Stones, ARepeatShorterThanTheLargestAmountProvesNothing) {
  // Below 50, these amounts look as if they had period 2.
  stones::Values grundy;
  stones::extendGrundy(std::vector<Int>{1, 50}, 50, grundy);
  EXPECT_FALSE(stones::provePeriod(grundy, 50));
  EXPECT_EQ(told(solve({{1, 50}, 20})->table().shape().note), "stones.period period=51 start=0");
}

TEST(Stones, TheNoteSaysWhatIsProved) {
  const auto note = [](const Problem& problem) {
    return told(solve(problem)->table().shape().note);
  };
  EXPECT_EQ(note({{1, 3, 4}, 2}), "stones.period period=7 start=0");
  EXPECT_EQ(note({{2, 4, 7}, 100}),
            "stones.twoPeriods period=3 start=4 grundyPeriod=3 grundyStart=8");
  EXPECT_EQ(note({{1'000'000}, 5}), "stones.period period=2000000 start=0");
  EXPECT_EQ(note({Random(2).numbers(100, {1, 1'000'000}), 5}), "stones.noPeriod last=199999");
}

TEST(Stones, NotesNameTheHeapAndItsEarliestTwin) {
  EXPECT_EQ(told(solve({{1, 3, 4}, 40})->notes({39})),
            (Strings{"stones.heap heap=39 grundy=2", "stones.repeats period=7 earliest=4"}));
}

TEST(Stones, TheLargestGameFollowsTheRuleForConsecutiveAmounts) {
  Problem problem{std::vector<Int>(100), 1'000'000};
  std::iota(problem.numbers().begin(), problem.numbers().end(), 1);
  const Answer answer = *game().answer(problem, ignoreProgress);
  for (Int heap = 1; heap <= problem.parameter(); ++heap) {
    ASSERT_EQ(answer.series[heap - 1], heap % 101 != 0) << heap;
  }
  const auto solution = solve(problem);
  EXPECT_EQ(solution->table().value(*solution->cellOf({999'999}), Layer::grundy), 999'999 % 101);
  EXPECT_EQ(optimalLine(*solution, solution->start()).moves.size(), 1 + 2 * (1'000'000U / 101));
}

TEST(Stones, OnlyAListedAmountThatFitsIsAMove) {
  const auto solution = solve({{4, 2, 9, 2}, 5});
  EXPECT_EQ(solution->options({5}).size(), 2U);
  for (const Move move : {Move{0, 3}, {0, 9}, {0, 0}, {0, -2}, {1, 2}, {0, 2, 2}, {0, 2, 0, 2}}) {
    Position position{5};
    EXPECT_EQ(solution->play(position, move), std::nullopt) << move;
    EXPECT_EQ(position, Position{5});
  }
}

TEST(Stones, InputPastTheLimitsIsRefused) {
  const auto refusal = [](const std::string& amounts, const char* heap) {
    return readProblem(game(), amounts, heap).error.value_or(Message{}).code;
  };
  EXPECT_EQ(refusal("1 1000000", "1000000"), "");
  EXPECT_EQ(refusal("1", "0"), "");
  EXPECT_EQ(refusal("1", "1000000000001"), "read.field");
  EXPECT_EQ(refusal("1", "-1"), "read.field");
  EXPECT_EQ(refusal("0", "5"), "read.outOfRange");
  EXPECT_EQ(refusal(join(std::vector<Int>(101, 1)), "5"), "read.tooMany");
}

TEST(Stones, TheJudgesOrderTheirHeadersDifferently) {
  EXPECT_EQ(judgeFile(judgeNamed("atcoder-dp-k"), "2 4\n2 3\n").output, "First\n");
  EXPECT_EQ(judgeFile(judgeNamed("atcoder-dp-k"), "2 5\n2 3\n").output, "Second\n");
  EXPECT_EQ(judgeFile(judgeNamed("cses1729"), "10 3\n1 3 4\n").output, "WLWWWWLWLW\n");
}

TEST(Stones, AnAuditHoldsEachJudgeToItsPromisesAboutTheAmounts) {
  const auto isUntidy = [](const char* id, const char* input) {
    return hasCode(audit(judgeNamed(id), input).breaches, "audit.untidy");
  };
  EXPECT_FALSE(isUntidy("cses1729", "5 2\n3 2\n"));
  EXPECT_TRUE(isUntidy("cses1729", "5 2\n2 2\n"));
  EXPECT_TRUE(isUntidy("cses1729", "5 2\n2 6\n"));
  EXPECT_TRUE(isUntidy("atcoder-dp-k", "2 5\n3 2\n"));
}

}  // namespace
}  // namespace gamedp::stones_test
