#include "core/check/diagnosis.h"

#include <algorithm>
#include <utility>

#include "core/check/output_reader.h"
#include "core/check/pack.h"
#include "core/check/token_match.h"
#include "core/judge/judge.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// Long answers, such as a letter for every heap, are shown from just before they differ.
WrongCase wrongCase(const Judge& judge, const AnswerKey& key, const Output& output,
                    std::size_t index) {
  constexpr std::size_t kContext = 20;
  const std::string_view expected = key.answers[index];
  const std::string_view got = output.answers[index];
  const std::size_t same =
      std::mismatch(expected.begin(), expected.end(), got.begin(), got.end()).first -
      expected.begin();
  const std::size_t skipped = same > kContext ? same - kContext : 0;
  const std::string lead = skipped > 0 ? "…" : "";
  return {static_cast<Int>(index) + 1, previewCase(judge, key.cases[index]),
          lead + excerpt(expected.substr(skipped)), lead + excerpt(got.substr(skipped))};
}

/// UTF-16 with no mark has a zero byte in every other place. A program's own stray one is rarer.
bool isUnmarkedUtf16(std::string_view output) {
  const std::string_view head = output.substr(0, 64);
  const auto zeros = static_cast<std::size_t>(std::count(head.begin(), head.end(), '\0'));
  return zeros > 1 && zeros == head.size() / 2 &&
         head.find(std::string_view("\0\0", 2)) == std::string_view::npos;
}

/// Whether an output that does not fit its input is exactly that of the format's sample.
bool isSamplesOutput(const Judge& judge, const AnswerKey& key, const Output& output) {
  if (output.fit != Fit::byCase || output.answers.empty() || !output.answers.back().empty()) {
    return false;
  }
  const AnswerKey sample = makeKey(judge, judge.format.sample);
  // Two wins or losses would match by chance.
  return judge.format.words.empty() && std::ssize(sample.answers) == output.lines &&
         std::equal(sample.answers.begin(), sample.answers.end(), output.answers.begin()) &&
         !std::equal(sample.answers.begin(), sample.answers.end(), key.answers.begin());
}

std::pair<Finding, const char*> headlineOf(const Output& output, Int wrong, Int missing) {
  switch (output.fit) {
    case Fit::empty:
      return {Finding::empty, "check.empty"};
    case Fit::unreadable:
      return {Finding::unreadable, "check.unreadable"};
    case Fit::endless:
      return {Finding::endless, "check.endless"};
    case Fit::otherInput:
      return {Finding::otherInput, "check.otherInput"};
    case Fit::unparted:
      return {Finding::ranTogether, "check.unparted"};
    case Fit::surplus:
      return {wrong > 0 ? Finding::wrong : Finding::surplus,
              wrong > 0 ? "check.wrong" : "check.surplus"};
    case Fit::byCase:
    case Fit::ranTogether:
      break;
  }
  if (missing == 0) {
    if (wrong > 0) return {Finding::wrong, "check.wrong"};
    return {Finding::presentation, "check.presentation"};
  }
  if (!output.answers.back().empty()) return {Finding::stopped, "check.skips"};
  return {Finding::stopped, wrong > 0 ? "check.stopsWrong" : "check.stops"};
}

Message headline(const char* code, Int cases, Int wrong, Int missing, Int lines, Int unread) {
  return {code,
          {{"cases", cases},
           {"wrong", wrong},
           {"answers", cases - missing},
           {"lines", lines},
           {"unread", unread}}};
}

/// Names the first case with no answer, and what is known to hang on such a case.
void remarkOnStop(const Judge& judge, const AnswerKey& key, Int index, Diagnosis& diagnosis) {
  constexpr Int kLongRow = 25;
  const Problem& problem = key.cases[index];
  if (diagnosis.finding == Finding::stopped) {
    diagnosis.remarks.push_back(
        {"check.firstUnanswered",
         {{"case", index + 1}, {"input", excerpt(previewCase(judge, problem), 80)}}});
  }
  for (const std::vector<Int>& numbers : problem.inputs) {
    if (std::count(numbers.begin(), numbers.end(), 0) >= kLongRow) {
      addOnce(diagnosis.remarks, {"check.zeroMemo", {{"case", index + 1}}});
    }
  }
}

/// The real judge may accept a program that fails only where its files do not go. A mistake that
/// carries state fails after such a case, and not on it.
bool mayBeAccepted(const Judge& judge, const AnswerKey& key, const std::vector<std::size_t>& wrong,
                   const std::vector<Suspect>& suspects) {
  const auto& goesFurther = judge.format.leniency->goesFurther;
  for (const Mistake* mistake : mistakesFor(judge)) {
    const auto isIt = [&](const Suspect& suspect) { return suspect.code == mistake->code; };
    if (mistake->isRare && std::any_of(suspects.begin(), suspects.end(), isIt)) {
      return std::any_of(key.cases.begin(), key.cases.end(), goesFurther);
    }
  }
  return std::all_of(wrong.begin(), wrong.end(),
                     [&](std::size_t index) { return goesFurther(key.cases[index]); });
}

