#include "core/study/line.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text/number.h"

namespace gamedp {

Playout::Playout(const Solution& solution, Position position)
    : solution_(solution), position_(std::move(position)) {}

std::optional<Turn> Playout::play(Move move) {
  const std::optional<Cell> from = cell();
  Position next = position_;
  const std::optional<Int> gain = solution_.play(next, move);
  if (!from || !gain) return std::nullopt;
  Turn told{turn(), mover(), move, solution_.describe(position_, move), *gain, *from};
  if (const std::vector<Part> parts = solution_.parts(position_); !parts.empty()) {
    told.from = parts[move.kind].cell;
  }
  // A move between states tells where it goes itself, or has words that the user chose.
  if (solution_.table().shape().variables.empty()) told.leaves = preview(next);
  if (solution_.movesAgain(position_, move)) ++extraTurns_;
  position_ = std::move(next);
  turnsPlayed_ += move.times;
  return told;
}

void Playout::skip(Move move) {
  if (solution_.movesAgain(position_, move)) ++extraTurns_;
  solution_.play(position_, move);
  turnsPlayed_ += move.times;
}

Line optimalLine(const Solution& solution, Position position) {
  Line line;
  Int budget = solution.lineBudget();
  const bool isDrawn = solution.table().shape().mayDraw && solution.valueOf(position) == 0;
  std::set<Position> seen;
  while (const std::optional<Cell> cell = solution.cellOf(position)) {
    line.path.push_back(*cell);
    line.circles = isDrawn && !seen.insert(position).second;
    if (line.circles) break;
    const std::optional<Move> move = solution.bestMove(position);
    line.complete = move ? budget > 0 : solution.runs(position).empty();
    if (!move || !line.complete) break;
    budget -= std::ssize(position);
    line.moves.push_back(*move);
    solution.play(position, *move);
  }
  return line;
}

std::vector<Turn> tellLine(const Solution& solution, const Line& line, Int first, Int count) {
  Playout game(solution, solution.start());
  std::vector<Turn> turns;
  for (Int entry = 0; entry < std::min<Int>(first + count, std::ssize(line.moves)); ++entry) {
    if (entry < first) {
      game.skip(line.moves[entry]);
    } else if (std::optional<Turn> turn = game.play(line.moves[entry])) {
      turns.push_back(std::move(*turn));
    }
  }
  return turns;
}

std::optional<Position> positionOnLine(const Solution& solution, const Line& line, Cell cell) {
  // Where positions share cells, runs keep the line shorter than this.
  constexpr Int kSoon = 64;
  for (Int entry = 0; entry < std::min<Int>(kSoon, std::ssize(line.moves)); ++entry) {
    if (line.path[entry] != cell) continue;
    Position position = solution.start();
    for (Int earlier = 0; earlier < entry; ++earlier) solution.play(position, line.moves[earlier]);
    return position;
  }
  return std::nullopt;
}

std::vector<Haul> haulsOf(const Solution& solution, Position origin, std::span<const Move> moves) {
  Playout game(solution, std::move(origin));
  std::vector<Haul> hauls;
  for (const Move move : moves) {
    if (const std::optional<Range> numbers = solution.collects(game.position(), move))
      hauls.push_back({*numbers, game.turn(), game.mover()});
    game.skip(move);
  }
  return hauls;
}

}  // namespace gamedp
