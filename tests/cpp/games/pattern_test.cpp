#include <set>

#include "core/text/number.h"
#include "rules/pattern/findings.h"
#include "rules/pattern/guess.h"
#include "rules/rules_game.h"
#include "support.h"

namespace gamedp::pattern {
namespace {

const std::string kTaking = "input s[], n\nstate h\nstart (n)\nmove (h-k) for k in s if k <= h\n";
const std::string kTwoHeaps =
    "input n, m\nstate a, b\nstart (n, m)\nmove (a-k, b) for k in 1..a\n"
    "move (a, b-k) for k in 1..b\n";
const std::string kWythoff = kTwoHeaps + "move (a-k, b-k) for k in 1..min(a, b)\n";
const std::string kHeap = "input n\nstate h\nstart (n)\n";

Problem problemOf(std::vector<std::vector<Int>> inputs) {
  Problem problem;
  problem.inputs = std::move(inputs);
  return problem;
}

Result<std::shared_ptr<Sweep>> sweepOf(const Game& game, const std::string& text,
                                       const Problem& problem, const std::string& ranges) {
  auto sweep = Sweep::make(std::make_shared<Game>(game), *notate(text, problem), ranges);
  while (sweep && !(*sweep)->isOver()) (*sweep)->solveNext(ignoreProgress);
  return sweep;
}

Result<std::shared_ptr<Sweep>> sweepOf(const std::string& text, const Problem& problem,
                                       const std::string& ranges) {
  return sweepOf(*rules::game(text), text, problem, ranges);
}

Trial guessOnTable(const Game& game, const std::string& text, const Problem& problem, Layer layer,
                   const std::string& guess) {
  const auto solution = *game.solve(problem, ignoreProgress);
  return testGuess(*notate(text, problem), *solution, layer, guess);
}

std::vector<bool> winsByTaking(const std::vector<Int>& amounts, Int count) {
  std::vector<bool> wins(count);
  for (Int heap = 0; heap < count; ++heap) {
    for (const Int amount : amounts) {
      if (amount <= heap && !wins[heap - amount]) wins[heap] = true;
    }
  }
  return wins;
}

/// The least period of the last half, and where it starts, by trying every length.
std::pair<Int, Int> plainPeriod(const std::vector<bool>& wins) {
  for (Int length = 1;; ++length) {
    Int start = std::ssize(wins) - length;
    while (start > 0 && wins[start - 1] == wins[start - 1 + length]) --start;
    if (start <= std::ssize(wins) / 2) return {length, start};
  }
}

TEST(Guess, TakesTheWordsThatPeopleHaveForWinsAndLosses) {
  const auto tried = [](const std::string& text, const std::string& guess) {
    return guessOnTable(*rules::game(text), text, problemOf({{9}}), Layer::outcome, guess);
  };
  const std::string text = kHeap + "move (h-k) for k in 1..min(2, h)\n";
  for (const char* guess :
       {"h % 3 ? W : L", "h % 3 == 0 ? false : True", "len([L for L in 1..h % 3 if L])"}) {
    const Trial trial = tried(text, guess);
    EXPECT_EQ(told(trial.error), "") << guess;
    EXPECT_TRUE(rules::game(trial.rules)) << guess;
  }
  EXPECT_EQ(tried(text, "true").failures.size(), 4U);
  EXPECT_EQ(tried(text, "true + x").error.value().place.value().column, 8);
  EXPECT_TRUE(tried("input n\nstate L\nstart (n)\nmove (0) if L\n", "L").failures.empty());
}

TEST(Sweep, TakesAnEqualsSignForIn) {
  const auto sweep = sweepOf(kWythoff, problemOf({{1}, {2}}), "n = 0..10, m=1..2");
  ASSERT_EQ(told(sweep.error()), "");
  EXPECT_EQ((*sweep)->shape().rows.count, 11);
}

const std::string kNimOfLists =
    "input n, a[n]\nstate sorted b[]\nstart (a)\n"
    "move (k ? with(b, i, k) : without(b, i)) for i in 1..len(b) for k in 0..b[i]-1\n";

Strings losingIn(const Sweep& sweep) {
  Strings names;
  for (const Cell cell : findPattern(sweep).losing) names.push_back(sweep.nameOf(cell));
  return names;
}

TEST(Sweep, RangesOverAllSmallListsBySize) {
  const Problem problem = problemOf({{2}, {5, 5}});
  const std::string ranges = "a in lists(1..3, 1..3)";
  const auto sorted = *sweepOf(kNimOfLists, problem, ranges);
  EXPECT_EQ(sorted->solved(), 3 + 6 + 10);
  EXPECT_EQ(losingIn(*sorted),
            (Strings{"a = [1, 1]", "a = [2, 2]", "a = [3, 3]", "a = [1, 2, 3]"}));
  EXPECT_TRUE(testGuess(*sorted, "xor(a)").failures.empty());
  EXPECT_FALSE(testGuess(*sorted, "n == 1 || a[1] != a[2]").failures.empty());

  // Order counts unless the list goes straight into a sorted state, or into a sum.
  const std::string moves = "move (h-k) for k in 1..h\n";
  for (const auto& [text, count] :
       {std::pair{"input n, a[n]\nstate h\nstart (x) for x in a\n" + moves, 19},
        {"input n, a[n]\nstate h\nstart (x + a[1]) for x in a\n" + moves, 39},
        {"input n, a[n]\nstate h\nstart (a[1])\n" + moves, 39},
        {"input n, a[n]\nstate sorted b[], h\nstart (a, a[1])\n", 39}}) {
    EXPECT_EQ((*sweepOf(text, problem, ranges))->solved(), count) << text;
  }
  for (const auto& [wrong, code] : {std::pair{"n in lists(1..2, 1..2)", "sweep.unknownList"},
                                    {"a in lists(1..30, 1..1000)", "sweep.tooManyCells"},
                                    {"a in lists(1..99, 1..1)", "read.outOfRange"},
                                    {"a in lists(1..2, 1..2), a[1] in 1..2", "sweep.oneOrTwo"}}) {
    EXPECT_EQ(sweepOf(kNimOfLists, problem, wrong).error().value().code, code);
  }
}

TEST(Sweep, GoesFromSmallToLargeAndKeepsItsCellsWhereItMustStop) {
  const auto sweep = *sweepOf(*rules::game(kWythoff, {.moves = 40}), kWythoff,
                              problemOf({{1}, {1}}), "n in 0..30, m in 0..30");
  EXPECT_FALSE(sweep->isWhole());
  EXPECT_TRUE(isPastBudget(sweep->whyBlank().value()));
  EXPECT_EQ(sweep->value({2, 1}), kLoss);
  EXPECT_FALSE(sweep->contains({0, 30}));
  EXPECT_FALSE(findPattern(*sweep).whole);
  EXPECT_FALSE(testGuess(*sweep, "n != m").whole);
}

TEST(Guess, ReadsOtherCellsAndIsKeptAsARecurrence) {
  const std::string text =
      "input n, k\nstate h\nstart (n)\nmove (h-x) for x in 1..h/k\nanswer grundy(n)\n";
  const auto tried = [&](const std::string& guess) {
    return guessOnTable(*rules::game(text), text, problemOf({{200}, {3}}), Layer::grundy, guess);
  };
  const Trial based = tried("h < k ? 0 : h % k == 0 ? h / k : grundy(h - h/k - 1)");
  EXPECT_EQ(
      based.rules,
      text + "let cell(h) = h < k ? 0 : h % k == 0 ? h / k : cell(h - h/k - 1)\nformula cell(h)\n");
  EXPECT_EQ(
      rules::game(based.rules)->answer(problemOf({{3'000'000'000}, {3}}), ignoreProgress)->text,
      "1000000000");

  // A wrong cell does not spoil those that read it.
  EXPECT_EQ(tried("h == 30 ? 0 : grundy(h)").failures.size(), 1);
  EXPECT_EQ(told(tried("grundy(h)").whyNotKept), "guess.noBase");
  EXPECT_EQ(told(tried("grundy(h + 500)").error), "guess.noCell");
  EXPECT_EQ(told(tried("grundy([h])").error).substr(0, 15), "guess.notAState");
  EXPECT_EQ(tried("value(h) + oops").error.value().place.value().column, 12);
}

TEST(Guess, ThatReadsListsOrOutcomesIsKeptWithTheirMeaning) {
  const Problem problem = problemOf({{3}, {2, 3, 4}});
  const Trial trial =
      guessOnTable(*rules::game(kNimOfLists), kNimOfLists, problem, Layer::outcome,
                   "len(b) >= 2 && b[1] == b[2] ? value(reversed(b[3..len(b)])) > 0 : xor(b)");
  EXPECT_EQ(trial.rules.substr(kNimOfLists.size()),
            "let cell(b) = len(b) >= 2 && b[1] == b[2] ? (cell(sorted(reversed(b[3..len(b)]))) ? 1 "
            ": -1) > 0 : xor(b)\nformula cell(b)\n");
}

TEST(Guess, MayHaveLinesAboveItAndACondition) {
  const std::string text = kHeap + "move (h-k) for k in 1..min(2, h)\n";
  const auto tried = [&](const std::string& guess) {
    return guessOnTable(*rules::game(text), text, problemOf({{9}}), Layer::outcome, guess);
  };
  const Trial trial = tried("let f(x) = x % 3\nf(h) if h > 4");
  EXPECT_EQ(trial.tested, 5);
  EXPECT_EQ(trial.rules, text + "let f(x) = x % 3\nformula f(h) if h > 4\n");
  EXPECT_EQ(tried("let f(x) = oops\nf(h)").error.value().place.value().column, 12);
  EXPECT_EQ(tried("let f(x) = x\noops").error.value().place.value().line, 2);
}

TEST(Pattern, AProvedPeriodIsThatOfAFarLongerTable) {
  Random random(15);
  Int proofs = 0;
  for (int round = 0; round < 60; ++round) {
    const std::vector<Int> amounts = random.numbers(random.within({1, 4}), {1, 12});
    const Int last = random.within({5, 90});
    SCOPED_TRACE(join(amounts) + " up to " + std::to_string(last));
    const auto sweep =
        *sweepOf(kTaking, problemOf({amounts, {0}}), "n in 0.." + std::to_string(last));
    const Findings found = findPattern(*sweep);
    const std::vector<bool> wins = winsByTaking(amounts, 4000);
    EXPECT_EQ(found.losingCount, std::count(wins.begin(), wins.begin() + last + 1, false));
    const Rewrapped drawn(*sweep, found.wrap.value());
    for (Int heap = 0; heap <= last; ++heap) {
      ASSERT_EQ(drawn.value({heap / found.wrap->width, heap % found.wrap->width}),
                outcome(wins[heap]));
    }
    const auto [length, start] = plainPeriod(wins);
    const Int largest = *std::max_element(amounts.begin(), amounts.end());
    const bool proved = found.period && found.period->proved;
    EXPECT_TRUE(proved || last <= start + length + largest);
    if (!proved) continue;
    ++proofs;
    EXPECT_EQ(std::pair(found.period->length, found.period->start), std::pair(length, start));
    EXPECT_EQ(found.period->cells, last - start + 1);
    EXPECT_EQ(found.wrap->width % length, 0);
  }
  EXPECT_GT(proofs, 30);
}

TEST(Pattern, OnlyASubtractionGameIsProved) {
  const auto said = [](const std::string& moves) -> std::string {
    const auto period = findPattern(**sweepOf(kHeap + moves, {{1}}, "n in 0..60")).period;
    if (!period) return "none";
    return (period->proved ? "proved " : "seen ") + std::to_string(period->length);
  };
  const std::string upToThree = "move (h-k) for k in 1..min(3, h)\n";
  EXPECT_EQ(said(upToThree), "proved 4");
  EXPECT_EQ(said(upToThree + "misere"), "proved 4");
  EXPECT_EQ(said("win if h < 0\nmove (h-1)\nmove (h-2)"), "proved 3");
  EXPECT_EQ(said("move (h-1) gain 5 if h > 0"), "proved 2");
  // Each of these keeps to its period as far as the sweep goes, and most leave it later.
  EXPECT_EQ(said(upToThree + "move (h-4) if h >= 1000"), "seen 4");
  EXPECT_EQ(said(upToThree + "win if h == 1000"), "seen 4");
  EXPECT_EQ(said(upToThree + "move (0) if h % 1000 == 996"), "seen 4");
  EXPECT_EQ(said(upToThree + "move (0) if n > 1000 && h > 0"), "seen 4");
  EXPECT_EQ(said("let big = n > 1000\n" + upToThree + "move (h-4) if big && h > 4"), "seen 4");
  EXPECT_EQ(said("move (h-(1<<k)) for k in 0..9 if 1<<k <= h"), "seen 3");
  EXPECT_EQ(said("move (h-k*k) for k in 1..isqrt(h)"), "none");
}

TEST(Pattern, ATableShowsTheLayersOwnPeriod) {
  const std::string text =
      "input s[], a[]\nstate h\nstart (x) for x in a\nmove (h-k) for k in s if k <= h\n";
  for (const Game& game : {gameNamed("stones"), *rules::game(text)}) {
    const Problem problem({2, 4, 7}, 100);
    const auto solution = *game.solve(problem, ignoreProgress);
    const auto period = [&](Layer layer) {
      const Period found =
          findPattern(*notate(text, problem), solution->table(), layer).period.value();
      return std::tuple(found.length, found.start, found.proved);
    };
    const auto [length, start] = plainPeriod(winsByTaking({2, 4, 7}, 500));
    EXPECT_EQ(period(Layer::outcome), std::tuple(length, start, true));
    EXPECT_EQ(period(Layer::grundy), std::tuple(3, 8, true));
  }
}

TEST(Pattern, ASweepOfTwoHeapsListsTheLosingPairs) {
  std::set<std::pair<Int, Int>> losing;
  for (Int a = 0; a <= 14; ++a) {
    for (Int b = 0; b <= 11; ++b) {
      const auto isReached = [&](std::pair<Int, Int> to) {
        return to.first == a || to.second == b || a - to.first == b - to.second;
      };
      if (std::none_of(losing.begin(), losing.end(), isReached)) losing.emplace(a, b);
    }
  }
  const std::string ranges = "n in 0..14, m in 0..11";
  // A wrong formula must not stand in for the moves.
  for (const auto& sweep :
       {sweepOf(gameNamed("wythoff"), kWythoff, {{3, 3}}, ranges),
        sweepOf(kWythoff + "formula 1\ntable if 0\n", problemOf({{3}, {3}}), ranges)}) {
    const Findings found = findPattern(**sweep);
    std::set<std::pair<Int, Int>> listed;
    for (const Cell cell : found.losing) listed.emplace(cell.row, cell.column);
    EXPECT_EQ(listed, losing);
    EXPECT_EQ(found.cells, 15 * 12);
  }
}

TEST(Pattern, AGuessFailsInJustTheCellsWhereItIsWrong) {
  const Problem problem = problemOf({{9}, {7}});
  const std::string guess = "a + b > 0 && a % 4 != b % 4";
  const Trial trial =
      guessOnTable(*rules::game(kTwoHeaps), kTwoHeaps, problem, Layer::outcome, guess);
  std::vector<Cell> wrong;
  for (Int sum = 0; sum <= 16; ++sum) {
    for (Int a = std::max<Int>(0, sum - 7); a <= std::min<Int>(9, sum); ++a) {
      if (a != sum - a && a % 4 == (sum - a) % 4) wrong.push_back({a, sum - a});
    }
  }
  std::vector<Cell> failed;
  for (const Sample& failure : trial.failures) failed.push_back(failure.cell);
  EXPECT_EQ(failed, wrong);
  EXPECT_EQ(trial.tested, 80);
  EXPECT_EQ(trial.rules, "");
}

TEST(Pattern, AKeptGuessAnswersWhereNoTableReaches) {
  const Problem small = problemOf({{9}, {7}});
  const std::string text = kTwoHeaps + "formula a > 0 # wrong";
  const Trial ofStates = guessOnTable(*rules::game(text), text, small, Layer::outcome, "a ^ b");
  const Trial ofInputs = testGuess(**sweepOf(text, small, "n in 0..6, m in 0..6"), "n != m # Nim");
  EXPECT_EQ(ofStates.rules, kTwoHeaps + "formula a ^ b\n");
  EXPECT_EQ(ofInputs.rules, kTwoHeaps + "formula n != m at start\n");
  const Game kept = *rules::game(ofInputs.rules, {.moves = 1000});
  EXPECT_EQ(kept.answer(problemOf({{kMaxValue}, {kMaxValue}}), ignoreProgress)->value, kLoss);
}

TEST(Pattern, TheBlackboardsClosedFormHoldsAndParityAloneDoesNot) {
  const std::string text = "input a[]\nstate ones, steps\nstart (0, 0)\n";
  const std::string parity = "ones % 2 || steps % 2";
  const auto trialOf = [&](const Problem& problem, const std::string& guess) {
    return guessOnTable(gameNamed("alice-and-bob"), text, problem, Layer::outcome, guess);
  };
  const std::string closed = "steps == 0 || steps == 2 ? ones % 3 : " + parity;
  const Problem small{{1, 1, 1, 1, 1, 1, 1, 4}};
  EXPECT_EQ(trialOf(small, parity).failures.at(0).cell, (Cell{2, 0}));
  EXPECT_TRUE(trialOf(small, closed).failures.empty());
  EXPECT_TRUE(trialOf(small, closed).whole);
  const Trial ofCorner = trialOf({{1, 1, kMaxValue}}, closed);
  EXPECT_TRUE(ofCorner.failures.empty());
  EXPECT_FALSE(ofCorner.whole);
  EXPECT_GT(ofCorner.tested, kMostSamples / 2);
}

TEST(Pattern, ASweepCountsTheLinesThatItLeavesOut) {
  const std::string text =
      kHeap + "formula h\ntable if n < 9\nmove (0) if h > 0 && 1 / (h-3) < 9\n";
  const auto sweep = *sweepOf(text, problemOf({{1}}), "n in 1..4");
  EXPECT_EQ(sweep->whyBlank().value().place.value().line, 6);
}

TEST(Pattern, FaultsAreNamedWithTheirPlace) {
  const Problem problem = problemOf({{1, 2}, {9}});
  const auto ofRanges = [&](const std::string& ranges) {
    return sweepOf(kTaking, problem, ranges).error().value_or(Message{}).code;
  };
  EXPECT_EQ(ofRanges("n in 5..4"), "sweep.emptyRange");
  EXPECT_EQ(ofRanges("s[3] in 1..4"), "sweep.unknownNumber");
  EXPECT_EQ(ofRanges("n in 1..2, n in 1..2"), "sweep.oneOrTwo");
  EXPECT_EQ(ofRanges("n in 0..999, s[1] in 1..999"), "sweep.tooManyCells");
  EXPECT_EQ(ofRanges("n in 0..9223372036854775807"), "read.outOfRange");
  EXPECT_EQ(ofRanges(""), "rules.endsEarly");
  // Taking nothing can go on for ever, so that one cell is blank.
  const auto sweep = *sweepOf(kTaking, problem, "s[1] in 0..5");
  EXPECT_TRUE(sweep->whyBlank());
  EXPECT_EQ(findPattern(*sweep).cells, 5);

  const auto ofGuess = [&](const std::string& guess) {
    return testGuess(*sweep, guess).error.value();
  };
  EXPECT_EQ(ofGuess("h").code, "guess.ofInput");
  EXPECT_EQ(ofGuess("turn").code, "guess.noTurn");
  EXPECT_EQ(ofGuess("len([1 for x in 1..1000000000 if 0])").code, "guess.tooSlow");
  EXPECT_EQ(ofGuess("n + oops").place.value().column, 5);
  EXPECT_EQ(ofGuess("n\nmisere").code, "rules.unexpected");
  EXPECT_NE(told(ofGuess("n / (s[1] - 3)")).find("inState=s[1] = 3"), std::string::npos);
}

}  // namespace
}  // namespace gamedp::pattern