void explainWrong(const Judge& judge, const AnswerKey& key, const Output& output,
                  const std::vector<std::size_t>& wrong, Diagnosis& diagnosis) {
  const std::size_t smallest = *std::min_element(
      wrong.begin(), wrong.end(),
      [&](auto one, auto another) { return isSmaller(key.cases[one], key.cases[another]); });
  diagnosis.first = wrongCase(judge, key, output, wrong.front());
  diagnosis.smallest = wrongCase(judge, key, output, smallest);
  Suspicion suspicion = nameSuspects(judge, key, output.answers);
  diagnosis.suspects = std::move(suspicion.suspects);
  diagnosis.unexplained = std::move(suspicion.unexplained);
  for (Message& remark : suspicion.remarks) diagnosis.remarks.push_back(std::move(remark));
  if (diagnosis.finding == Finding::wrong && output.faults.empty() && judge.format.leniency &&
      mayBeAccepted(judge, key, wrong, diagnosis.suspects)) {
    diagnosis.remarks.push_back({judge.format.leniency->code});
  }
}

/// Says how an output differs from the right one. `difference` names the first token that does.
void explainDifference(const Judge& judge, const AnswerKey& key, const Output& theirs,
                       const Message& difference, Diagnosis& diagnosis) {
  std::vector<std::size_t> wrong;
  std::vector<Int> missing;
  for (Int index = 0; index < std::ssize(key.cases); ++index) {
    if (!theirs.answers[index].empty()) {
      if (theirs.answers[index] != key.answers[index]) wrong.push_back(index);
    } else if (!trim(key.answers[index]).empty()) {
      missing.push_back(index);
    }
  }
  const auto [finding, code] =
      isSamplesOutput(judge, key, theirs)
          ? std::pair<Finding, const char*>{Finding::otherInput, "check.samplesOutput"}
          : headlineOf(theirs, std::ssize(wrong), std::ssize(missing));
  diagnosis.finding = finding;
  diagnosis.ranTogether = theirs.fit == Fit::ranTogether || theirs.fit == Fit::unparted;
  diagnosis.headline = headline(code, std::ssize(key.cases), std::ssize(wrong), std::ssize(missing),
                                theirs.lines, theirs.unread);
  // Another input's answers say nothing about this one's.
  if (finding == Finding::otherInput) return;
  diagnosis.presentation = theirs.faults;
  if (finding == Finding::presentation && theirs.faults.empty()) {
    diagnosis.presentation.push_back(difference);
  }
  if ((finding == Finding::stopped || finding == Finding::empty) && !missing.empty()) {
    remarkOnStop(judge, key, missing.front(), diagnosis);
  }
  if (!wrong.empty()) explainWrong(judge, key, theirs, wrong, diagnosis);
}

}  // namespace

Diagnosis diagnose(const Judge& judge, std::string input, std::string output) {
  const AnswerKey key = makeKey(judge, std::move(input));
  Diagnosis diagnosis{key.error, key.notices};
  if (!diagnosis.error && isUnmarkedUtf16(output)) diagnosis.error = Message{"check.notUtf8"};
  if (diagnosis.error) return diagnosis;
  const auto addNotices = [&](const std::vector<Message>& more) {
    diagnosis.notices.insert(diagnosis.notices.end(), more.begin(), more.end());
  };
  addNotices(key.remarks);

  // Past the limit, an output has been cut off. All that it can show is that it does not end.
  const std::optional<Message> tooLarge = refuseSize(output);
  const TokenMatch match = matchTokens(judge.format, output, key.answers);
  if (match.difference) {
    const Output theirs = readOutput(judge.format, std::move(output), key.answers);
    if (tooLarge && theirs.fit != Fit::endless) return {tooLarge, key.notices};
    addNotices(theirs.notices);
    explainDifference(judge, key, theirs, *match.difference, diagnosis);
    return diagnosis;
  }
  if (tooLarge) return {tooLarge, key.notices};
  addNotices(match.notices);
  const Int cases = std::ssize(key.cases);
  diagnosis.passed = true;
  diagnosis.finding = Finding::passed;
  diagnosis.ranTogether = match.ranTogether;
  diagnosis.headline =
      headline(match.ranTogether ? "check.passedTogether" : "check.passed", cases, 0, 0, cases, 0);
  return diagnosis;
}

}  // namespace gamedp
