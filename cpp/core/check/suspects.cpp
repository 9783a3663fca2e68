#include "core/check/suspects.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/check/pack.h"
#include "core/judge/judge.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// Steps for one wrong solver: about a second.
constexpr Int kBudget = 200'000'000;

/// What a fresh run prints for the last of these cases.
std::string lastAnswer(const Format& format, Program program, std::span<const Problem> cases) {
  Answer answer;
  for (const Problem& problem : cases) answer = program(problem);
  return *spell(format, cases.back(), answer);
}

/// Wrong solvers run only within the judge's limits, where their game's answers never fail.
std::string rightAnswer(const Judge& judge, const Problem& problem) {
  return *spell(judge.format, problem, *judge.game.answer(problem, ignoreProgress));
}

/// Shrinks a run on whose last case all the variants fail to that case alone or, failing that, to a
/// pair.
std::vector<Problem> shrink(const Judge& judge, std::span<const Program> variants,
                            std::span<const Problem> run) {
  constexpr std::size_t kMostTried = 2000;
  const std::string right = rightAnswer(judge, run.back());
  const auto failsAll = [&](std::span<const Problem> cases) {
    return std::all_of(variants.begin(), variants.end(), [&](const Program& variant) {
      return lastAnswer(judge.format, variant, cases) != right;
    });
  };
  if (run.size() == 1 || failsAll(run.last(1))) return {run.back()};
  if (failsAll(run)) {
    for (const Problem& earlier : run.first(std::min(run.size(), kMostTried))) {
      std::vector<Problem> pair{earlier, run.back()};
      if (failsAll(pair)) return pair;
    }
  }
  return {run.begin(), run.end()};
}

/// How much a program's answers can tell.
struct Evidence {
  Int given = 0;
  bool allSame = true;
  /// Whether a match would be more than luck.
  bool suffices = false;
};

Evidence weigh(const Format& format, const AnswerKey& key, std::span<const std::string> answers) {
  // A model guesses eight wins or losses once in 256 times, and any number but 0 hardly ever.
  constexpr Int kEnough = 8;
  Evidence evidence;
  const std::string* first = nullptr;
  Int guesses = 0;
  bool hasTellingNumber = false;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const std::string& answer = answers[index];
    if (answer.empty()) continue;
    if (evidence.given++ == 0) first = &answer;
    evidence.allSame = evidence.allSame && answer == *first;
    const bool isNumber = format.words.empty();
    guesses += isNumber ? (answer == "0" ? 1 : 4) : (format.isSeries ? std::ssize(answer) : 1);
    hasTellingNumber =
        hasTellingNumber || (isNumber && answer != key.answers[index] && answer != "0");
  }
  const bool isComplete = evidence.given == std::ssize(answers);
  evidence.suffices =
      isComplete ? hasTellingNumber || guesses >= kEnough : evidence.given >= kEnough;
  return evidence;
}

/// The variants that give the answers. Once one has, the others are tried on a few cases only: they
/// serve just to choose an example that fails whichever of them the program is.
std::vector<Program> matchingVariants(const Lineup& lineup, const Mistake& mistake) {
  constexpr Int kFew = 50;
  std::vector<Program> matching;
  for (const Program& variant : mistake.variants) {
    if (lineup.gives(mistake, variant, matching.empty() ? kMaxFileBytes : kFew)) {
      matching.push_back(variant);
    }
  }
  return matching;
}

}  // namespace

std::vector<const Mistake*> mistakesFor(const Judge& judge) {
  std::vector<const Mistake*> result;
  for (const Mistake& mistake : judge.game.facts.mistakes) {
    const auto& formats = mistake.formats;
    if (formats.empty() || std::count(formats.begin(), formats.end(), judge.format.id) > 0) {
      result.push_back(&mistake);
    }
  }
  return result;
}

