#include <algorithm>
#include <utility>

#include "core/check/diagnosis.h"

namespace gamedp {
namespace {

/// The first word that `scanf` would not read as an integer. Where the format has lists in
/// brackets, their marks are allowed.
std::optional<Message> findUnplain(const Format& format, std::string_view text) {
  const bool hasBrackets = std::any_of(format.fields.begin(), format.fields.end(),
                                       [](const Field& field) { return field.bracketed; });
  const std::string_view blanks = hasBrackets ? " \t\r\n[]," : " \t\r\n";
  for (std::size_t start = text.find_first_not_of(blanks); start < text.size();) {
    const std::string_view word = text.substr(start, text.find_first_of(blanks, start) - start);
    const std::string_view digits = word.substr(word[0] == '-' || word[0] == '+' ? 1 : 0);
    if (digits.empty() || !std::all_of(digits.begin(), digits.end(), isDigit)) {
      return Scanner(text).about({word}, {"audit.notPlain"});
    }
    start = text.find_first_not_of(blanks, start + word.size());
  }
  return std::nullopt;
}

std::vector<Message> breachesOf(const Judge& judge, const AnswerKey& key) {
  std::vector<Message> breaches = key.notices;
  for (Message& breach : breaches) {
    if (breach.code == "judge.trailingData") breach.code = "audit.leftOver";
  }
  // Whatever stands in a heading is no plain integer, and is reported as that.
  std::erase_if(breaches, [](const Message& breach) { return breach.code.starts_with("read."); });
  if (key.cases.empty()) breaches.push_back({"audit.noCases"});
  for (Int index = 0; judge.format.tidy && index < std::ssize(key.cases); ++index) {
    Problem tidied = key.cases[index];
    judge.format.tidy(tidied);
    if (tidied != key.cases[index]) addOnce(breaches, {"audit.untidy", {{"case", index + 1}}});
  }
  return breaches;
}

}  // namespace

Audit audit(const Judge& judge, std::string input, bool joined) {
  constexpr Int kBudget = 2'000'000'000;
  const bool hasWords = Letters(judge.game.facts).any();
  const std::optional<Message> unplain = hasWords ? std::nullopt : findUnplain(judge.format, input);
  const AnswerKey key = makeKey(judge, std::move(input), joined);
  Audit result{key.error, std::ssize(key.cases), {}, key.withinLimits};
  if (result.error) return result;
  result.breaches = breachesOf(judge, key);
  if (unplain) result.breaches.insert(result.breaches.begin(), *unplain);
  const std::vector<const Mistake*> mistakes = mistakesFor(judge);
  if (!result.modelled || mistakes.empty()) return result;

  const Lineup lineup(judge, key, key.answers, kBudget);
  const Exhibitor exhibitor(judge);
  for (const Mistake* mistake : mistakes) {
    // A variant that the test pack cannot fail either is right within this judge's limits.
    std::optional<Suspect> missed;
    for (const Program& variant : mistake->variants) {
      if (!missed && lineup.gives(*mistake, variant)) {
        missed = exhibitor.exhibit(*mistake, {&variant, 1});
      }
    }
    if (missed) {
      result.missed.push_back(std::move(*missed));
    } else {
      result.caught.push_back(mistake->code);
    }
  }
  if (lineup.skipped() > 0 && !result.missed.empty()) {
    result.remarks.push_back({"check.sampled", {{"count", lineup.skipped()}}});
  }
  return result;
}

}  // namespace gamedp
