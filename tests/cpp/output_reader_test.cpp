// Programs' outputs: what they meant, told apart from how they printed it.

#include "core/check/output_reader.h"

#include "support.h"

namespace gamedp {
namespace {

const Strings kWinners{"Alice", "Bob", "Bob"};
const Strings kMargins{"7", "10", "-3"};

Output readWinners(const std::string& text) {
  return readOutput(judgeNamed("hdu4111").format, text, kWinners);
}

Output readMargins(const std::string& text) {
  return readOutput(judgeNamed("uva10891").format, text, kMargins);
}

void expectRead(const Output& output, const Strings& answers, const Strings& faults) {
  EXPECT_EQ(output.answers, answers);
  EXPECT_EQ(told(output.faults), faults);
}

TEST(ReadOutput, WhatCopyingAddsIsNoFault) {
  for (const std::string& text : Strings{"7\n10\n-3", "7 \r\n10\r\n-3\r\n\r\n", "\uFEFF7\n10\n-3\n",
                                         "Sample Output\n7\n10\n-3\n", "7\n\n10\n\n-3\n"}) {
    SCOPED_TRACE(text);
    expectRead(readMargins(text), kMargins, {});
  }
  EXPECT_EQ(told(readMargins("7\n\n10\n-3").notices), Strings{"check.blankLine line=2"});
}

TEST(ReadOutput, AWrongValueIsNoFaultOfPresentation) {
  expectRead(readMargins("7\n11\n99999999999999999999\n"), {"7", "11", "99999999999999999999"}, {});
  expectRead(readWinners("Case #1: Bob\nCase #2: Draw\nCase #3: Bob\n"), {"Bob", "Draw", "Bob"},
             {});
}

TEST(ReadOutput, AnotherJudgesWordsAreNotReadAsAnswers) {
  expectRead(readOutput(judgeNamed("bzoj3895").format, "Alice\nBob\n", Strings{"YES", "NO"}),
             {"", ""}, {"check.notAnAnswer line=1 got=Alice count=1 wanted=1 expected=YES"});
  expectRead(readMargins("7\n-inf\n-3\n"), {"7", "-inf", "-3"}, {});
}

TEST(ReadOutput, AGamesOwnLabelsAndWordsAreRead) {
  const Format format{.framing = Framing::counted, .label = "Game {case} -> "};
  const Strings answers{"Yes, by far", "Draw", "12"};
  expectRead(readOutput(format, "Game 1 -> Yes, by far\nGame 2 -> Draw\nGame 3 -> 12\n", answers),
             answers, {});
  expectRead(readOutput(format, "Game 1 -> Draw\nGame 2 -> 3\nGame 3 -> 12\n", answers),
             {"Draw", "3", "12"}, {});
}

TEST(ReadOutput, AWrongLabelIsNamed) {
  expectRead(readWinners("Case 1: Alice\nCase 2: Bob\nCase 3: Bob\n"), kWinners,
             {"check.label case=1 got=Case 1: Alice expected=Case #1: Alice"});
  expectRead(readWinners("Case #1:Alice\nCase #2:Bob\nCase #3:Bob\n"), kWinners,
             {"check.label case=1 got=Case #1:Alice expected=Case #1: Alice"});
  expectRead(readWinners("Alice\nBob\nBob\n"), kWinners,
             {"check.label case=1 got=Alice expected=Case #1: Alice"});
  expectRead(readMargins("Case 1: 7\nCase 2: 10\nCase 3: -3\n"), kMargins,
             {"check.label case=1 got=Case 1: 7 expected=7"});
}

TEST(ReadOutput, LetterCaseAndSpellingAreNamed) {
  expectRead(readWinners("Case #1: Alice\ncase #2: BOB\nCase #3: Bob\n"), kWinners,
             {"check.letterCase case=2 got=case #2: BOB expected=Case #2: Bob"});
  expectRead(readMargins("7.0\n10.0\n-3.0\n"), kMargins,
             {"check.spelling case=1 got=7.0 expected=7"});
}

TEST(ReadOutput, ALookAlikeCharacterIsNamed) {
  expectRead(readMargins("7\n10\n−3\n"), kMargins,
             {"check.lookalike case=3 character=− got=−3 expected=-3"});
  expectRead(readWinners("Case #1： Alice\nCase #2: Bob\nCase #3: Bob\n"), kWinners,
             {"check.lookalike case=1 character=： got=Case #1： Alice expected=Case #1: Alice"});
}

TEST(ReadOutput, CountingFromZeroIsToldFromNotCounting) {
  expectRead(readWinners("Case #0: Alice\nCase #1: Bob\nCase #2: Bob\n"), kWinners,
             {"check.fromZero case=1 got=Case #0: Alice expected=Case #1: Alice"});
  expectRead(readWinners("Case #1: Alice\nCase #1: Bob\nCase #1: Bob\n"), kWinners,
             {"check.numbering case=2 got=Case #1: Bob expected=Case #2: Bob"});
}

TEST(ReadOutput, AMissingLineDoesNotShiftTheOthers) {
  expectRead(readMargins("7\n-3\n"), {"7", "", "-3"}, {});
  expectRead(readMargins("7\n"), {"7", "", ""}, {});
  expectRead(readMargins(""), {"", "", ""}, {});
  expectRead(readWinners("Case #3: Alice\n"), {"", "", "Alice"}, {});
}

TEST(ReadOutput, ExtraLinesAndDebugPrintsDoNotShiftTheAnswers) {
  expectRead(readMargins("7\n10\n-3\n0\n"), kMargins, {"check.extraLine line=4 got=0"});
  expectRead(readMargins("4\n7\n4\n10\n1\n-3\n"), kMargins, {"check.extraLine line=1 got=4"});
  expectRead(readMargins("n = 4\n7\n1 2 3\n11\n-3\n"), {"7", "11", "-3"},
             {"check.extraLine line=1 got=n = 4"});
  expectRead(readWinners("Case #1: Alice\nBob\nCase #2: Alice\nCase #3: Bob\n"),
             {"Alice", "Alice", "Bob"}, {"check.extraLine line=2 got=Bob"});
}

TEST(ReadOutput, AProgramThatNeverStoppedIsJudgedByItsFirstLines) {
  std::string text = "7\n10\n-3\n";
  for (int line = 0; line < 250'000; ++line) text += "0\n";
  expectRead(readMargins(text), kMargins, {"check.extraLine line=4 got=0"});
}

TEST(ReadOutput, ForgottenLineBreaksAreNamed) {
  expectRead(readMargins("7 10 -3 "), kMargins, {"check.oneLine"});
  expectRead(readWinners("Case #1: AliceCase #2: BobCase #3: Bob"), kWinners, {"check.oneLine"});
}

TEST(ReadOutput, AnAnswerOfTwoNumbersStaysWhole) {
  const Strings pairs{"18 11", "5 4"};
  Format format = judgeNamed("usaco-game1").format;
  format.framing = Framing::counted;
  expectRead(readOutput(format, "18 11\n", pairs), {"18 11", ""}, {});
  expectRead(readOutput(format, "18 11 5 4\n", pairs), pairs, {"check.oneLine"});
}

}  // namespace
}  // namespace gamedp
