// One game at a time: `read` it, then ask for its `verdict`, then `tabulate` it and query the
// table.

#include "core/study/explain.h"
#include "core/study/match.h"
#include "core/study/tiles.h"
#include "core/text/number.h"
#include "games/list.h"
#include "wasm/boundary.h"

namespace gamedp::wasm {
namespace {

struct Desk {
  const Game* game = nullptr;
  Problem problem;
  std::unique_ptr<Solution> solution;
  Line line;
} desk;

struct Tabulation {
  Shape shape;
  /// For each layer.
  std::vector<double> colourExtents;
  Cell start;
  Position position;
  std::vector<Int> path;
  Int lineLength = 0;
  bool playable = false;
};

/// A position: the start or a cell, and then some moves.
struct Focus {
  std::optional<Cell> cell;
  std::vector<Move> moves;
};

struct Generated {
  Bytes text;
  std::optional<Message> error;
};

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
  registerNames<Layer>();
  registerNames<Summary>();
  registerNames<Player>();
  registerNames<Ask>();
  registerNames<Wish>();
  registerNames<Layout>();
  register_type<std::vector<Layer>>("Explanation['layer'][]");

  value_object<Reading>("Reading")
      .field("problem", &Reading::problem)
      .field("notices", &Reading::notices)
      .field("error", &Reading::error);
  value_object<GeneratorFields>("GeneratorFields")
      .field("seed", &GeneratorFields::seed)
      .field("count", &GeneratorFields::count)
      .field("low", &GeneratorFields::low)
      .field("high", &GeneratorFields::high);
  value_object<Generated>("Generated")
      .field("text", &Generated::text)
      .field("error", &Generated::error);
  value_object<Verdict>("Verdict")
      .field("winner", &Verdict::winner)
      .field("margin", &Verdict::margin)
      .field("aliceTotal", &Verdict::aliceTotal)
      .field("bobTotal", &Verdict::bobTotal);
  value_object<Cell>("Cell").field("row", &Cell::row).field("column", &Cell::column);
  value_object<Block>("Block")
      .field("corner", &Block::corner)
      .field("rows", &Block::rows)
      .field("columns", &Block::columns);
  value_object<Axis>("Axis")
      .field("title", &Axis::title)
      .field("first", &Axis::first)
      .field("count", &Axis::count)
      .field("stride", &Axis::stride);
  value_object<Shape>("Shape")
      .field("rows", &Shape::rows)
      .field("columns", &Shape::columns)
      .field("layers", &Shape::layers)
      .field("summary", &Shape::summary)
      .field("steps", &Shape::steps)
      .field("aliasColumn", &Shape::aliasColumn)
      .field("note", &Shape::note);
  value_object<Tabulation>("Tabulation")
      .field("shape", &Tabulation::shape)
      .field("colourExtents", &Tabulation::colourExtents)
      .field("start", &Tabulation::start)
      .field("position", &Tabulation::position)
      .field("path", &Tabulation::path)
      .field("lineLength", &Tabulation::lineLength)
      .field("playable", &Tabulation::playable);
  value_object<Tile>("Tile")
      .field("width", &Tile::width)
      .field("height", &Tile::height)
      .field("shades", &Tile::shades)
      .field("exact", &Tile::exact)
      .field("steps", &Tile::steps);
  value_object<Move>("Move")
      .field("kind", &Move::kind)
      .field("first", &Move::first)
      .field("second", &Move::second)
      .field("times", &Move::times);
  value_object<Focus>("Focus").field("cell", &Focus::cell).field("moves", &Focus::moves);
  value_object<Turn>("Turn")
      .field("number", &Turn::number)
      .field("player", &Turn::player)
      .field("move", &Turn::move)
      .field("description", &Turn::description)
      .field("gain", &Turn::gain)
      .field("from", &Turn::from)
      .field("leaves", &Turn::leaves);
  value_object<Method>("Method")
      .field("code", &Method::code)
      .field("reads", &Method::reads)
      .field("working", &Method::working)
      .field("sources", &Method::sources);
  value_object<Term>("Term")
      .field("move", &Term::move)
      .field("description", &Term::description)
      .field("working", &Term::working)
      .field("worth", &Term::worth)
      .field("best", &Term::best)
      .field("count", &Term::count)
      .field("to", &Term::to);
  value_object<Explanation>("Explanation")
      .field("cell", &Explanation::cell)
      .field("layer", &Explanation::layer)
      .field("position", &Explanation::position)
      .field("value", &Explanation::value)
      .field("shown", &Explanation::shown)
      .field("recurrence", &Explanation::recurrence)
      .field("notes", &Explanation::notes)
      .field("methods", &Explanation::methods)
      .field("termCount", &Explanation::termCount)
      .field("terms", &Explanation::terms)
      .field("sources", &Explanation::sources)
      .field("bestSources", &Explanation::bestSources);
  value_object<PlayedTurn>("PlayedTurn")
      .field("turn", &PlayedTurn::turn)
      .field("cost", &PlayedTurn::cost)
      .field("better", &PlayedTurn::better);
  value_object<Match>("Match")
      .field("turns", &Match::turns)
      .field("position", &Match::position)
      .field("cell", &Match::cell)
      .field("mover", &Match::mover)
      .field("aliceTotal", &Match::aliceTotal)
      .field("bobTotal", &Match::bobTotal)
      .field("winner", &Match::winner)
      .field("margin", &Match::margin)
      .field("best", &Match::best)
      .field("bestDescription", &Match::bestDescription);
  value_object<Question>("Question")
      .field("ask", &Question::ask)
      .field("problem", &Question::problem)
      .field("cell", &Question::cell);
  value_object<Convention>("Convention")
      .field("layer", &Convention::layer)
      .field("layout", &Convention::layout)
      .field("extraLines", &Convention::extraLines)
      .field("extraEntries", &Convention::extraEntries);
  value_object<TableCheck>("TableCheck")
      .field("error", &TableCheck::error)
      .field("notices", &TableCheck::notices)
      .field("convention", &TableCheck::convention)
      .field("compared", &TableCheck::compared)
      .field("differences", &TableCheck::differences)
      .field("earliest", &TableCheck::earliest);
  register_type<std::vector<Cell>>("Cell[]");
  register_type<std::vector<Move>>("Move[]");
  register_type<std::vector<Turn>>("Turn[]");
  register_type<std::vector<Method>>("Method[]");
  register_type<std::vector<Term>>("Term[]");
  register_type<std::vector<PlayedTurn>>("PlayedTurn[]");
  register_optional<Cell>();
  register_optional<std::vector<Cell>>();
  register_optional<Move>();
  register_optional<Verdict>();
  register_optional<Tabulation>();
  register_optional<Explanation>();
  register_optional<Match>();
  register_optional<Question>();
  register_optional<Convention>();
  register_optional<TableCheck>();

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
