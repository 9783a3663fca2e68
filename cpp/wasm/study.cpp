// A study is one input with its solution. `open` it under an id of the caller's choice, ask for its
// `verdict`, `tabulate` it and query the table, and `close` it. A query about an id that is not
// open, or not yet tabulated, gives nothing.

#include "wasm/study.h"

#include <map>

#include "core/study/match.h"
#include "core/study/tiles.h"
#include "core/text/number.h"
#include "problems/open.h"
#include "wasm/study_types.h"

namespace gamedp::wasm {
namespace {

std::map<int, Study> studies;

}  // namespace

Study* opened(int id) {
  const auto found = studies.find(id);
  return found == studies.end() ? nullptr : &found->second;
}

const Study* tabulated(int id) {
  const Study* const study = opened(id);
  return study != nullptr && study->solution ? study : nullptr;
}

namespace {

void closeStudy(int id) {
  studies.erase(id);
}

Opened openStudy(int id, const std::string& name, Bytes text, std::string parameter) {
  constexpr Int kMostBoxed = 1000;
  closeStudy(id);
  const Result<std::shared_ptr<const Game>> game = openGame(name);
  if (!game) return {.error = game.error()};
  Reading reading = readProblem(**game, std::move(text.data), std::move(parameter));
  if (reading.error) return {{}, reading.notices, reading.error};
  Posed posed = pose(**game, reading.problem, reading.problem.size() <= kMostBoxed);
  studies[id] = {*game, std::move(reading.problem)};
  return {std::move(posed), reading.notices};
}

std::optional<Verdict> verdict(int id) {
  const Study* const study = opened(id);
  if (study == nullptr) return std::nullopt;
  return verdictOf(*study->game, study->problem, reportProgress);
}

/// Only solving can tell, so this solves the study unless that has been tried.
std::optional<Message> whyNoTable(int id) {
  Study* const study = opened(id);
  if (study == nullptr) return std::nullopt;
  if (study->problem.longest() > study->game->tableLimit) {
    return Message{"table.tooLarge", {{"most", study->game->tableLimit}}};
  }
  if (!study->solution && !study->whyNoTable) {
    Result<std::unique_ptr<Solution>> solved = study->game->solve(study->problem, reportProgress);
    study->whyNoTable = solved.error();
    if (solved) study->solution = std::move(*solved);
  }
  return study->whyNoTable;
}

/// Draws the study's table on other axes from its next tabulation on, if it has them.
void chooseAxes(int id, Axes axes) {
  Study* const study = opened(id);
  if (study == nullptr || whyNoTable(id)) return;
  if (auto turned = study->solution->withAxes(axes)) study->solution = std::move(turned);
}

Tabulation playOut(Study& study) {
  const Solution& solution = *study.solution;
  const Line& line = study.line = optimalLine(solution, solution.start());
  const Int parts = std::ssize(solution.parts(solution.start()));
  Tabulation result{.shape = solution.table().shape(),
                    .start = line.path.front(),
                    .startsAsSum = parts > 0,
                    .position = solution.start(),
                    .states = solution.spell(solution.start()),
                    .hauls = haulsOf(solution, solution.start(), line.moves),
                    .lineLength = std::ssize(line.moves),
                    .lineComplete = line.complete,
                    .lineCircles = line.circles,
                    .playable = std::max(parts, study.problem.longest()) <= kMaxPlayCount};
  for (const Cell cell : line.path) result.path.insert(result.path.end(), {cell.row, cell.column});
  return result;
}

std::optional<Tabulation> tabulate(int id) {
  Study* const study = opened(id);
  if (study == nullptr || whyNoTable(id)) return std::nullopt;
  Tabulation result = playOut(*study);
  for (const Layer layer : result.shape.layers)
    result.colourExtents.push_back(colourExtent(study->solution->table(), layer));
  return result;
}

/// Makes the positions of a study that has no table ready for queries, if a formula values them.
std::optional<Tabulation> playByFormula(int id) {
  Study* const study = opened(id);
  if (study == nullptr || !whyNoTable(id) || !study->game->solveByFormula) return std::nullopt;
  auto solved = study->game->solveByFormula(study->problem, reportProgress);
  if (!solved) return std::nullopt;
  study->solution = std::move(*solved);
  return playOut(*study);
}

std::optional<Located> locateIn(const Study* study, const Focus& focus) {
  return study != nullptr ? locate(*study->solution, study->line, focus) : std::nullopt;
}

Tile tile(int id, Block block, Int scale, Layer layer, bool withSteps) {
  const Solution* const solution = solutionOfStudy(id);
  return solution != nullptr ? makeTile(solution->table(), block, scale, layer, withSteps) : Tile{};
}

std::optional<Int> valueAt(int id, Cell cell, Layer layer) {
  const Study* const study = tabulated(id);
  if (study == nullptr || !study->solution->table().contains(cell)) return std::nullopt;
  return study->solution->table().value(cell, layer);
}

std::optional<Cell> cellAtStep(int id, Int step) {
  const Study* const study = tabulated(id);
  if (study == nullptr || step < 0 || step >= study->solution->table().shape().steps)
    return std::nullopt;
  return study->solution->table().cellAtStep(step);
}

std::vector<Turn> turns(int id, Int first, Int count) {
  const Study* const study = tabulated(id);
  if (study == nullptr) return {};
  return tellLine(*study->solution, study->line, first, count);
}

std::optional<Inspection> inspect(int id, const Focus& focus, Layer layer, Int first, Int count) {
  const Study* const study = tabulated(id);
  std::optional<Located> found = locateIn(study, focus);
  if (!found || !hasLayer(study->solution->table(), layer)) return std::nullopt;
  std::optional<Explanation> explanation =
      explain(*study->solution, found->position, layer, first, count);
  if (!explanation) return std::nullopt;
  return Inspection{std::move(*explanation), found->standsIn};
}

std::optional<Focus> followMove(int id, Focus focus, Move move) {
  const Study* const study = tabulated(id);
  if (study == nullptr) return std::nullopt;
  return follow(*study->solution, study->line, std::move(focus), move);
}

std::optional<Match> match(int id, const Focus& origin, const std::vector<Move>& moves) {
  const Study* const study = tabulated(id);
  std::optional<Located> found = locateIn(study, origin);
  if (!found) return std::nullopt;
  return replay(*study->solution, std::move(found->position), moves);
}

std::vector<Move> skipAhead(int id, const Focus& focus) {
  const Solution* const solution = solutionOfStudy(id);
  std::optional<Located> found = locateIn(tabulated(id), focus);
  if (solution == nullptr || !found) return {};
  return fastForward(*solution, std::move(found->position));
}

Generated generateText(const std::string& name, GeneratorFields fields) {
  const Result<std::shared_ptr<const Game>> game = openGame(name);
  if (!game) return {.error = game.error()};
  const Reading reading = generate((*game)->facts, std::move(fields));
  if (reading.error) return {.error = reading.error};
  return {{writeBox(**game, reading.problem)}};
}

std::optional<PosedQuestion> question(const std::string& name, Int seed) {
  const Result<std::shared_ptr<const Game>> game = openGame(name);
  const std::optional<Question> made = game ? makeQuestion(**game, seed) : std::nullopt;
  if (!made) return std::nullopt;
  return PosedQuestion{made->ask, pose(**game, made->problem), made->cell};
}

std::optional<Posed> example(const std::string& name, Wish wish, Int seed) {
  const Result<std::shared_ptr<const Game>> game = openGame(name);
  const std::optional<Problem> found = game ? findExample(**game, wish, seed) : std::nullopt;
  return found ? std::optional(pose(**game, *found)) : std::nullopt;
}

}  // namespace

const Solution* solutionOfStudy(int id) {
  const Study* const study = tabulated(id);
  return study != nullptr && !study->whyNoTable ? study->solution.get() : nullptr;
}

EMSCRIPTEN_BINDINGS(study) {
  using namespace emscripten;
  function("open(study, game, text, parameter)", &openStudy);
  function("close(study)", &closeStudy);
  function("verdict(study)", &verdict);
  function("whyNoTable(study)", &whyNoTable);
  function("chooseAxes(study, axes)", &chooseAxes);
  function("tabulate(study)", &tabulate);
  function("playByFormula(study)", &playByFormula);
  function("tile(study, block, scale, layer, withSteps)", &tile);
  function("valueAt(study, cell, layer)", &valueAt);
  function("cellAtStep(study, step)", &cellAtStep);
  function("turns(study, first, count)", &turns);
  function("inspect(study, focus, layer, first, count)", &inspect);
  function("follow(study, focus, move)", &followMove);
  function("match(study, origin, moves)", &match);
  function("fastForward(study, focus)", &skipAhead);
  function("generate(game, fields)", &generateText);
  function("question(game, seed)", &question);
  function("example(game, wish, seed)", &example);
}

}  // namespace gamedp::wasm
