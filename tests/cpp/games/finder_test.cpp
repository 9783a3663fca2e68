#include "rules/finder/finder.h"

#include "typed_games.h"

namespace gamedp::finder {
namespace {

const std::string kOneHeap = "input n in 0..1e9\nstate h\nstart (n)\n";

Found foundFor(const std::string& text, const std::string& box = "") {
  const Game game = typed(text);
  const Problem problem = box.empty() ? game.facts.examples.front() : problemIn(game, box);
  return findFormula(*pattern::notate(text, problem), !box.empty(), ignoreProgress);
}

std::string linesFor(const std::string& text, const std::string& box = "") {
  return foundFor(text, box).formula.value().lines;
}

std::string linesForSweep(const std::string& text, const std::string& box,
                          const std::string& ranges) {
  const auto game = std::make_shared<Game>(typed(text));
  const auto sweep =
      *pattern::Sweep::make(game, *pattern::notate(text, problemIn(*game, box)), ranges);
  while (!sweep->isOver()) sweep->solveNext(ignoreProgress);
  return findFormula(*sweep, ignoreProgress).formula.value().lines;
}

TEST(Finder, EveryOperationMeansInTheNotationWhatItMeansInTheSearch) {
  const std::vector<Term> names{nameTerm("x"), nameTerm("y")};
  for (int index = 0; index <= static_cast<int>(Op::either); ++index) {
    const auto op = static_cast<Op>(index);
    const Term sum{Op::add, {columnTerm(0), numberTerm(1)}};
    Term term{op, {sum}};
    if (op >= Op::add) term.operands.push_back({Op::subtract, {columnTerm(1), numberTerm(1)}});
    if (op >= Op::both) term.operands = {{Op::less, term.operands}, {Op::isSquare, {sum}}};
    Speller speller(Language::notation, "");
    const std::string answer = "answer " + speller.spell(substituted(term, names));
    std::string text = "input x, y\nstate h\nstart (0)\ncases until end\n";
    for (const std::string& helper : speller.helpers()) text += helper;
    std::string input;
    std::string output;
    for (Int x = -1; x < 40; ++x) {
      for (const Int y : {2, 3, 9, 14}) {
        input += std::to_string(x) + ' ' + std::to_string(y) + '\n';
        output += std::to_string(valueOf(term, std::vector{x, y})) + '\n';
      }
    }
    EXPECT_EQ(judged(text + answer, input), output) << answer;
  }
}

TEST(Finder, PrefersWhatAPersonWouldWrite) {
  const auto taking = [](const std::string& amounts) {
    return linesFor(kOneHeap + "move (h-k) for k in " + amounts + " if k <= h\n");
  };
  EXPECT_EQ(taking("[1, 2]"), "formula h % 3 != 0\n");
  EXPECT_EQ(taking("[1, 2, 3]"), "formula h % 4 != 0\n");
  EXPECT_EQ(taking("[1, 3, 4]"), "formula h % 7 != 0 && h % 7 != 2\n");
  // The smallest heaps break its period.
  EXPECT_EQ(taking("[2, 4, 7]"), "formula h <= 3 ? h > 1 : h % 3 != 0\n");
}

TEST(Finder, SaysWhichMovesAFormulaIsFor) {
  const std::string text = "input s[], n\nstate h\nstart (n)\nmove (h-k) for k in s if k <= h\n";
  EXPECT_EQ(linesFor(text, "[1, 2] 20"), "formula h % 3 != 0 if s == [1, 2]\n");
}

TEST(Finder, IgnoresTheFormulaThatTheRulesHaveAndAvoidsTheirNames) {
  const Found found = foundFor(
      kOneHeap + "let isPowerOfTwo = 0\nmove (h-k) for k in 1..h/2\nformula h\ntable if 0\n");
  EXPECT_EQ(found.formula.value().lines,
            "let isPowerOfTwo2(x) = popcount(x) == 1\nformula !isPowerOfTwo2(h + 1)\n");
  EXPECT_EQ(judged(found.formula->rules, "536870911"), "Second\n[rules.formulaAlone]");
}

TEST(Finder, FindsMarginsAndGrundyValues) {
  EXPECT_EQ(linesFor(kOneHeap + "move (h-1) gain 2 if h\n"), "formula h % 2 == 0 ? 0 : 2\n");
  EXPECT_EQ(linesFor(kOneHeap + "move (h-k) for k in 1..min(h, 4)\nanswer grundy(n)\n"),
            "formula h % 5\n");
}

TEST(Finder, ASweepGetsAFormulaInWhatIsSwept) {
  const std::string text = "input n, m\nstate h\nstart (n)\nmove (h-k) for k in 1..min(m, h)\n";
  EXPECT_EQ(linesForSweep(text, "9 4", "n in 0..60"), "formula n % 5 != 0 at start if m == 4\n");
  EXPECT_EQ(linesForSweep(text, "9 4", "n in 0..30, m in 1..9"),
            "formula n % (m + 1) != 0 at start\n");
}

TEST(Finder, ASweepMayBeOverTheMembersOfAGroup) {
  const std::string text =
      "input m, (u, v)[m]\nstate h\nstart (u[1] + v[1])\nmove (h-k) for k in 1..min(h, 2)\n";
  EXPECT_EQ(linesForSweep(text, "1\n3 4", "u[1] in 0..30, v[1] in 0..30"),
            "formula (u[1] + v[1]) % 3 != 0 at start if m == 1 && len(u) == 1 && len(v) == 1\n");
}

TEST(Finder, KeepsNothingThatFailsOnTheLargerTables) {
  // Every small table says h % 3.
  const Found found =
      foundFor(kOneHeap + "move (h-k) for k in 1..min(2, h)\nmove (0) if h == 399\n");
  EXPECT_FALSE(found.formula) << found.formula->lines;
  EXPECT_GT(found.terms, 0);
}

}  // namespace
}  // namespace gamedp::finder