Suspicion nameSuspects(const Judge& judge, const AnswerKey& key,
                       std::span<const std::string> answers) {
  Suspicion suspicion;
  const Evidence evidence = weigh(judge.format, key, answers);
  if (evidence.allSame && evidence.given > 1) {
    const auto given = std::find_if(answers.begin(), answers.end(),
                                    [](const std::string& answer) { return !answer.empty(); });
    suspicion.remarks.push_back({"check.allSame", {{"got", excerpt(*given)}}});
  }
  const std::vector<const Mistake*> mistakes = mistakesFor(judge);
  if (mistakes.empty()) return suspicion;
  if (!key.withinLimits) {
    suspicion.unexplained = Message{"check.notModelled"};
    return suspicion;
  }
  // A program that always prints the same has some other fault, whichever model agrees with it.
  const bool isConstant = evidence.allSame && evidence.given > 2;
  const Lineup lineup(judge, key, answers, kBudget);
  const std::size_t smallestWrong = lineup.order().front();
  std::optional<Exhibitor> exhibitor;
  for (const Mistake* mistake : mistakes) {
    if (isConstant || !(evidence.suffices || mistake->isRare)) continue;
    const std::vector<Program> variants = matchingVariants(lineup, *mistake);
    if (variants.empty()) continue;
    if (!exhibitor) exhibitor.emplace(judge);
    const auto run = std::span(key.cases).first(smallestWrong + 1);
    auto suspect =
        exhibitor->exhibit(*mistake, variants, mistake->carriesState ? run : run.last(1));
    if (suspect) suspicion.suspects.push_back(std::move(*suspect));
  }
  if (suspicion.suspects.empty()) {
    const bool tooFew = !evidence.suffices || isConstant;
    const bool saysEnough = isConstant && evidence.suffices;
    suspicion.unexplained = Message{
        saysEnough ? "check.constant" : (tooFew ? "check.tooFewAnswers" : "check.noSuspect")};
  } else if (lineup.skipped() > 0) {
    suspicion.remarks.push_back({"check.sampled", {{"count", lineup.skipped()}}});
  }
  return suspicion;
}

Lineup::Lineup(const Judge& judge, const AnswerKey& key, std::span<const std::string> answers,
               Int budget)
    : judge_(judge), key_(key), answers_(answers) {
  const auto& effortOf = judge.game.facts.effortOfMistakes;
  // Even the smallest case costs some allocations.
  constexpr Int kOverhead = 200;
  struct Ranked {
    bool isRight;
    Int effort;
    std::size_t index;
    bool operator<(const Ranked& other) const {
      return std::tie(isRight, effort, index) < std::tie(other.isRight, other.effort, other.index);
    }
  };
  std::vector<Ranked> ranked;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    if (answers[index].empty()) continue;
    const Problem& problem = key.cases[index];
    ranked.push_back({answers[index] == key.answers[index],
                      kOverhead + (effortOf ? effortOf(problem) : problem.size()), index});
  }
  std::sort(ranked.begin(), ranked.end());
  // The wrong cases get half of the budget at most, so that some right ones are tried too.
  Int spent = 0;
  for (const auto& [isRight, effort, index] : ranked) {
    if (order_.empty() || spent + effort <= (isRight ? budget : budget / 2)) {
      order_.push_back(index);
      spent += effort;
    } else {
      ++skipped_;
    }
  }
}

bool Lineup::gives(const Mistake& mistake, Program variant, Int most) const {
  const auto agrees = [&](std::size_t index) {
    const std::string answer = *spell(judge_.format, key_.cases[index], variant(key_.cases[index]));
    return answers_[index].empty() || answer == answers_[index];
  };
  if (!mistake.carriesState) {
    return std::all_of(order_.begin(), order_.begin() + std::min<Int>(most, std::ssize(order_)),
                       agrees);
  }
  // What it carries is a memo, which bounds its work.
  for (std::size_t index = 0; index < key_.cases.size(); ++index) {
    if (!agrees(index)) return false;
  }
  return true;
}

Exhibitor::Exhibitor(const Judge& judge) : judge_(judge), cases_(drawnCases(judge, 1, true)) {
  std::stable_sort(cases_.begin(), cases_.end(), isSmaller);
}

std::optional<Suspect> Exhibitor::exhibit(const Mistake& mistake, std::span<const Program> variants,
                                          std::span<const Problem> known) const {
  // A memo that stays right between cases makes them quick, so the first variant keeps running.
  const Program run = variants.front();
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    const Problem& problem = cases_[index];
    if (known.size() == 1 && isSmaller(known.front(), problem)) break;
    if (*spell(judge_.format, problem, run(problem)) == rightAnswer(judge_, problem)) continue;
    const auto before = std::span(cases_).first(index + 1);
    auto shown = shownBy(mistake, variants, mistake.carriesState ? before : before.last(1));
    if (shown) return shown;
    if (mistake.carriesState) break;
  }
  if (known.empty()) return std::nullopt;
  auto shown = shownBy(mistake, variants, known);
  return shown ? shown : shownBy(mistake, variants.first(1), known);
}

std::optional<Suspect> Exhibitor::shownBy(const Mistake& mistake, std::span<const Program> variants,
                                          std::span<const Problem> run) const {
  const std::vector<Problem> shown = shrink(judge_, variants, run);
  const std::string right = rightAnswer(judge_, shown.back());
  const std::string wrong = lastAnswer(judge_.format, variants.front(), shown);
  const auto agrees = [&](const Program& variant) {
    return lastAnswer(judge_.format, variant, shown) == wrong;
  };
  if (wrong == right || !std::all_of(variants.begin() + 1, variants.end(), agrees)) {
    return std::nullopt;
  }
  return Suspect{mistake.code, writeInput(judge_, shown), excerpt(right), excerpt(wrong)};
}

}  // namespace gamedp
