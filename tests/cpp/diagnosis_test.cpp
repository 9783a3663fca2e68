// The verdict on a program's output, and the report on a setter's test file.

#include "core/check/diagnosis.h"

#include <algorithm>

#include "core/check/pack.h"
#include "core/judge/judge.h"
#include "support.h"

namespace gamedp {
namespace {

TEST(Diagnose, TheFirstAndTheSmallestWrongCaseAreShown) {
  const Diagnosis diagnosis =
      diagnose(judgeNamed("uva10891"), "1 4\n3 -5 -5 -5\n1 -2\n0", "4\n5\n2\n");
  EXPECT_EQ(told(diagnosis.headline), "check.wrong cases=3 wrong=2 answers=3 lines=3 unread=0");
  EXPECT_EQ(diagnosis.first.value().number, 2);
  const WrongCase smallest = diagnosis.smallest.value();
  EXPECT_EQ(smallest.number, 3);
  EXPECT_EQ((Strings{smallest.input, smallest.expected, smallest.got}), (Strings{"-2", "-2", "2"}));
  ASSERT_EQ(codesOf(diagnosis.suspects), Strings{"sum.absoluteValue"});
  EXPECT_EQ(diagnosis.suspects[0].input, "1\n-1\n0\n");
}

TEST(Diagnose, EveryModelThatMatchesIsListed) {
  EXPECT_EQ(codesOf(diagnose(judgeNamed("uva10891"), "2 5 3\n0", "2\n").suspects),
            (Strings{"sum.oneAtATime", "sum.neverTakesAll"}));
}

TEST(Diagnose, RightValuesBadlyPrintedFailWithNoWrongCase) {
  const Diagnosis diagnosis = diagnose(judgeNamed("bzoj3895"), "1\n1\n1\n", "Yes\n");
  EXPECT_FALSE(diagnosis.passed);
  EXPECT_EQ(diagnosis.headline.code, "check.presentation");
  EXPECT_FALSE(diagnosis.first);
}

TEST(Diagnose, AMistakeThatNoModelHasMatchesNone) {
  for (const char* format : {"uva10891", "lightoj1031", "hdu4111", "bzoj3895"}) {
    const Judge judge = judgeNamed(format);
    std::vector<Problem> cases = packCases(judge, 1, false);
    const std::string input = writeInput(judge, cases);
    // The program's loop stops one number early.
    for (Problem& problem : cases) {
      if (problem.numbers().size() > 1) problem.numbers().pop_back();
    }
    const Diagnosis diagnosis =
        diagnose(judge, input, judgeFile(judge, writeInput(judge, cases)).output);
    EXPECT_EQ(codesOf(diagnosis.suspects), Strings{}) << format;
    EXPECT_EQ(told(diagnosis.unexplained), "check.noSuspect") << format;
  }
}

TEST(Diagnose, ModelsAreNotRunPastTheJudgesLimits) {
  const Diagnosis diagnosis = diagnose(judgeNamed("bzoj3895"), "1\n1\n1e12\n", "YES\n");
  EXPECT_EQ(told(diagnosis.unexplained), "check.notModelled");
}

TEST(Diagnose, ABrokenInputIsAnErrorAndNoVerdict) {
  const Diagnosis diagnosis = diagnose(judgeNamed("uva10891"), "3\n1", "1\n");
  EXPECT_EQ(told(diagnosis.error), "judge.cutShort case=1 missing=2");
  EXPECT_FALSE(diagnosis.passed);
}

std::string headlineOf(const char* format, const std::string& input, const std::string& output) {
  return diagnose(judgeNamed(format), input, output).headline.code;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Diagnose, TheHeadlineSaysWhatKindOfFailureItIs) {
  std::string counting;
  for (int number = 0; number < 300; ++number) counting += std::to_string(number) + '\n';
  for (const auto& [output, code] : std::vector<std::pair<std::string, std::string>>{
           {"9\n-2\n4\n", "check.passed"},
           {"9\n2\n4\n", "check.wrong"},
           {" \n", "check.empty"},
           {"9\n", "check.stops"},
           {"8\n", "check.stopsWrong"},
           {"9\n4\n", "check.skips"},
           {"9 0\n0 2\n4 0\n", "check.unreadable"},
           {"Output: 9\n-2\n4\n", "check.unreadable"},
           {"9\n-2\n4.0\n", "check.presentation"},
           {"9-24", "check.presentation"},
           {"9\n1\n-2\n4\n", "check.surplus"},
           {"9\n-2\n4\n" + repeated("0\n", 500), "check.endless"},
           {counting, "check.otherInput"},
           {"7\n10\n", "check.samplesOutput"}}) {
    EXPECT_EQ(headlineOf("uva10891", "2 6 3\n1 -2\n1 4\n0", output), code) << output;
  }
}

TEST(Diagnose, OutputsOfSeparateRunsThatRanTogetherAreParted) {
  EXPECT_EQ(headlineOf("atcoder-dp-l", "2 8 2\n1 31\n", "631"), "check.passedTogether");
  EXPECT_EQ(headlineOf("usaco-game1", "2 8 2\n2 1 3\n", "8 23 1"), "check.passedTogether");
  EXPECT_EQ(headlineOf("cses1729", "2 1 1\n3 1 2\n", "WLLWW"), "check.passedTogether");
  EXPECT_EQ(headlineOf("atcoder-dp-l", "2 8 2\n1 31\n", "632"), "check.unparted");
  EXPECT_EQ(diagnose(judgeNamed("cses1729"), "2 1 1\n3 1 2\n", "WLLWL").first.value().got, "LWL");
  EXPECT_EQ(
      diagnose(judgeNamed("atcoder-dp-k"), "1 1 1\n1 2 1\n", "FirstFirst").first.value().number, 2);
  EXPECT_EQ(told(diagnose(judgeNamed("atcoder-dp-l"), "1 6\n1 31\n", "6\n\n31\n\n").notices),
            Strings{});
}

TEST(Diagnose, ABugIsNamedOnlyOnEnoughEvidence) {
  const Diagnosis cut = diagnose(judgeNamed("uva10891"), "1 5\n1 6\n1 7\n0", "5\n5\n");
  EXPECT_EQ(told(cut.unexplained), "check.tooFewAnswers");
  EXPECT_EQ(told(diagnose(judgeNamed("bzoj3895"), "1\n2 1 2\n", "NO\n").unexplained),
            "check.tooFewAnswers");
  const Diagnosis same = diagnose(judgeNamed("uva10891"), "1 5\n1 6\n1 7\n0", "5\n5\n5\n");
  EXPECT_EQ(told(same.remarks), Strings{"check.allSame got=5"});
  EXPECT_EQ(codesOf(same.suspects), Strings{});
}

TEST(Diagnose, AGentlerJudgeIsMentionedOnlyWhereItMayAccept) {
  EXPECT_EQ(codesOf(diagnose(judgeNamed("uva10891"), "1 -70000\n0", "-9999\n").remarks),
            Strings{"uva10891.lenient"});
  EXPECT_EQ(codesOf(diagnose(judgeNamed("uva10891"), "1 -7000\n0", "-999\n").remarks), Strings{});
  const Diagnosis doubles = diagnose(judgeNamed("poj1067"), "165580140 267914295", "1\n");
  EXPECT_EQ(codesOf(doubles.suspects), Strings{"wythoff.doubles"});
  EXPECT_EQ(codesOf(doubles.remarks), Strings{"poj1067.lenient"});
}

TEST(Diagnose, AStopAtALongRowOfZerosIsExplained) {
  const Judge judge = judgeNamed("cses1097");
  const std::vector<Problem> cases = packCases(judge, 1, false);
  const Problem zeros{std::vector<Int>(40, 0), 1};
  ASSERT_EQ(std::count(cases.begin(), cases.end(), zeros), 1);
  EXPECT_EQ(told(diagnose(judge, writeInput(judge, {&zeros, 1}), "").remarks),
            Strings{"check.zeroMemo case=1"});
}

TEST(AuditFile, OnlyWhatScanfReadsKeepsTheLimits) {
  const auto breaches = [](const char* format, const char* input) {
    return told(audit(judgeNamed(format), input).breaches);
  };
  EXPECT_EQ(breaches("usaco-game1", "2\r\n4\t+5\r\n"), Strings{});
  EXPECT_EQ(breaches("usaco-game1", "2\n4, 5\n"), Strings{"audit.notPlain token=4, @2:1"});
  EXPECT_EQ(breaches("usaco-game1", "2\n4 1e2\n"), Strings{"audit.notPlain token=1e2 @2:3"});
  EXPECT_EQ(breaches("usaco-game1", "2\n4 5\n2\n6 7\n"), Strings{"audit.leftOver token=2 @3:1"});
  EXPECT_EQ(breaches("usaco-game1", "1\n4\n").size(), 1U);
  EXPECT_EQ(breaches("hdu4111", "0\n"), Strings{"audit.noCases"});
}

TEST(AuditFile, AMistakeIsCaughtOnlyIfEveryVariantIs) {
  const Strings missed = codesOf(audit(judgeNamed("uva10891"), "3\n-5000 -5000 -5000\n0\n").missed);
  EXPECT_EQ(std::count(missed.begin(), missed.end(), "sum.smallInfinity"), 1);
}

TEST(AuditFile, TheSamplesMissTheMistakesThatPassThem) {
  const Judge judge = judgeNamed("uva10891");
  const Audit report = audit(judge, judge.format.sample);
  const Strings missed = codesOf(report.missed);
  EXPECT_EQ(report.cases, 2);
  EXPECT_EQ(std::count(missed.begin(), missed.end(), "sum.leftOnly"), 1);
  EXPECT_EQ(std::count(report.caught.begin(), report.caught.end(), "sum.oneAtATime"), 1);
}

TEST(AuditFile, ABreachOfTheLimitsIsReported) {
  EXPECT_EQ(codesOf(audit(judgeNamed("hdu4111"), "1\n1\n1001\n").breaches),
            Strings{"judge.pastValues"});
}

TEST(TestPack, EveryTinyRowComesFirstAndSmallOnesComeLast) {
  const std::vector<Problem> cases = packCases(judgeNamed("uva10891"), 1, false);
  const auto largest = std::max_element(cases.begin(), cases.end(), isSmaller);
  for (Int digits = 0; digits < 27; ++digits) {
    const Problem tiny{{digits % 3 - 1, digits / 3 % 3 - 1, digits / 9 - 1}};
    EXPECT_NE(std::find(cases.begin(), largest, tiny), largest) << tiny;
  }
  EXPECT_LE(cases.back().numbers().size(), 4U);
}

TEST(TestPack, SumsOverflowOnlyOnRequest) {
  const Judge judge = judgeNamed("uva10891");
  EXPECT_EQ(codesOf(audit(judge, makePack(judge, 1, false).files.at(0).input).missed),
            Strings{"row.overflow"});
}

}  // namespace
}  // namespace gamedp
