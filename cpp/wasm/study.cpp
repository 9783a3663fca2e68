// One game at a time: `read` it, then ask for its `verdict`, then `tabulate` it and query the
// table.

#include "core/study/explain.h"
#include "core/study/match.h"
#include "core/study/tiles.h"
#include "core/text/number.h"
#include "games/list.h"
#include "wasm/study_types.h"

namespace gamedp::wasm {
namespace {

struct Desk {
  const Game* game = nullptr;
  Problem problem;
  std::unique_ptr<Solution> solution;
  Line line;
} desk;

/// Bad input leaves the game that was there, so that its table can stay on the page.
Reading read(const std::string& gameId, Bytes text, std::string parameter) {
  const Game* const game = findGame(gameId);
  if (game == nullptr) return {.error = Message{"read.unknownGame", {{"id", gameId}}}};
  Reading reading = readProblem(*game, std::move(text.data), std::move(parameter));
  if (!reading.error) desk = {game, reading.problem};
  return reading;
}

std::optional<Verdict> verdict() {
  if (desk.game == nullptr) return std::nullopt;
  return verdictOf(desk.problem, desk.game->answer(desk.problem, reportProgress).value);
}

/// Why the game that was read gets no table, if it gets none.
std::optional<Message> whyNoTable() {
  if (desk.game == nullptr || std::ssize(desk.problem.numbers) <= desk.game->tableLimit)
    return std::nullopt;
  return Message{"table.tooLarge", {{"most", desk.game->tableLimit}}};
}

std::optional<Tabulation> tabulate() {
  if (desk.game == nullptr || whyNoTable()) return std::nullopt;
  desk.solution = desk.game->solve(desk.problem, reportProgress);
  const Solution& solution = *desk.solution;
  desk.line = optimalLine(solution, solution.start());
  Tabulation result{.shape = solution.table().shape(),
                    .start = {desk.line.path[0], desk.line.path[1]},
                    .position = solution.start(),
                    .path = desk.line.path,
                    .lineLength = std::ssize(desk.line.moves),
                    .playable = std::ssize(desk.problem.numbers) <= kMaxPlayCount};
  for (const Layer layer : result.shape.layers)
    result.colourExtents.push_back(colourExtent(solution.table(), layer));
  return result;
}

std::optional<Position> originOf(const Focus& focus) {
  if (!desk.solution || (focus.cell && !desk.solution->table().contains(*focus.cell)))
    return std::nullopt;
  return focus.cell ? positionFor(*desk.solution, desk.line, *focus.cell) : desk.solution->start();
}

std::optional<Position> positionOf(const Focus& focus) {
  std::optional<Position> position = originOf(focus);
  for (const Move move : focus.moves) {
    if (!position || !desk.solution->play(*position, move)) break;
  }
  return position;
}

Tile tile(Block block, Int scale, Layer layer, bool withSteps) {
  return desk.solution ? makeTile(desk.solution->table(), block, scale, layer, withSteps) : Tile{};
}

std::optional<Int> valueAt(Cell cell, Layer layer) {
  if (!desk.solution || !desk.solution->table().contains(cell)) return std::nullopt;
  return desk.solution->table().value(cell, layer);
}

std::optional<Cell> cellAtStep(Int step) {
  if (!desk.solution || step < 0 || step >= desk.solution->table().shape().steps)
    return std::nullopt;
  return desk.solution->table().cellAtStep(step);
}

std::vector<Turn> turns(Int first, Int count) {
  return desk.solution ? tellLine(*desk.solution, desk.line, first, count) : std::vector<Turn>{};
}

std::optional<Explanation> explainAt(const Focus& focus, Layer layer, Int first, Int count) {
  std::optional<Position> position = positionOf(focus);
  if (!position || !hasLayer(desk.solution->table(), layer)) return std::nullopt;
  return explain(*desk.solution, std::move(*position), layer, first, count);
}

std::optional<Match> match(const Focus& focus) {
  std::optional<Position> origin = originOf(focus);
  if (!origin) return std::nullopt;
  return replay(*desk.solution, std::move(*origin), focus.moves);
}

std::vector<Move> skipAhead(const Focus& focus) {
  std::optional<Position> position = positionOf(focus);
  return position ? fastForward(*desk.solution, std::move(*position)) : std::vector<Move>{};
}

std::optional<TableCheck> compareTable(Bytes text, std::optional<Convention> convention) {
  if (!desk.solution) return std::nullopt;
  return checkTable(desk.solution->table(), std::move(text.data), convention);
}

Generated generateText(const std::string& gameId, GeneratorFields fields) {
  const Game* const game = findGame(gameId);
  if (game == nullptr) return {.error = Message{"read.unknownGame", {{"id", gameId}}}};
  const Reading reading = generate(game->facts, std::move(fields));
  return {{join(reading.problem.numbers)}, reading.error};
}

std::optional<Question> question(const std::string& gameId, Int seed) {
  const Game* const game = findGame(gameId);
  return game != nullptr ? std::optional(makeQuestion(*game, seed)) : std::nullopt;
}

std::optional<Problem> example(const std::string& gameId, Wish wish, Int seed) {
  const Game* const game = findGame(gameId);
  return game != nullptr ? findExample(*game, wish, seed) : std::nullopt;
}

}  // namespace

EMSCRIPTEN_BINDINGS(study) {
  using namespace emscripten;
  function("read(game, text, parameter)", &read);
  function("generate(game, fields)", &generateText);
  function("verdict", &verdict);
  function("whyNoTable", &whyNoTable);
  function("tabulate", &tabulate);
  function("tile(block, scale, layer, withSteps)", &tile);
  function("valueAt(cell, layer)", &valueAt);
  function("cellAtStep(step)", &cellAtStep);
  function("turns(first, count)", &turns);
  function("explain(focus, layer, first, count)", &explainAt);
  function("match(focus)", &match);
  function("fastForward(focus)", &skipAhead);
  function("checkTable(text, convention)", &compareTable);
  function("question(game, seed)", &question);
  function("example(game, wish, seed)", &example);
}

}  // namespace gamedp::wasm
