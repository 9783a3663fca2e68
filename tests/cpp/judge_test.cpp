// Judges' files: the exact output, and what is said about a file that departs from its format.

#include "core/judge/judge.h"

#include "support.h"

namespace gamedp {
namespace {

Judgement run(std::string_view format, const std::string& input) {
  return judgeFile(judgeNamed(format), input);
}

TEST(JudgeFile, EachFormatIsPrintedByteForByte) {
  const std::string rows = "4\n4 -10 -20 7\n4\n1 2 3 4\n";
  EXPECT_EQ(run("uva10891", rows + "0\n").output, "7\n10\n");
  EXPECT_EQ(run("lightoj1031", "2\n" + rows).output, "Case 1: 7\nCase 2: 10\n");
  const std::string boards = "3\n3\n1 1 2\n2\n3 4\n3\n2 3 5\n";
  EXPECT_EQ(run("hdu4111", boards).output, "Case #1: Alice\nCase #2: Bob\nCase #3: Bob\n");
  EXPECT_EQ(run("bzoj3895", boards).output, "YES\nNO\nNO\n");
}

TEST(JudgeFile, AFileIsReadAsLenientlyAsTheForm) {
  const Judgement judgement = run("uva10891", "Sample Input\r\n2 [5, 3]\r\n1 −1e1\r\n0\x1A");
  EXPECT_EQ(judgement.output, "8\n-10\n");
  EXPECT_EQ(told(judgement.notices), Strings{"read.heading token=Sample Input @1:1"});
}

TEST(JudgeFile, LeetCodesListsAreReadWithTheirNames) {
  for (const char* pasted : {"[2,9,3]\n[4,4]", "nums =\n[2,9,3]\nnums =\n[4,4]",
                             "Input: nums = [2,9,3]\nOutput: false\nExplanation: She takes 3.\n"
                             "nums = [2,9]\n\nExample 2:\n\nInput: nums = [4,4]",
                             "输入：nums = [2,9,3]\n输出：false\n示例 2：\n输入：nums = [4,4]"}) {
    const Judgement judgement = run("leetcode486", pasted);
    EXPECT_EQ(judgement.output, "false\ntrue\n") << pasted;
    EXPECT_EQ(told(judgement.error), "") << pasted;
    EXPECT_EQ(told(judgement.notices), Strings{}) << pasted;
  }
  EXPECT_EQ(run("leetcode877", "piles = [4,4]\npiles = [1,4]").output, "false\ntrue\n");
}

TEST(JudgeFile, AMissingFinalZeroIsANotice) {
  const Judgement judgement = run("uva10891", "2\n5 3\n");
  EXPECT_EQ(judgement.output, "8\n");
  EXPECT_EQ(told(judgement.notices), Strings{"judge.noFinalZero"});
}

TEST(JudgeFile, DataAfterTheLastCaseIsANotice) {
  const Judgement counted = run("bzoj3895", "1\n1\n1\n1\n2\n");
  EXPECT_EQ(counted.output, "YES\n");
  EXPECT_EQ(told(counted.notices), Strings{"judge.trailingData token=1 @4:1"});
  const Judgement ended = run("uva10891", "1 5\n0\nSample Output\n5");
  EXPECT_EQ(ended.output, "5\n");
  EXPECT_EQ(told(ended.notices), Strings{"judge.sampleOutput token=Sample Output @3:1"});
  const Judgement open = run("poj1067", "3 5\n3 6\nSample Output\n0\n1");
  EXPECT_EQ(open.output, "0\n1\n");
  EXPECT_EQ(codesOf(open.notices), Strings{"judge.sampleOutput"});
}

TEST(JudgeFile, ValuesPastTheJudgesLimitsAreAnsweredWithOneNotice) {
  const Judgement judgement = run("lightoj1031", "2\n1\n5\n2\n10000 1e12\n");
  EXPECT_EQ(judgement.output, "Case 1: 5\nCase 2: 1000000010000\n");
  EXPECT_EQ(told(judgement.notices),
            Strings{"judge.pastValues case=2 low=-9999 high=9999 token=10000 @5:1"});
  const std::vector<Problem> longRow{{std::vector<Int>(101, 1)}};
  EXPECT_EQ(codesOf(run("uva10891", writeInput(judgeNamed("uva10891"), longRow)).notices),
            Strings{"judge.pastCount"});
  const std::vector<Problem> many(101, Problem{{1}});
  EXPECT_EQ(codesOf(run("lightoj1031", writeInput(judgeNamed("lightoj1031"), many)).notices),
            Strings{"judge.pastCases"});
}

TEST(JudgeFile, ACaseCutShortKeepsTheEarlierAnswers) {
  const Judgement judgement = run("uva10891", "1\n5\n4\n1 2\n");
  EXPECT_EQ(judgement.output, "5\n");
  EXPECT_EQ(told(judgement.error), "judge.cutShort case=2 missing=2");
  EXPECT_EQ(told(run("hdu4111", "2\n1\n5\n").error), "judge.caseMissing case=2");
}

TEST(JudgeFile, ACountPastOurLimitsIsRefusedAtOnce) {
  EXPECT_EQ(told(run("uva10891", "1000001\n1").error),
            "judge.badCount low=1 high=1000000 token=1000001 @1:1");
  EXPECT_EQ(run("uva10891", "-1\n").error.value().code, "judge.badCount");
  EXPECT_EQ(run("hdu4111", "1e18\n").error.value().code, "judge.badCaseCount");
}

TEST(JudgeFile, ABadTokenIsAnErrorWithItsPlace) {
  EXPECT_EQ(told(run("hdu4111", "1\n2\n1 -3\n").error),
            "read.outOfRange low=1 high=1000000000000 token=-3 @3:3");
  EXPECT_EQ(run("uva10891", "2\n1,000\n0").error.value().code, "read.doubtfulCommas");
  EXPECT_EQ(told(run("uva10891", "\n").error), "judge.empty");
}

/// The output for a file, or else its error, where all cases must be laid out alike.
std::string judgedIfUniform(const std::string& rules, const std::string& file) {
  const Judge judge = typedJudge(rules + "\nstate h\nstart (0)");
  Format format = judge.format;
  format.isUniform = true;
  const Judgement judgement = judgeFile({judge.game, format}, file);
  return judgement.output + told(judgement.error);
}

TEST(JudgeFile, CasesLaidOutUnalikeAreRefusedBeforeAnyAnswer) {
  const std::string sets = "input k, s[k], n, a[n]\ncases until 0\nanswer sum(a)";
  EXPECT_EQ(judgedIfUniform(sets, "2 3 4\n3\n2 6 9\n3 1 5 8\n2 7 7\n0"),
            "judge.unevenLayout case=2 token=7 @5:3");
  const std::string stripes = "input a[3], p\ncases until end\nanswer sum(a)";
  EXPECT_EQ(judgedIfUniform(stripes, "2 4 3\n5\n9\n8\n7\n6\n2"),
            "judge.unevenLayout case=2 token=9 @3:1");
  EXPECT_EQ(judgedIfUniform(stripes, "2 4 3\n5 1 1 1\n6"),
            "judge.unevenLayout case=2 token=1 @2:3");
  EXPECT_EQ(judgedIfUniform(stripes, "2 4 3 5 1 1 1 6\n1 1 2 6"),
            "judge.unevenLayout case=2 token=1 @1:9");
}

TEST(JudgeFile, AnyLayoutThatAllCasesShareIsRead) {
  for (const char* file : {"2\n2\n3 4\n1\n8\n", "2\n2 3 4\n\n1 8", "2 2 3 4 1 8\n", "2\n2 3 4 1 8",
                           "2\n2\n3\n4\n1\n8", "2\n5\n1 1 1\n2 2\n3\n2 3 3"}) {
    EXPECT_EQ(judgedIfUniform("input n, a[n]\ncases counted\nanswer sum(a)", file), "7\n8\n")
        << file;
  }
  EXPECT_EQ(judgedIfUniform("input n, m, a[n][m]\ncases until end\nanswer n * m",
                            "1 3\n1 2 3\n2 2\n1 1\n1 1\n0 2"),
            "3\n4\n0\n");
  EXPECT_EQ(judgedIfUniform("input n, a[n]\ncases until end\nanswer sum(a)", "1\n4\n2\n5"),
            "4\njudge.cutShort case=2 missing=1");
}

TEST(JudgeFile, AFileWithNoCaseHasNoOutput) {
  for (const char* format : {"uva10891", "hdu4111"}) {
    const Judgement judgement = run(format, "0\n");
    EXPECT_EQ(judgement.output, "");
    EXPECT_EQ(told(judgement.error), "");
  }
}

}  // namespace
}  // namespace gamedp
