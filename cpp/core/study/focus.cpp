#include "core/study/focus.h"

#include <utility>

namespace gamedp {

std::optional<Located> locate(const Solution& solution, const Line& line, const Focus& focus) {
  Located found{solution.start()};
  if (focus.state) {
    std::optional<Position> named = solution.positionNamed(*focus.state);
    if (!named) return std::nullopt;
    found.position = *std::move(named);
  } else if (focus.cell) {
    if (!solution.table().contains(*focus.cell)) return std::nullopt;
    std::optional<Position> real =
        solution.sharesCells() ? positionOnLine(solution, line, *focus.cell) : std::nullopt;
    found.standsIn = !real && solution.sharesCells();
    found.position = real ? std::move(*real) : solution.positionAt(*focus.cell);
  }
  for (const Move move : focus.moves) {
    if (!solution.play(found.position, move)) return std::nullopt;
  }
  return found;
}

std::optional<Focus> follow(const Solution& solution, const Line& line, Focus focus, Move move) {
  focus.moves.push_back(move);
  const std::optional<Located> reached = locate(solution, line, focus);
  if (!reached) return std::nullopt;
  const Focus plain{solution.cellOf(reached->position)};
  if (!plain.cell) return std::nullopt;
  if (std::string state = solution.nameOf(reached->position); !state.empty()) {
    return Focus{.state = std::move(state)};
  }
  // Such a cell is numbered by the order in which lists were met, which a link cannot rely on.
  if (!solution.spell(reached->position).empty()) return focus;
  const std::optional<Located> named = locate(solution, line, plain);
  const bool saysAsMuch =
      named && named->position == reached->position && named->standsIn == reached->standsIn;
  return saysAsMuch ? plain : focus;
}

}  // namespace gamedp
