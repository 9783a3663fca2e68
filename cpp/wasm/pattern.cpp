// Finding the pattern in a study: in its sweep if it has been swept, and otherwise in its table.
// `rules` is the game in the notation, which gives its numbers and states their names.

#include <emscripten.h>

#include "core/study/tiles.h"
#include "rules/pattern/findings.h"
#include "rules/pattern/guess.h"
#include "wasm/boundary.h"
#include "wasm/study.h"

namespace gamedp::wasm {

using pattern::Counterexample;
using pattern::Findings;
using pattern::Notated;
using pattern::Period;
using pattern::Sample;
using pattern::Sweepable;
using pattern::Trial;
using pattern::Wrap;

/// A guess may fail in every cell, so the failures cross as one array: row, column, sheet, guess.
template <>
struct Plain<std::vector<Sample>> {
  static val write(const std::vector<Sample>& samples) {
    std::vector<Int> flat;
    for (const auto& [cell, state, value] : samples)
      flat.insert(flat.end(), {cell.row, cell.column, cell.sheet, value});
    return Plain<std::vector<Int>>::write(flat);
  }
  static std::vector<Sample> read(const val& /*array*/) { return {}; }
};

namespace {

std::optional<Notated> notated(const Study* study, const std::string& rules) {
  if (study == nullptr) return std::nullopt;
  Result<Notated> result = pattern::notate(rules, study->problem);
  return result ? std::optional(*std::move(result)) : std::nullopt;
}

const Table* tableOf(const Study* study, Layer layer) {
  if (study == nullptr) return nullptr;
  const Table* table = study->sweep.get();
  if (table == nullptr && !study->whyNoTable && study->solution) table = &study->solution->table();
  return table != nullptr && hasLayer(*table, layer) ? table : nullptr;
}

Sweepable sweepable(int id, const std::string& rules) {
  const Study* const study = opened(id);
  const std::optional<Notated> named = notated(study, rules);
  return named ? pattern::sweepableIn(*study->game, *named) : Sweepable{};
}

/// Makes a sweep of blank cells, or says why there is none.
std::optional<Message> sweep(int id, const std::string& rules, const std::string& ranges) {
  Study* const study = opened(id);
  if (study == nullptr) return std::nullopt;
  Result<Notated> named = pattern::notate(rules, study->problem);
  if (!named) return named.error();
  const auto swept = pattern::Sweep::make(study->game, *std::move(named), ranges);
  study->sweep = swept ? *swept : nullptr;
  return swept.error();
}

struct Slice {
  std::vector<Int> values;
  /// False if all those cells are blank.
  bool hasAnswer = false;
  bool isOver = true;
  std::optional<Message> whyBlank;
};

/// Solves the next cells for about this long, and at least one.
Slice sweepOn(int id, int milliseconds) {
  const Study* const study = opened(id);
  if (study == nullptr || !study->sweep) return {};
  pattern::Sweep& sweep = *study->sweep;
  const double end = emscripten_get_now() + milliseconds;
  Slice slice;
  while (!sweep.isOver() && (slice.values.empty() || emscripten_get_now() < end)) {
    const Progress within = [&](double share) {
      reportProgress((static_cast<double>(sweep.solved()) + share) /
                     static_cast<double>(sweep.shape().steps));
    };
    within(0);
    slice.hasAnswer |= slice.values.emplace_back(sweep.solveNext(within)) != kNoCell;
  }
  slice.isOver = sweep.isOver();
  slice.whyBlank = sweep.whyBlank();
  return slice;
}

void takeSwept(int id, const std::vector<Int>& values) {
  const Study* const study = opened(id);
  for (const Int value : values) {
    if (study != nullptr && study->sweep && !study->sweep->isWhole()) study->sweep->takeNext(value);
  }
}

std::optional<Posed> sweptProblem(int id, Cell cell) {
  const Study* const study = opened(id);
  if (study == nullptr || !study->sweep || !study->sweep->contains(cell)) return std::nullopt;
  return pose(*study->game, study->sweep->problemAt(cell));
}

std::optional<Findings> findPattern(int id, const std::string& rules, Layer layer, int width) {
  const Study* const study = opened(id);
  const Table* const table = tableOf(study, layer);
  if (table == nullptr) return std::nullopt;
  if (study->sweep) return pattern::findPattern(*study->sweep, width);
  const std::optional<Notated> named = notated(study, rules);
  return named ? std::optional(pattern::findPattern(*named, *table, layer, width)) : std::nullopt;
}

Tile patternTile(int id, std::optional<Wrap> wrap, Block block, Int scale, Layer layer) {
  const Table* const table = tableOf(opened(id), layer);
  if (table == nullptr || (wrap && wrap->width < 1)) return {};
  return wrap ? makeTile(pattern::Rewrapped(*table, *wrap), block, scale, layer, false)
              : makeTile(*table, block, scale, layer, false);
}

std::optional<Trial> testGuess(int id, const std::string& rules, Layer layer,
                               const std::string& guess) {
  const Study* const study = opened(id);
  const Table* const table = tableOf(study, layer);
  if (table == nullptr) return std::nullopt;
  if (study->sweep) return pattern::testGuess(*study->sweep, guess);
  const std::optional<Notated> named = notated(study, rules);
  if (!named) return std::nullopt;
  return pattern::testGuess(*named, *study->solution, layer, guess);
}

}  // namespace

EMSCRIPTEN_BINDINGS(pattern) {
  using namespace emscripten;
  value_object<Sweepable>("Sweepable")
      .field("names", &Sweepable::names)
      .field("lists", &Sweepable::lists)
      .field("preset", &Sweepable::preset)
      .field("preferred", &Sweepable::preferred);
  value_object<Period>("Period")
      .field("length", &Period::length)
      .field("start", &Period::start)
      .field("cells", &Period::cells)
      .field("proved", &Period::proved);
  value_object<Wrap>("Wrap")
      .field("first", &Wrap::first)
      .field("last", &Wrap::last)
      .field("width", &Wrap::width);
  value_object<Findings>("Findings")
      .field("variables", &Findings::variables)
      .field("cells", &Findings::cells)
      .field("whole", &Findings::whole)
      .field("losing", &Findings::losing)
      .field("losingCount", &Findings::losingCount)
      .field("period", &Findings::period)
      .field("wrap", &Findings::wrap)
      .field("sequence", &Findings::sequence)
      .field("sequenceStart", &Findings::sequenceStart)
      .field("shape", &Findings::shape)
      .field("colourExtent", &Findings::colourExtent);
  value_object<Counterexample>("Counterexample")
      .field("state", &Counterexample::state)
      .field("value", &Counterexample::value);
  register_optional<Counterexample>();
  value_object<Trial>("Trial")
      .field("error", &Trial::error)
      .field("notices", &Trial::notices)
      .field("tested", &Trial::tested)
      .field("whole", &Trial::whole)
      .field("firstFailure", &Trial::firstFailure)
      .field("failures", &Trial::failures)
      .field("rules", &Trial::rules)
      .field("whyNotKept", &Trial::whyNotKept);
  value_object<Slice>("Slice")
      .field("values", &Slice::values)
      .field("hasAnswer", &Slice::hasAnswer)
      .field("isOver", &Slice::isOver)
      .field("whyBlank", &Slice::whyBlank);
  register_type<std::vector<Sample>>("BigInt64Array");
  register_optional<Period>();
  register_optional<Wrap>();
  register_optional<Findings>();
  register_optional<Trial>();

  function("sweepable(study, rules)", &sweepable);
  function("sweep(study, rules, ranges)", &sweep);
  function("sweepOn(study, milliseconds)", &sweepOn);
  function("takeSwept(study, values)", &takeSwept);
  function("sweptProblem(study, cell)", &sweptProblem);
  function("findPattern(study, rules, layer, width)", &findPattern);
  function("patternTile(study, wrap, block, scale, layer)", &patternTile);
  function("testGuess(study, rules, layer, guess)", &testGuess);
}

}  // namespace gamedp::wasm
