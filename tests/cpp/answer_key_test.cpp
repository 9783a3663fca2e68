// An answer is true or is an error: formulas, shared tables, and what a pack must hold.

#include "core/check/answer_key.h"

#include <algorithm>
#include <set>

#include "core/check/pack.h"
#include "core/text/judges_file.h"
#include "rules/case_solver.h"
#include "rules/notation/parser.h"
#include "support.h"

namespace gamedp {
namespace {

/// The output, and then the error.
std::string answered(const Judge& judge, const std::string& input) {
  const Judgement judgement = judgeFile(judge, input);
  return judgement.output + told(judgement.error);
}

Judge takingUpToFive(const std::string& more) {
  return typedJudge(
      "input n in 1..1e12\nstate h\nstart (n)\nmove (h-k) for k in 1..min(5, h)\ncases until "
      "end\n" +
      more);
}

TEST(Formula, ARefutedOneAnswersNothing) {
  const Judge judge = takingUpToFive("formula h % 4");
  // This has too many moves to be checked against the formula, but not too many for a table.
  EXPECT_EQ(answered(judge, "900006"), "Second\n");
  const std::string refuted =
      "rules.refuted state=h = 4 claimed=0 value=1 token=h % 4 why=rules.formulaMissesWin";
  EXPECT_EQ(answered(judge, "6000000006"), refuted + " inCase=1 @6:9");
  const Pack pack = makePack(judge, 1, false);
  EXPECT_TRUE(told(pack.error).starts_with(refuted)) << told(pack.error);
  EXPECT_TRUE(pack.files.empty());
}

TEST(Formula, ItIsTriedOnCasesLikeTheLargeOne) {
  EXPECT_TRUE(
      answered(takingUpToFive("formula h > 3000 ? 1 : h % 6"), "6e9").starts_with("rules.refuted"));
  // Only a table with this very step shows the fault.
  const Judge judge = typedJudge(
      "input n, m\nstate h\nstart (n)\nmove (h-m) if m <= h\nformula m == 777 ? 1 : h / m % 2");
  EXPECT_EQ(answered(judge, "7e12 778"), "First\n");
  EXPECT_TRUE(answered(judge, "7e12 777").starts_with("rules.refuted"));
}

TEST(Formula, ItSaysNothingWhereItsConditionFails) {
  const Judge judge = takingUpToFive("formula h % 6 if h >= 0");
  EXPECT_EQ(answered(judge, "6e11 -1 600000000001"), "Second\nSecond\nFirst\n");
  EXPECT_EQ(
      judgeFile(takingUpToFive("formula n % 6 at start if n < 1e9"), "6e11").error.value().code,
      "budget.tooDeep");
}

TEST(Formula, TheLibrarysAreRightFarPastTheJudgesLimits) {
  EXPECT_EQ(answered(judgeNamed("hdu2516"), "4807526976 4807526977 7540113804746346429 0"),
            "Second win\nFirst win\nSecond win\n");
  EXPECT_EQ(answered(judgeNamed("poj2348"), "9000000000 11 8000000000 5000000000 0 0"),
            "Stan wins\nOllie wins\n");
  EXPECT_EQ(
      answered(judgeNamed("hdu1848"), "1600 1 1 0 0 0"),
      answered(
          typedJudge(
              "input n\nstate h\nstart (n)\nanswer value > 0 ? \"Fibo\" : \"Nacci\"\n"
              "move (h-k) for k in [1,2,3,5,8,13,21,34,55,89,144,233,377,610,987,1597] if k <= h"),
          "1600"));
}

TEST(Packs, ACaseWithNoAnswerIsAnError) {
  const std::string rules = "input n in 1..40\nstate h\nstart (n)\ncases until end\n";
  EXPECT_EQ(told(makePack(typedJudge(rules + "move (h-1) gain 9 % (h-23) if h"), 1, false).error),
            "rules.divisionByZero token=9 % (h-23) inState=h = 23 inCase=23 packCase=23 @5:17");
  EXPECT_EQ(makePack(takingUpToFive(""), 1, false).error.value().code, "budget.tooDeep");
  EXPECT_EQ(told(makePack(takingUpToFive("tests n in 1..5000"), 1, false).error), "");
  EXPECT_EQ(told(makePack(typedJudge(rules + "promise n > 50"), 1, false).error), "pack.noCases");
}

TEST(Packs, NoCaseReadsAsTheEndOfItsFile) {
  const Judge judge = typedJudge("input n in 0..9, m in 0..9\nstate h\nstart (n)\ncases until 0 0");
  const Pack pack = makePack(judge, 1, false);
  ASSERT_EQ(told(pack.error), "");
  const std::vector<Problem> cases = makeKey(judge, pack.files.at(0).input).cases;
  std::set<std::vector<std::vector<Int>>> distinct;
  for (const Problem& problem : cases) distinct.insert(problem.inputs);
  EXPECT_EQ(distinct.size(), 99U);
}

AnswerKey keyOfPack(const Judge& judge) {
  return makeKey(judge, writeInput(judge, packCases(judge, 1, false)));
}

Int countCases(const AnswerKey& key, const std::string& answer,
               const std::function<bool(const Problem&)>& test) {
  Int count = 0;
  for (std::size_t index = 0; index < key.cases.size(); ++index) {
    count += key.answers[index] == answer && test(key.cases[index]) ? 1 : 0;
  }
  return count;
}

TEST(Packs, RareOutcomesAreThereAtEverySize) {
  const auto isAbove = [](Int least) {
    return [least](const Problem& problem) { return problem.numbers().front() > least; };
  };
  EXPECT_GE(countCases(keyOfPack(judgeNamed("hdu2516")), "Second win", isAbove(1e9)), 2);
  // These rules name none of their lost heaps, the last of which is 1222.
  const Judge splits = typedJudge(
      "input n in 1..1500\nstate h\nstart (n)\nmove (k) + (h-k) for k in 1..(h-1)/2\ncases counted "
      "in 1..100");
  EXPECT_EQ(countCases(keyOfPack(splits), "Second", isAbove(1000)), 1);
  const auto hasLargeUnequalHeaps = [](const Problem& problem) {
    const std::set<Int> heaps(problem.inputs[1].begin(), problem.inputs[1].end());
    return heaps.size() >= 3 && heaps.size() == problem.inputs[1].size() &&
           *heaps.rbegin() > 100'000'000;
  };
  EXPECT_GE(countCases(keyOfPack(judgeNamed("cses1730")), "second", hasLargeUnequalHeaps), 2);
}

TEST(Packs, SomeLongListsHaveEveryCellWorthAMemosMark) {
  const Judge judge = judgeNamed("leetcode1406");
  std::set<Int> marks;
  for (const Problem& problem : packCases(judge, 1, false)) {
    if (!Range{40, 100}.contains(problem.size())) continue;
    const auto solution = *judge.game.solve(problem, ignoreProgress);
    std::multiset<Int> values;
    for (const Cell cell : cellsOf(solution->table())) values.insert(solution->table().value(cell));
    for (const Int mark : {0, -1}) {
      if (static_cast<Int>(values.count(mark)) >= problem.size()) marks.insert(mark);
    }
  }
  EXPECT_EQ(marks, (std::set<Int>{-1, 0}));
}

rules::CaseSolver solverOf(const std::string& text, rules::CaseSolver::Wanted wanted) {
  return {*rules::parse(text), {}, wanted, nullptr};
}

TEST(Files, ATableThatHasStoppedHelpingIsDropped) {
  auto solver = solverOf("input n, m\nstate h, k\nstart (n, m)\nmove (h-1, k) gain k if h",
                         rules::CaseSolver::Wanted::answers);
  Int most = 0;
  for (Int step = 1; step <= 6; ++step) {
    const Result<rules::SolvedCase> solved = solver.solve({{600'001}, step}, ignoreProgress);
    ASSERT_EQ(solved->answer.value, step);
    most = std::max(most, solved->search->states().count());
  }
  EXPECT_EQ(most, 2 * 600'002);
}

TEST(Files, StoppingAtTheFirstWinChangesNoAnswer) {
  using Wanted = rules::CaseSolver::Wanted;
  Random random(5);
  Int saved = 0;
  for (int round = 0; round < 60; ++round) {
    const auto number = [&] { return std::to_string(random.within({1, 9})); };
    const std::string text = "input n, m\nstate a, b\nstart (n, m)\nmove (a-k, b) for k in " +
                             number() + "..a/" + number() + "\nmove (a, b-k) for k in [1, " +
                             number() + "] if k <= b\nmove (a-1, b/2) if a > " + number() +
                             (round % 2 == 0 ? "\nmisere" : "");
    auto hasty = solverOf(text, Wanted::answers);
    auto whole = solverOf(text, Wanted::wholeTable);
    for (int turn = 0; turn < 5; ++turn) {
      const Problem problem({random.within({0, 300})}, random.within({0, 20}));
      const Answer ours = hasty.solve(problem, ignoreProgress)->answer;
      const Answer theirs = whole.solve(problem, ignoreProgress)->answer;
      ASSERT_EQ(ours.value, theirs.value) << text << '\n' << problem;
      saved += theirs.effort - ours.effort;
    }
  }
  EXPECT_GT(saved, 0);
}

TEST(Files, AListMayHoldMoreThanAMillionNumbers) {
  std::string input = "1002 1002\n";
  for (int index = 0; index < 1002 * 1002; ++index) input += "1 ";
  EXPECT_EQ(
      answered(typedJudge("input n, m, a[n][m]\nstate h\nstart (0)\nanswer sum(a[n])"), input),
      "1002\n");
}

TEST(Files, ABrokenPromiseIsANoticeUnderAnEngineToo) {
  for (const char* row : {"[3,8,4]", "[3,9]"}) {
    EXPECT_EQ(codesOf(judgeFile(judgeNamed("leetcode877"), row).notices),
              Strings{"rules.brokenPromise"});
  }
}

TEST(Answers, ValueAndJoinGiveALetterForEveryHeap) {
  const std::string letters = "answer join([value(h) > 0 ? \"W\" : \"L\" for h in n..n+6])";
  EXPECT_EQ(answered(takingUpToFive(letters), "5"), "WLWWWWW\n");
  EXPECT_EQ(answered(takingUpToFive("formula h % 6\n" + letters), "6e11"), "LWWWWWL\n");
  const std::string sum = "input a[]\nstate h\nstart (x) for x in a\nmove (h-k) for k in 1..h\n";
  EXPECT_EQ(answered(typedJudge(sum + "answer join([value(x) for x in a], \", \")"), "0 4"),
            "-1, 1\n");
  EXPECT_EQ(answered(typedJudge(sum + "answer join([\"a\", \"{a}\"], \"+\")"), "3 4"), "a+3 4\n");
  const auto errorOf = [&](const std::string& line) {
    return told(rules::parse(sum + line).error());
  };
  EXPECT_EQ(errorOf("answer value(1, 2)"),
            "rules.wrongWidth found=2 wanted=1 token=value(1, 2) @5:8");
  EXPECT_EQ(errorOf("lose if value(h)"), "rules.onlyInAnswer token=value @5:9");
  EXPECT_EQ(answered(typedJudge(sum + R"(answer join(1 ? ["a", "b"] : ["c"]))"), "3 4"), "ab\n");
}

TEST(Answers, ATextThatIsNotUtf8IsNoticed) {
  const std::string start = "state h\nstart (0)\n# \uFFFD\n";
  EXPECT_EQ(codesOf((*rules::parse(start))->notices), Strings{});
  for (const char* line : {"answer \"\uFFFD!\"", "label \"\uFFFD\""}) {
    EXPECT_EQ(codesOf((*rules::parse(start + line))->notices), Strings{"rules.garbledText"});
  }
}

TEST(Pastes, OnlyWhatIsLaidOutAsAFileIsSplit) {
  const auto casesIn = [](const char* format, const std::string& text) {
    return asJudgesFile(judgeNamed(format), text).value_or(JudgesFile{}).cases;
  };
  EXPECT_EQ(casesIn("uva10891", "2\n6 1\n0"), 1);
  EXPECT_EQ(casesIn("uva10891", "2\n6 1\n1\n5"), 2);
  EXPECT_EQ(casesIn("lightoj1031", "Sample Input\n1\n\n2\n6 1\nSample Output\nCase 1: 7"), 1);
  EXPECT_EQ(casesIn("uva10891", "2 6 1 0"), 0);
  EXPECT_EQ(casesIn("uva10891", "1\n6\n1\n5"), 0);
  EXPECT_EQ(casesIn("leetcode1690", "[[4,1],[9,2,6]]"), 2);
  EXPECT_EQ(casesIn("leetcode1690", "4\n1\n9"), 0);
  EXPECT_EQ(casesIn("leetcode292", "Input: n = 8\nOutput: false\n\nInput: n = 9\nOutput: true"), 2);
  EXPECT_EQ(casesIn("cses1730", "2\n1 5"), 0);
}

}  // namespace
}  // namespace gamedp
