// The tokens of an output decide its verdict, whatever the answers are made of.

#include "core/check/token_match.h"

#include <sstream>

#include "core/check/diagnosis.h"
#include "core/judge/judge.h"
#include "support.h"

namespace gamedp {
namespace {

Judge judgePrinting(const std::string& lines) {
  return typedJudge("input n\nstate h\nstart (n % 4)\nmove (h-1) if h > 0\n" + lines);
}

Diagnosis diagnoseMargins(const std::string& output) {
  return diagnose(judgeNamed("lightoj1031"), "2\n1 12\n1 -8\n", output);
}

TEST(TokenVerdict, WhatCopyingAddsPasses) {
  for (const char* output :
       {"Case 1: 12\nCase 2: -8", "\uFEFFCase 1: 12 \r\nCase 2: -8\r\n\r\n",
        "```text\nCase 1: 12\nCase 2: -8\n```\n", "Sample Output 2\r\nCase 1: 12\r\nCase 2: -8",
        "**Output:**\n```\nCase 1: 12\nCase 2: -8\n```",
        "```\n样例输出\nCase 1: 12\nCase 2: -8\n```"}) {
    EXPECT_TRUE(diagnoseMargins(output).passed) << output;
  }
  EXPECT_EQ(told(diagnoseMargins("\nOutput\nCase 1: 12\nCase 2: -8").notices),
            Strings{"read.heading token=Output @2:1"});
}

TEST(TokenVerdict, NothingElsePasses) {
  for (const char* output :
       {"Case 1： 12\nCase 2: -8", "Case 1: 12\nCase 2: −8", "Case 1:\u00A012\nCase 2: -8",
        "Case 1: 12Case 2: -8", "Case 1:12\nCase 2:-8", "Case 1: 12\n```\nCase 2: -8",
        "computing the output\nCase 1: 12\nCase 2: -8", "Output 3\nCase 1: 12\nCase 2: -8",
        "Output\nOutput\nCase 1: 12\nCase 2: -8", "Case 1: 12\nCase 2: -8\n\u3000"}) {
    const Diagnosis diagnosis = diagnoseMargins(output);
    EXPECT_FALSE(diagnosis.passed) << output;
    EXPECT_EQ(diagnosis.finding, Finding::presentation) << output;
    EXPECT_EQ(diagnosis.presentation.size(), 1U) << output;
  }
}

TEST(TokenVerdict, ATitleThatIsAnAnswerIsCompared) {
  const Judge judge = judgePrinting("answer \"Output\"");
  EXPECT_TRUE(diagnose(judge, "1", "Output\n").passed);
  EXPECT_FALSE(diagnose(judge, "1", "Sample Output\nOutput\n").passed);
}

TEST(TokenVerdict, AnotherLayoutPassesWithANotice) {
  for (const auto& [output, notice] : std::vector<std::pair<std::string, std::string>>{
           {"Case 1: 12 Case 2: -8 ", "check.oneLine"},
           {"Case 1: 12\n\nCase 2: -8\n", "check.blankLine line=2"},
           {"Case 1: 12\nCase 2:\n-8\n", "check.layout line=2"},
           {"Case 1:  12\nCase 2: -8\n", "check.layout line=1"}}) {
    const Diagnosis diagnosis = diagnoseMargins(output);
    EXPECT_TRUE(diagnosis.passed) << output;
    EXPECT_EQ(told(diagnosis.notices), Strings{notice});
  }
}

TEST(TokenVerdict, WithNothingElseToSayTheTokenIsNamed) {
  EXPECT_EQ(told(diagnoseMargins("Case 1: 12\n```\nCase 2: -8").presentation),
            Strings{"check.otherToken line=2 case=2 got=``` expected=Case"});
  EXPECT_EQ(codesOf(diagnoseMargins("Case 1: 12\nCase 2: -8\n```").presentation),
            Strings{"check.extraToken"});
  const Judge silent = judgePrinting("cases until end\nlabel \"#{case}\"\nanswer \"\"");
  EXPECT_EQ(told(diagnose(silent, "5 6", "#1").presentation),
            Strings{"check.missingToken line=1 case=2 got= expected=#2"});
}

TEST(TokenVerdict, AWrongLongAnswerIsAWrongAnswer) {
  const Judge judge = judgePrinting("answer \"{[k * k for k in 1..n]}\"");
  const std::string right = judgeFile(judge, "70").output;
  EXPECT_TRUE(diagnose(judge, "70", right).passed);
  std::string inAColumn = "2" + right.substr(1);
  std::replace(inAColumn.begin(), inAColumn.end(), ' ', '\n');
  for (const std::string& output :
       {"2" + right.substr(1), right.substr(2), "x " + right, inAColumn}) {
    const Diagnosis diagnosis = diagnose(judge, "70", output);
    EXPECT_EQ(diagnosis.headline.code, "check.wrong") << output;
    EXPECT_EQ(told(diagnosis.presentation), Strings{}) << output;
  }
}

TEST(TokenVerdict, OneWrongPhraseAmongThousandsIsFound) {
  const Judge judge = judgePrinting("cases until end\nanswer \"take {n}, then (rest)\"");
  std::string input;
  for (int number = 1; number <= 2500; ++number) input += std::to_string(number) + '\n';
  std::string output = judgeFile(judge, input).output;
  EXPECT_TRUE(diagnose(judge, input, output).passed);
  output.replace(output.find("2222"), 4, "9999");
  const Diagnosis diagnosis = diagnose(judge, input, output);
  EXPECT_EQ(told(diagnosis.headline),
            "check.wrong cases=2500 wrong=1 answers=2500 lines=2500 unread=0");
  EXPECT_EQ(diagnosis.first.value().number, 2222);
  EXPECT_EQ(diagnosis.first.value().got, "take 9999, then (rest)");
}

/// Spoils each token of the right output in turn. `labelTokens` start each line.
void expectEveryTokenToCount(const Judge& judge, const std::string& input, const std::string& right,
                             int labelTokens) {
  std::istringstream lines(right);
  std::size_t lineStart = 0;
  Int number = 1;
  for (std::string line; std::getline(lines, line); lineStart += line.size() + 1, ++number) {
    std::istringstream tokens(line);
    std::size_t end = 0;
    int count = 0;
    for (std::string token; tokens >> token; ++count) {
      end = line.find(token, end) + token.size();
      const std::string spoiled = std::string(right).insert(lineStart + end, "7");
      const Diagnosis diagnosis = diagnose(judge, input, spoiled);
      EXPECT_FALSE(diagnosis.passed) << spoiled;
      if (count < labelTokens || diagnosis.finding == Finding::unreadable) continue;
      ASSERT_TRUE(diagnosis.first) << told(diagnosis.headline) << '\n' << spoiled;
      EXPECT_EQ(diagnosis.first->number, number) << spoiled;
      EXPECT_EQ(diagnosis.headline.arguments.at(1).value, "1") << spoiled;
    }
  }
}

TEST(TokenVerdict, AnyRulesPassTheirOwnOutputAndNoOther) {
  const Strings pieces{"{n}",     "{-n}",         "{value}", "{[k for k in 1..n % 5]}",
                       "Case",    "Case {n}:",    "胜：",    "−{n}",
                       "[{n},1]", "\\\"it's\\\"", "1,000",   "({n})",
                       "Output",  "```",          "00{n}",   "win",
                       "WIN",     "a  b",         ""};
  const std::vector<std::pair<std::string, int>> labels{
      {"", 0},       {"", 0},    {"Case #{case}: ", 2},          {"第{case}组： ", 1},
      {"{case}", 0}, {"=> ", 1}, {" Game {case} of {case} ", 4}, {"Output ", 1}};
  const Strings framings{"", "cases counted", "cases until 0", "cases until end"};
  Random random(2960);
  const auto pick = [&](const auto& choices) {
    return choices[random.within({0, std::ssize(choices) - 1})];
  };
  const auto text = [&] {
    std::string quoted = '"' + pick(pieces);
    while (random.within({0, 1}) == 0) quoted += ' ' + pick(pieces);
    return quoted + '"';
  };
  for (int trial = 0; trial < 400; ++trial) {
    const auto [label, labelTokens] = pick(labels);
    std::string rules = pick(framings) + "\nlabel \"" + label + "\"\nanswer value > 0 ? " + text();
    rules += " : " + text();
    SCOPED_TRACE(rules);
    const Judge judge = judgePrinting(rules);
    std::vector<Problem> cases(random.within({1, 5}));
    for (Problem& problem : cases) problem.inputs = {{random.within({1, 30})}};
    const std::string input = writeInput(judge, cases);
    const std::string right = judgeFile(judge, input, false, ignoreProgress, true).output;
    const Diagnosis own = diagnose(judge, input, right);
    EXPECT_EQ(own.headline.code, "check.passed") << right;
    EXPECT_EQ(told(own.notices), Strings{}) << right;
    expectEveryTokenToCount(judge, input, right, labelTokens);
  }
}

}  // namespace
}  // namespace gamedp
