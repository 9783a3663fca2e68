#include <algorithm>
#include <map>

#include "core/judge/judge.h"
#include "core/random.h"
#include "core/study/match.h"
#include "core/study/tiles.h"
#include "core/text/read_problem.h"
#include "engines/wythoff/closed_form.h"
#include "support.h"

namespace gamedp::wythoff_test {
namespace {

const Game& game() {
  return gameNamed("wythoff");
}

std::unique_ptr<Solution> solve(Int first, Int second) {
  return *game().solve({{first, second}}, ignoreProgress);
}

Int answer(Int first, Int second) {
  return game().answer({{first, second}}, ignoreProgress)->value;
}

/// Plays the rules on two heaps.
struct Search {
  std::map<std::pair<Int, Int>, bool> known;

  bool wins(Int first, Int second) {
    if (known.contains({first, second})) return known[{first, second}];
    return known[{first, second}] = winningMoves(first, second) > 0;
  }

  Int winningMoves(Int first, Int second) {
    Int count = 0;
    for (Int amount = 1; amount <= std::max(first, second); ++amount) {
      if (amount <= first && !wins(first - amount, second)) ++count;
      if (amount <= second && !wins(first, second - amount)) ++count;
      if (amount <= std::min(first, second) && !wins(first - amount, second - amount)) ++count;
    }
    return count;
  }
};

/// The winning moves among the options, which must be legal and must count every move once.
Int winningOptions(const Solution& solution, Int first, Int second) {
  Int all = 0;
  Int winning = 0;
  for (const Option& option : solution.options({first, second})) {
    Position position{first, second};
    EXPECT_TRUE(solution.play(position, option.move)) << option.move;
    EXPECT_EQ(solution.cellOf(position), option.to);
    all += option.count;
    if (solution.worth(option) == kWin) winning += option.count;
  }
  EXPECT_EQ(all, first + second + std::min(first, second));
  return winning;
}

TEST(Wythoff, TheTableTheAnswerAndTheMovesMatchASearch) {
  Search search;
  const auto filled = solve(30, 40);
  const auto closedForm = solve(kMaxValue, kMaxValue);
  for (const auto [first, second, sheet] : cellsOf(filled->table())) {
    SCOPED_TRACE(testing::PrintToString(Cell{first, second}));
    const Int expected = outcome(search.wins(first, second));
    ASSERT_EQ(answer(first, second), expected);
    for (const Solution* solution : {filled.get(), closedForm.get()}) {
      ASSERT_EQ(solution->valueAt(Cell{first, second}), expected);
      ASSERT_EQ(winningOptions(*solution, first, second), search.winningMoves(first, second));
    }
  }
}

TEST(Wythoff, TheLargestFilledTableEqualsTheClosedForm) {
  const auto filled = solve(2000, 2000);
  const auto closedForm = solve(2000, 2001);
  EXPECT_EQ(filled->table().shape().steps, 2001 * 2001);
  EXPECT_EQ(closedForm->table().shape().steps, 0);
  EXPECT_EQ(closedForm->table().shape().summary, Summary::none);
  EXPECT_EQ(told(closedForm->table().shape().note), "table.closedForm");
  const auto cells = [](const Solution& solution) {
    return makeTile(solution.table(), {{0, 0}, 2001, 2001}, 1, Layer::outcome, false).exact;
  };
  ASSERT_EQ(cells(*filled).size(), 2001U * 2001U);
  EXPECT_TRUE(cells(*filled) == cells(*closedForm));
}

TEST(Wythoff, TheRaysSurviveZoomingOut) {
  const Tile tile =
      makeTile(solve(2000, 2000)->table(), {{0, 0}, 2001, 2001}, 16, Layer::outcome, false);
  const auto shade = [&](Int row, Int column) {
    return tile.shades.at(row / 16 * tile.width + column / 16);
  };
  EXPECT_EQ(shade(987, 1597), kLoss);
  EXPECT_EQ(shade(1597, 987), kLoss);
  EXPECT_EQ(shade(1300, 1300), kWin);
}

TEST(Wythoff, EveryOtherPairOfFibonacciNumbersLoses) {
  bool loses = true;
  for (Int smaller = 1, larger = 2; larger <= kMaxValue; loses = !loses) {
    EXPECT_EQ(answer(smaller, larger), outcome(!loses)) << smaller;
    EXPECT_EQ(answer(larger, smaller), outcome(!loses)) << smaller;
    smaller = std::exchange(larger, smaller + larger);
  }
}

// Written as a sum of distinct, non-adjacent Fibonacci numbers, a losing pair's smaller heap ends
// in an even number of zeros, and the larger is the same digits with one more.
TEST(Wythoff, LargeLosingPairsMatchTheirFibonacciDigits) {
  Random random(1);
  const auto solution = solve(kMaxValue, kMaxValue);
  std::vector<Int> fibonacci{1, 2};
  while (fibonacci.size() < 57) fibonacci.push_back(fibonacci.back() + fibonacci.end()[-2]);
  for (int round = 0; round < 2000; ++round) {
    Int smaller = 0;
    Int larger = 0;
    for (Int digit = 2 * random.within({0, 27}); digit < 56; digit += random.within({2, 5})) {
      smaller += fibonacci[digit];
      larger += fibonacci[digit + 1];
    }
    ASSERT_EQ(answer(smaller, larger), kLoss) << smaller;
    ASSERT_EQ(answer(smaller - 1, larger - 1), kWin) << smaller;
    ASSERT_EQ(answer(smaller + 1, larger + 1), kWin) << smaller;
    ASSERT_EQ(wythoff::partnerOf(smaller), larger);
    ASSERT_EQ(wythoff::partnerOf(larger), smaller);
    ASSERT_EQ(winningOptions(*solution, larger, smaller), 0);
  }
}

TEST(Wythoff, DoublesFailWithinTheJudgesLimits) {
  const auto& mistakes = game().facts.mistakes;
  const auto doubles = std::find_if(mistakes.begin(), mistakes.end(), [](const Mistake& mistake) {
    return mistake.code == "wythoff.doubles";
  });
  ASSERT_NE(doubles, mistakes.end());
  EXPECT_EQ(answer(165'580'140, 267'914'295), kLoss);
  EXPECT_EQ(doubles->variants.front()({{165'580'140, 267'914'295}}).value, kWin);
  EXPECT_EQ(answer(433'494'437, 701'408'733), kWin);
  EXPECT_EQ(doubles->variants.front()({{433'494'437, 701'408'733}}).value, kLoss);
}

TEST(Wythoff, TheLineFromHugeHeapsIsShortAndPerfect) {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    const Range huge{kMaxValue / 2, kMaxValue};
    const auto solution = solve(random.within(huge), random.within(huge));
    const Line line = optimalLine(*solution, solution->start());
    ASSERT_LT(line.moves.size(), 100U);
    const Match match = replay(*solution, solution->start(), line.moves);
    EXPECT_EQ(match.position, (Position{0, 0}));
    for (const PlayedTurn& turn : match.turns) ASSERT_EQ(turn.cost, 0);
  }
}

TEST(Wythoff, AMoveTakesFromOneHeapOrEquallyFromBoth) {
  const auto solution = solve(3, 5);
  for (const Move move :
       {Move{0, 0, 0}, {0, 1, 2}, {0, 4, 0}, {0, 4, 4}, {0, -1, -1}, {1, 1, 0}, {0, 1, 0, 2}}) {
    Position position{3, 5};
    EXPECT_EQ(solution->play(position, move), std::nullopt) << move;
    EXPECT_EQ(position, (Position{3, 5}));
  }
}

TEST(Wythoff, NotesShowTheClosedFormWithTheCellsNumbers) {
  const auto solution = solve(10, 10);
  EXPECT_EQ(told(solution->closedForm({7, 4})),
            "wythoff.rule.onRay smaller=4 larger=7 difference=3 floor=4");
  EXPECT_EQ(told(solution->closedForm({4, 8})),
            "wythoff.rule.offRay smaller=4 larger=8 difference=4 floor=6");
}

TEST(Wythoff, InputIsExactlyTwoHeapsWithinTheLimit) {
  const auto refusal = [](const char* heaps) {
    return readProblem(game(), heaps, "").error.value_or(Message{}).code;
  };
  EXPECT_EQ(refusal("0 1000000000000"), "");
  EXPECT_EQ(refusal("0 1000000000001"), "read.outOfRange");
  EXPECT_EQ(refusal("-1 2"), "read.outOfRange");
  EXPECT_EQ(refusal("4"), "read.tooFew");
  EXPECT_EQ(refusal("4 7 1"), "read.tooMany");
}

TEST(Wythoff, TheJudgeReadsPairsUntilTheEnd) {
  EXPECT_EQ(judgeFile(judgeNamed("poj1067"), "2 1\n8 4\n4 7\n0 0\n").output, "0\n1\n0\n0\n");
  EXPECT_EQ(told(judgeFile(judgeNamed("poj1067"), "2 1\n8\n").error),
            "judge.cutShort case=2 missing=1");
}

}  // namespace
}  // namespace gamedp::wythoff_test
