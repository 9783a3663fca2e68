// The search for a formula. `rules` is the game in the notation.

#include "rules/finder/finder.h"

#include "core/judge/judge.h"
#include "problems/open.h"
#include "wasm/boundary.h"
#include "wasm/study.h"

namespace gamedp::wasm {
namespace {

using finder::Explained;
using finder::Formula;
using finder::Found;
using finder::Phrase;
using finder::SuggestedSummary;

Found findFor(const std::string& rules, const Problem& problem, bool isGiven) {
  const Result<pattern::Notated> notated = pattern::notate(rules, problem);
  if (!notated) return {.error = notated.error()};
  return finder::findFormula(*notated, isGiven, reportProgress);
}

/// In the study's sweep if it has one.
std::optional<Found> findInStudy(int id, const std::string& rules) {
  const Study* const study = opened(id);
  if (study == nullptr) return std::nullopt;
  return study->sweep ? finder::findFormula(*study->sweep, reportProgress)
                      : findFor(rules, study->problem, true);
}

/// In small cases of the game, and in the first case of a judge's file if there is one.
Found findInFile(const std::string& format, const std::string& rules, std::optional<Bytes> file) {
  const Result<Judge> judge = openJudge(format);
  if (!judge) return {.error = judge.error()};
  if (!file) return findFor(rules, judge->game.facts.examples.front(), false);
  CaseReader reader(*judge, std::move(file->data));
  Problem problem;
  if (reader.next(problem)) return findFor(rules, problem, true);
  return {.error = reader.error().value_or(Message{"formula.noCase"})};
}

}  // namespace

EMSCRIPTEN_BINDINGS(finder) {
  using namespace emscripten;
  value_object<Phrase>("Phrase")
      .field("code", &Phrase::code)
      .field("text", &Phrase::text)
      .field("operands", &Phrase::operands);
  value_object<Explained>("NamedNumber")
      .field("name", &Explained::name)
      .field("means", &Explained::means);
  value_object<Formula>("FoundFormula")
      .field("lines", &Formula::lines)
      .field("guess", &Formula::guess)
      .field("rules", &Formula::rules)
      .field("isOfStart", &Formula::isOfStart)
      .field("condition", &Formula::condition)
      .field("words", &Formula::words)
      .field("names", &Formula::names)
      .field("features", &Formula::features)
      .field("cpp", &Formula::cpp)
      .field("python", &Formula::python);
  value_object<SuggestedSummary>("SuggestedSummary")
      .field("names", &SuggestedSummary::names)
      .field("lines", &SuggestedSummary::lines)
      .field("rules", &SuggestedSummary::rules)
      .field("positions", &SuggestedSummary::positions);
  value_object<Found>("Found")
      .field("formula", &Found::formula)
      .field("summary", &Found::summary)
      .field("positions", &Found::positions)
      .field("fresh", &Found::fresh)
      .field("terms", &Found::terms)
      .field("tried", &Found::tried)
      .field("leftOut", &Found::leftOut)
      .field("error", &Found::error);
  register_type<std::vector<Phrase>>("Phrase[]");
  register_type<std::vector<Explained>>("NamedNumber[]");
  register_optional<Formula>();
  register_optional<SuggestedSummary>();
  register_optional<Found>();
  register_optional<Bytes>();

  function("findFormula(study, rules)", &findInStudy);
  function("findFormulaInFile(format, rules, file)", &findInFile);
}

}  // namespace gamedp::wasm
