// Words, groups and graphs in the input: read, written, drawn and shrunk.

#include <set>

#include "core/check/diagnosis.h"
#include "core/check/pack.h"
#include "core/run/shrink.h"
#include "core/study/practice.h"
#include "typed_games.h"

namespace gamedp {
namespace {

/// A game that only tells what it has read.
Game echoing(const std::string& input, const std::string& answer) {
  return typed("input " + input + "\nstate h\nstart (0)\ncases until end\nanswer \"" + answer +
               '"');
}

std::string errorIn(const Game& game, const std::string& file) {
  return told(judgeFile({game, game.facts.format}, file).error);
}

TEST(WordInputs, AreReadAsPeopleWriteThem) {
  const Game signs = echoing("s[1..60] of \"+-\"", "<{s}>");
  EXPECT_EQ(judged(signs, "\uFEFF++-\r\n\"-+\"\r\n'+'  ＋－\r\n"), "<++->\n<-+>\n<+>\n<+->\n");
  EXPECT_EQ(judged(signs,
                   "Example 1:\n\nInput: currentState = \"++++\"\nOutput: true\nExample 2:\nInput: "
                   "currentState = \"+\"\nOutput: false"),
            "<++++>\n<+>\n[read.heading]");
  EXPECT_EQ(judged(signs, "[\"+\", \"-\"]\n\"\""), "<+->\n<>\n[judge.pastCount]");
  EXPECT_EQ(errorIn(signs, "++\n+x+"), "read.notALetter name=s letters=+- token=x @2:2");

  const Game word = echoing("n, s[n] in 'a'..'z', k", "{s} {k}");
  EXPECT_EQ(judged(word, "5\ninput\n1\n3 a b c 2"), "input 1\nabc 2\n");
  EXPECT_EQ(judged(word, "2 aB 3"), "aB 3\n[judge.pastLetters]");
  EXPECT_EQ(errorIn(word, "3 ab 1"), "read.wordLength name=s count=2 wanted=3 token=ab @1:3");
  EXPECT_EQ(errorIn(word, "3"), "judge.wordMissing case=1 name=s");
}

TEST(WordInputs, TheirLettersAreNoCommentsBracketsOrNumbers) {
  EXPECT_EQ(judged(echoing("n, m, g[n][m] of \".#\"", "{g}"),
                   "Sample Input\n2 2\n#.\n##\n1 1\n#\nSample Output\n1"),
            "#. ##\n#\n[read.heading][judge.notInput]");
  EXPECT_EQ(judged(echoing("s[] of \"()\", a[]", "{s} {a}"), "(( [1,2]\n)\n3 4"),
            "(( 1 2\n) 3 4\n");
  EXPECT_EQ(judged("input s[] of \"01\"\nstate h\nstart (0)\ncases until 0\nanswer s", "007"),
            "read.notALetter");
  EXPECT_EQ(
      judged("input s[] of \"01\"\nstate h\nstart (0)\ncases until 0\nanswer s", "001\n00\n0"),
      "001\n00\n");
}

TEST(GroupInputs, RepeatSoManyTimesOrUpToTheirClosing) {
  const Game game =
      echoing("n, (k, to[k])[n], (m, p[m])[until 0]", "{k}|{join(to, \"/\")}|{join(p, \"/\")}");
  EXPECT_EQ(judged(game, "3\n2 1 2\n0\n1 1\n1 0\n2 0 2\n0\n1 0 0"), "2 0 1|1 2//1|0/0 2\n0||\n");
  EXPECT_EQ(errorIn(game, "1 0\n1 0"), "read.unclosedGroup name=m closing=0 @2:1");
  EXPECT_EQ(errorIn(game, "1 -1"), "judge.badLength name=to most=5000000");
  EXPECT_EQ(signatureOf(game.facts.inputs), "n, (k, to[k])[n], (m, p[m])[until 0]");
  EXPECT_EQ(
      judged(echoing("n, (l in 1..9, r in l..9, c of \"LR\")[n]", "{l} {r} {c}"), "2 1 2 L 5 4 R"),
      "1 5 2 4 LR\n[rules.pastLimit]");
}

TEST(WordInputs, TestsMayKeepToFewerLetters) {
  const Game game = echoing("s[1..9] in 'a'..'z'\ntests s in 'a'..'c'", "{s}");
  EXPECT_EQ(
      makePack({game, game.facts.format}, 1, false).files.at(0).input.find_first_not_of("abc\n"),
      std::string::npos);
}

TEST(GroupInputs, RowsMayBringTheirOwnLengths) {
  const Game rows = echoing("g[][]", "{[len(r) for r in g]}|{g}");
  EXPECT_EQ(judged(rows, "graph = [[2,500],[],[0]]\n[]\n[ [1] , [ ] ]"),
            "2 0 1|2 500  0\n|\n1 0|1 \n");
  EXPECT_EQ(errorIn(rows, "[[1],[2]"), "read.unclosedList name=g closing= @1:1");
  EXPECT_EQ(errorIn(rows, "1 2"), "read.wantedRows name=g @1:1");
  EXPECT_EQ(errorIn(rows, "[1,2]"), "read.wantedRows name=g @1:2");
  EXPECT_EQ(judged(echoing("g[][] of \".#\"", "{g}"), "[\"#.\",\"..\"]\n[[\"#\",\".\"],[\".\"]]"),
            "#. ..\n#. .\n");
  EXPECT_EQ(judged(echoing("n, w[n][1..3] in 'a'..'z'", "{w}"), "2 ab c 1 abcd"),
            "ab c\nabcd\n[judge.pastCount]");
}

TEST(GraphInputs, ABreachOfTheirKindIsANotice) {
  const auto noticeOf = [](const std::string& input, const std::string& file) {
    return judged(echoing(input, ""), file).substr(1);
  };
  EXPECT_EQ(noticeOf("n, m, e[m][2] as dag on 1..n", "3 3  1 2  1 2  3 1"), "");
  EXPECT_EQ(noticeOf("n, m, e[m][2] as dag on 1..n", "3 2  1 2  2 1"), "[rules.notADag]");
  EXPECT_EQ(noticeOf("n, m, e[m][2] as graph on 1..n", "3 1  1 4"), "[rules.pastLimit]");
  EXPECT_EQ(noticeOf("n, e[n-1][3] as tree on 1..n", "3  1 2 99  2 1 5"), "[rules.notATree]");
  EXPECT_EQ(noticeOf("n, m, (u, v, c of \"ab\")[m] as dag on 1..n", "3 2  3 1 a  1 3 b"),
            "[rules.notADag]");
  EXPECT_EQ(noticeOf("n, m, (e[2] as dag on 1..n, c of \"ab\")[m]", "2 2  1 2 a  1 2 b"), "");
  EXPECT_EQ(noticeOf("g[][] as graph on 0..len(g)-1", "[[1],[]]"), "[rules.oneWayEdge]");
}

class DrawnInputs : public testing::TestWithParam<const char*> {
 protected:
  const Game game = echoing(GetParam(), "0");
  const Judge judge{game, game.facts.format};
};

INSTANTIATE_TEST_SUITE_P(
    Each, DrawnInputs,
    testing::Values(
        "s[1..60] of \"+-\"", "n in 1..20, s[n] in 'a'..'z'",
        "n in 1..9, m in 1..n, g[n][m] of \".#\"", "n in 1..9, w[n][1..5] of \"ab\"",
        "g[1..9][0..4] in -5..5", "g[][] of \"xo\"", "n in 1..9, (l in 1..50, r in l..50)[n]",
        "n in 1..20, (k in 0..n, to[k] as dag on 0..n-1)[n], (m in 0..5, p[m] in 0..n-1)[until 0]",
        "n in 2..40, m in 1..n*(n-1)/2, e[m][2] as dag on 1..n",
        "n, m, e[m][2] as digraph on 0..n-1", "n in 2..40, e[n-1][3] in 1..1000 as tree on 1..n",
        "n in 2..30, e[][2] as graph on 1..n", "g[3..20][1..19] as graph on 0..len(g)-1",
        "n in 2..30, m in 1..99, (u, v, c in 'a'..'z')[m] as dag on 1..n",
        "n in 2..30, (e[2] as tree on 1..n, w in 1..9)[n-1]"));

TEST_P(DrawnInputs, APackKeepsToThem) {
  const Pack pack = makePack(judge, 1, false);
  ASSERT_EQ(told(pack.error), "");
  const PackFile& file = pack.files.at(0);
  EXPECT_EQ(judged(game, file.input), file.output);
  EXPECT_GT(std::ranges::count(file.output, '\n'), 100);
  EXPECT_EQ(told(audit(judge, file.input, true).breaches), Strings{});
}

TEST_P(DrawnInputs, ExamplesAndQuestionsDoToo) {
  const Reading generated = generate(game.facts, generatorPreset(game.facts));
  ASSERT_EQ(told(generated.error), "");
  EXPECT_EQ(problemIn(game, writeBox(game, generated.problem)), generated.problem);
  for (const Problem& problem :
       {game.facts.examples.front(), makeQuestion(game, 3).value().problem}) {
    EXPECT_EQ(judged(game, writeBox(game, problem)), "0\n") << writeBox(game, problem);
  }
}

TEST_P(DrawnInputs, ShrinkingKeepsToThemAndEndsSmall) {
  const std::vector<Problem> drawn = drawnCases(judge, 2, false);
  Cases cases{*std::ranges::max_element(drawn, isSmaller)};
  // The program at fault fails on anything but the very least.
  for (Int step = 0; const std::optional<Shrunk> next = shrink(judge, cases, step);) {
    ASSERT_EQ(judged(game, writeInput(judge, next->cases)), "0\n")
        << writeInput(judge, next->cases);
    const bool fails = next->cases.front().size() > 7;
    if (fails) cases = next->cases;
    step = fails ? 0 : next->stepIfDropped;
  }
  EXPECT_LE(cases.front().size(), 16) << writeInput(judge, cases);
}

TEST(GraphInputs, PacksHaveSimpleGraphsOfManyShapes) {
  const Game game = echoing("n in 2..60, m in 1..200, e[m][2] as dag on 1..n", "");
  Int most = 0;
  bool goesDown = false;
  for (const Problem& problem : drawnCases({game, game.facts.format}, 1, false)) {
    std::set<std::pair<Int, Int>> edges;
    for (const std::span<const Int> edge : rowsOf(problem, game.facts.inputs, 2)) {
      ASSERT_TRUE(edge[0] != edge[1] && edges.insert(std::minmax(edge[0], edge[1])).second);
      goesDown |= edge[0] > edge[1];
    }
    most = std::max(most, std::ssize(edges));
  }
  EXPECT_EQ(most, 200);
  EXPECT_TRUE(goesDown);
}

}  // namespace
}  // namespace gamedp
