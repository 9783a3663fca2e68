// What every judge format promises: its files, its test pack and its diagnoses. These tests name
// no format.

#include <algorithm>

#include "core/check/diagnosis.h"
#include "core/check/draws.h"
#include "core/check/pack.h"
#include "core/judge/judge.h"
#include "support.h"

namespace gamedp {
namespace {

class Formats : public testing::TestWithParam<std::string> {
 protected:
  static Judge judge() { return judgeNamed(GetParam()); }
  static const Format& format() { return judge().format; }

  /// The pack's files, one after another.
  static PackFile joinedPack(Int seed) {
    PackFile joined;
    for (const PackFile& file : makePack(judge(), seed, true).files) {
      joined.input += file.input;
      joined.output += file.output;
    }
    return joined;
  }

  static std::string outputOf(const Program& model, const std::vector<Problem>& cases) {
    const Program run = model;  // NOLINT(performance-unnecessary-copy-initialization): a fresh run.
    std::string output;
    Int number = 0;
    for (const Problem& problem : cases) {
      output += labelOf(format(), ++number) + *spell(format(), problem, run(problem)) + '\n';
    }
    return output;
  }

  /// A valid case whose list holds only the lowest and the highest value.
  static Problem extremeCase(Random& random) {
    const Recipe& limits = format().overflowing ? *format().overflowing : format().limits;
    Problem problem = drawProblem(judge().game.facts.inputs, limits, random);
    const Range values = limits.front().values;
    for (Int& number : problem.numbers())
      number = random.within({0, 3}) > 0 ? values.low : values.high;
    if (format().tidy) format().tidy(problem);
    return problem;
  }
};
INSTANTIATE_TEST_SUITE_P(Conformance, Formats, testing::ValuesIn(formatIds()), nameAfterId);

TEST_P(Formats, TheSampleIsAnsweredWithNoRemark) {
  const Judgement judgement = judgeFile(judge(), format().sample, true);
  EXPECT_EQ(told(judgement.error), "");
  EXPECT_EQ(told(judgement.notices), Strings{});
  EXPECT_TRUE(judgement.output.ends_with('\n'));
  EXPECT_EQ(std::count(judgement.previews.begin(), judgement.previews.end(), '\n'),
            std::count(judgement.output.begin(), judgement.output.end(), '\n'));
  EXPECT_TRUE(diagnose(judge(), format().sample, judgement.output).passed);
}

TEST_P(Formats, WrittenCasesAreReadBack) {
  std::vector<Problem> cases = packCases(judge(), 1, true);
  if (format().framing == Framing::single) cases = {cases.back()};
  const std::string input = writeInput(judge(), cases);
  EXPECT_EQ(makeKey(judge(), input).cases, cases);
  EXPECT_EQ(findCase(judge(), input, std::ssize(cases)), cases.back());
  EXPECT_EQ(findCase(judge(), input, std::ssize(cases) + 1), std::nullopt);
}

TEST_P(Formats, ThePackIsSeededAndStartsSmall) {
  const std::vector<Problem> cases = packCases(judge(), 1, false);
  EXPECT_EQ(cases, packCases(judge(), 1, false));
  EXPECT_NE(cases, packCases(judge(), 2, false));
  EXPECT_EQ(std::min_element(cases.begin(), cases.end(), isSmaller), cases.begin());
  const Draws draws(judge().game.facts, format().tests.value());
  const auto isFull = [&](const Problem& problem) {
    return problem.longest() >= draws.fullLength();
  };
  EXPECT_TRUE(std::any_of(cases.begin(), cases.end(), isFull));
}

TEST_P(Formats, ThePackKeepsTheLimitsAndCatchesEveryMistake) {
  for (const Int seed : {1, 2, 3}) {
    SCOPED_TRACE(seed);
    const Audit report = audit(judge(), joinedPack(seed).input, true);
    EXPECT_EQ(told(report.error), "");
    EXPECT_EQ(told(report.breaches), Strings{});
    EXPECT_EQ(report.caught.size(), mistakesFor(judge()).size());
    for (const Suspect& missed : report.missed) ADD_FAILURE() << "missed " << missed.code;
  }
}

TEST_P(Formats, ARightOutputPasses) {
  const PackFile pack = joinedPack(4);
  const Diagnosis diagnosis = diagnose(judge(), pack.input, pack.output);
  EXPECT_TRUE(diagnosis.passed) << told(diagnosis.headline);
  EXPECT_EQ(told(diagnosis.notices), Strings{});
}

TEST_P(Formats, AVariantThatPassesThePackIsRightOnExtremeCasesToo) {
  const AnswerKey pack = makeKey(judge(), joinedPack(4).input);
  const Judge posed = judge();
  const Lineup lineup(posed, pack, pack.answers, std::numeric_limits<Int>::max());
  for (const Mistake* mistake : mistakesFor(judge())) {
    EXPECT_FALSE(lineup.gives(*mistake, mistake->variants.front())) << mistake->code;
    for (const Program& variant : mistake->variants) {
      if (!lineup.gives(*mistake, variant)) continue;
      Random random(7);
      for (int round = 0; round < 200; ++round) {
        const Problem problem = extremeCase(random);
        ASSERT_EQ(*spell(format(), problem, variant(problem)),
                  *spell(format(), problem, *posed.game.answer(problem, ignoreProgress)))
            << mistake->code << ' ' << problem;
      }
    }
  }
}

TEST_P(Formats, EachVariantIsNamedFromItsOutputWithAnInputThatItFails) {
  const std::vector<Problem> cases = packCases(judge(), 5, true);
  const std::string input = writeInput(judge(), cases);
  for (const Mistake* mistake : mistakesFor(judge())) {
    for (const Program& variant : mistake->variants) {
      SCOPED_TRACE(mistake->code + ' ' + std::to_string(&variant - mistake->variants.data()));
      const Diagnosis diagnosis = diagnose(judge(), input, outputOf(variant, cases));
      // A rarer variant, such as a larger "infinity", may be right within this judge's limits.
      if (diagnosis.passed && &variant != &mistake->variants.front()) continue;
      ASSERT_EQ(codesOf(diagnosis.suspects), Strings{mistake->code});
      EXPECT_EQ(told(diagnosis.presentation), Strings{});
      EXPECT_FALSE(isSmaller(cases[diagnosis.first.value().number - 1],
                             cases[diagnosis.smallest.value().number - 1]));
      const Suspect& suspect = diagnosis.suspects.front();
      const AnswerKey shown = makeKey(judge(), suspect.input);
      EXPECT_LE(shown.cases.size(), 2U);
      EXPECT_NE(suspect.right, suspect.wrong);
      const std::string printed = outputOf(variant, shown.cases);
      EXPECT_NE(printed, judgeFile(judge(), suspect.input).output);
      EXPECT_TRUE(printed.ends_with(suspect.wrong + '\n') || suspect.wrong.ends_with("…"))
          << printed;
    }
  }
}

}  // namespace
}  // namespace gamedp
