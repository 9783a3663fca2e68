// The one-game form: input as people bring it, and the generator.

#include "core/text/read_problem.h"

#include "core/random.h"
#include "support.h"

namespace gamedp {
namespace {

using Numbers = std::vector<Int>;

Reading readRow(const std::string& text) {
  return readProblem(gameNamed("game-of-sum"), text, "");
}

void expectNumbers(const std::string& text, const Numbers& numbers, const Strings& notices = {}) {
  SCOPED_TRACE(text);
  const Reading reading = readRow(text);
  EXPECT_EQ(told(reading.error), "");
  EXPECT_EQ(told(reading.notices), notices);
  EXPECT_EQ(reading.problem.numbers(), numbers);
}

std::string errorCode(const std::string& text) {
  return readRow(text).error.value_or(Message{}).code;
}

TEST(ReadProblem, ARepeatedNumberIsWrittenOutAndRemarkedOn) {
  for (const char* text : {"3 × -7", "3x-7", "3 x -7", "3× -7", "3 ×-7"}) {
    expectNumbers(text, {-7, -7, -7}, {"read.repeated count=3 value=-7"});
  }
  expectNumbers("1 2 × 5 9", {1, 5, 5, 9}, {"read.repeated count=2 value=5"});
  expectNumbers("2 × 3 1 × 4", {3, 3, 4}, {"read.repeated count=2 value=3"});
  EXPECT_EQ(errorCode("1000000000000 × 1"), "read.tooMany");
  for (const char* text :
       {"× 5", "5 ×", "0x10", "2 × a", "-2 × 5", "2 * 5", "2 × 3 × 4", "2x3 x4", "2x3x4"})
    EXPECT_NE(errorCode(text), "") << text;
  // These are the sizes of two heaps, if anything.
  EXPECT_TRUE(readProblem(gameNamed("wythoff"), "2 x 5", "").error);
}

TEST(ReadProblem, SpacesAndLineEndsChangeNothing) {
  for (const std::string& text : Strings{"4 -10 7", "  4\t-10\n\n\n7  \n", "4\r\n-10\r\n7\r\n",
                                         "4\r-10\r7", "4\u00A0-10\u30007", "\uFEFF4 -10 7",
                                         "4 -10 7\x1A", "4 -10 7\r\n\x1A\r\n", "4\u200B -10 7"}) {
    expectNumbers(text, {4, -10, 7});
  }
}

TEST(ReadProblem, ListsFromCodeAndSpreadsheetsAreRead) {
  for (const char* text :
       {"[4, -10, 7]", "{4,-10,7};", "(4,-10,7)", "4;-10;7", "4，-10、7", "4\t-10\t7",
        "\"4\",\"-10\",\"7\"", "【4；-10；7】", "4,-10,7,", "[[4],[-10],[7]]"}) {
    expectNumbers(text, {4, -10, 7});
  }
}

TEST(ReadProblem, CodeAroundAListIsPassedOver) {
  for (const char* text :
       {"xs = [4, -10, 7]", "a=[4,-10,7]", "Input: piles = [4,-10,7]", "int a[] = {4, -10, 7};",
        "vector<int> a{4, -10, 7LL};", "array([4, -10, 7])",
        "np.array([ 4, -10,\n 7], dtype=int32)", "['4', '-10', '7']", "4，-10，7。",
        "```text\n4 -10 7\n```", "piles = [4,\n-10,7]", "piles = [4,-10,\n7]", "Input: 4 -10\n7",
        "输入：4 -10 7", "Input: 4\n-10 7", "[np.int64(4), np.int64(-10), np.int64(7)]"}) {
    expectNumbers(text, {4, -10, 7});
  }
  expectNumbers("a = [6]", {6});
  expectNumbers("{1'000, 2_000}", {1000, 2000});
  expectNumbers("int a[2] = {4, 7};", {4, 7}, {"read.heading token=int a[2 @1:1"});
  expectNumbers("Example 1:\nInput: piles = [4,7]\nOutput: 11", {4, 7},
                {"read.heading token=Example 1: @1:1", "read.afterList token=Output: 11 @3:1"});
  EXPECT_EQ(errorCode("numbers 4 -10\n7"), "read.notANumber");
}

TEST(ReadProblem, WhatMayBeMeantOtherwiseIsNoticed) {
  expectNumbers("[8,1]\n[2,5]", {8, 1, 2, 5}, {"read.severalLists token=2 @2:2"});
  expectNumbers("[[8],[1]]", {8, 1});
  expectNumbers("3 000 5", {3, 0, 5}, {"read.maybeThousands value=0 token=000 @1:3"});
  expectNumbers("2\n6 1\n0", {2, 6, 1, 0});
  expectNumbers("2 6 1 0", {2, 6, 1, 0});
}

TEST(ReadProblem, AnotherEncodingWorksOrIsNamed) {
  expectNumbers("\uFFFD\uFFFDa\n4 7", {4, 7}, {"read.garbledHeading token=\uFFFD\uFFFDa @1:1"});
  EXPECT_EQ(errorCode("4\uFFFD7"), "read.notUtf8");
  EXPECT_EQ(errorCode(std::string("4\0 \0007\0", 6)), "read.notUtf8");
}

TEST(ReadProblem, OtherSpellingsGiveTheIntegerMeant) {
  expectNumbers("−10 ＋４ +4 4.0 1e9 －３ –2 007 -0 2.5E1 100e-2 5. 0e99",
                {-10, 4, 4, 4, 1'000'000'000, -3, -2, 7, 0, 25, 1, 5, 0});
  expectNumbers("1e12 -1000000000000 0000000000000000000000001", {kMaxValue, -kMaxValue, 1});
}

TEST(ReadProblem, AnErrorGivesThePlaceTheTokenAndWhatIsAllowed) {
  const std::string range = " low=-1000000000000 high=1000000000000";
  EXPECT_EQ(told(readRow("1 2\r\n 3.5").error), "read.fraction" + range + " token=3.5 @2:2");
  EXPECT_EQ(told(readRow("−1，abc").error), "read.notANumber" + range + " token=abc @1:4");
  EXPECT_EQ(told(readRow("1000000000001").error),
            "read.outOfRange" + range + " token=1000000000001 @1:1");
  EXPECT_EQ(told(readProblem(gameNamed("alice-and-bob"), "1 0", "").error),
            "read.outOfRange low=1 high=1000000000000 token=0 @1:3");
  EXPECT_EQ(told(readRow(" \n").error), "read.tooFew least=1");
}

TEST(ReadProblem, NothingIsRoundedWrappedOrGuessed) {
  for (const char* text :
       {"18446744073709551617", "-9223372036854775808", "1e99999999999999999999"}) {
    EXPECT_EQ(errorCode(text), "read.outOfRange") << text;
  }
  for (const char* text : {"1e-1", "1.0000000000000000000001", ".5"}) {
    EXPECT_EQ(errorCode(text), "read.fraction") << text;
  }
  for (const char* text : {"abc", "-", "- 4", "4-10", "--4", "1e", "0x10", "4 (10)", "1\x1A 2"}) {
    EXPECT_EQ(errorCode(text), "read.notANumber") << text;
  }
}

TEST(ReadProblem, AQuotedTokenIsShortAndHarmless) {
  EXPECT_EQ(readRow("1 \x1B[2J").error.value().arguments.back().value, "␛");
  EXPECT_EQ(readRow(std::string(500, '9')).error.value().arguments.back().value,
            std::string(40, '9') + "…");
}

TEST(ReadProblem, CommasThatMayMarkThousandsAreNeverGuessed) {
  for (const char* text : {"1,000", "100,200,300", "5 -1,000 6", "1,000.0", "1,000, 2,000",
                           "[1] 2,000", "[3,000, 4,000]", "[3,500, 4,250]", "[7,3,000]",
                           "3\u202F000", "3\u00A0250 7", "40\n(3,250)"}) {
    EXPECT_EQ(errorCode(text), "read.doubtfulCommas") << text;
  }
  expectNumbers(mend("5 100,200,300 -1,000", Fix::commasSeparate), {5, 100, 200, 300, -1, 0},
                {"read.maybeThousands value=0 token=000 @1:18"});
  expectNumbers(mend("[3,500, 4,250] (1,200) 2\u202F000", Fix::commasGroup),
                {3500, 4250, -1200, 2000}, {"read.severalLists token=-1200 @1:14"});
  expectNumbers(mend("5 100,200,300 -1,000", Fix::commasGroup), {5, 100'200'300, -1000});
}

TEST(ReadProblem, AnyOtherCommaSeparates) {
  expectNumbers("[100,200,300]", {100, 200, 300});
  expectNumbers("1,2,300", {1, 2, 300});
  expectNumbers("1000,200", {1000, 200});
  expectNumbers("100,2000", {100, 2000});
  expectNumbers("100, 200", {100, 200});
  expectNumbers("0,100", {0, 100});
}

TEST(ReadProblem, AHeadingIsSkippedAndQuoted) {
  expectNumbers("Sample Input 1\n4 7", {4, 7}, {"read.heading token=Sample Input 1 @1:1"});
  expectNumbers("\n样例输入 #1\nCopy\n4 7", {4, 7},
                {"read.heading token=样例输入 #1 @2:1", "read.heading token=Copy @3:1"});
  EXPECT_EQ(errorCode("n 4\n4 7"), "read.notANumber");
  EXPECT_EQ(errorCode("4 7\nSample Output\n11"), "read.notANumber");
}

TEST(ReadProblem, ALeadingCountIsKeptWithANoticeUntilDropped) {
  expectNumbers("3\n4 -10 7", {3, 4, -10, 7}, {"read.leadingCount token=3 @1:1"});
  expectNumbers(mend("3\r\n4 -10 7", Fix::dropCount), {4, -10, 7});
  EXPECT_EQ(mend("Input\n2\n4 7\n", Fix::dropCount), "Input\n4 7\n");
  expectNumbers("3 4 -10 7", {3, 4, -10, 7});
  expectNumbers("2\n4 -10 7", {2, 4, -10, 7});
}

TEST(ReadProblem, TheLimitsOnSizeAreExact) {
  std::string ones;
  for (Int count = 0; count < kMaxCount; ++count) ones += "1 ";
  EXPECT_EQ(errorCode(ones), "");
  const Reading counted = readRow("1000000\n" + ones);
  EXPECT_EQ(told(counted.error), "read.tooMany most=1000000 token=1 @2:1999999");
  EXPECT_EQ(codesOf(counted.notices), Strings{"read.leadingCount"});
  EXPECT_EQ(errorCode(std::string(kMaxFileBytes + 1, ' ')), "read.fileTooLarge");
}

// Links carry seeds, so these numbers must never change.
TEST(Generator, ASeedGivesTheSameNumbersForEver) {
  // SplitMix64's first output for the seed 0 is 0xE220A8397B1DCDAF.
  EXPECT_EQ(Random(0).within({0, 0xFFFFFFFF}), 0x7B1DCDAF);
  EXPECT_EQ(generate(gameNamed("game-of-sum").facts, {"42", "6", "-1000", "1e3"}).problem.numbers(),
            (Numbers{312, 888, -832, -430, 30, 842}));
}

TEST(Generator, ABadFieldIsNamed) {
  const Facts& facts = gameNamed("alice-and-bob").facts;
  EXPECT_EQ(told(generate(facts, {"1", "1e7", "1", "9"}).error),
            "read.field field=generator.count token=1e7 low=1 high=1000000");
  EXPECT_EQ(told(generate(facts, {"1", "5", "9", "8"}).error),
            "read.field field=generator.high token=8 low=9 high=1000000000000");
}

}  // namespace
}  // namespace gamedp
