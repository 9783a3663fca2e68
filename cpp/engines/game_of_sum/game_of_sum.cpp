#include "engines/game_of_sum/game_of_sum.h"

#include <utility>

#include "core/study/verdict.h"
#include "engines/game_of_sum/solver.h"
#include "engines/game_of_sum/tiled_table.h"
#include "engines/row/row_solution.h"

namespace gamedp::sum {
namespace {

class SumSolution : public row::RowSolution {
 public:
  explicit SumSolution(std::unique_ptr<TiledTable> table)
      : RowSolution(std::move(table), kMaxCount) {}

  [[nodiscard]] std::vector<Method> methods(Cell cell) const override {
    return {cubic(cell), runningMinimum(cell)};
  }

 private:
  /// A cell of length j + 1 reads 2j others, and there are n - j such cells.
  [[nodiscard]] Method cubic(Cell cell) const {
    const Int j = row::lengthOf(cell) - 1;
    const Int byShorter = table().size() * j * (j - 1) - (j - 1) * j * (2 * j - 1) / 3;
    return {"method.cubic", byShorter + cell.row * 2 * j};
  }

  /// A cell reads two minima, left by its two neighbours.
  [[nodiscard]] Method runningMinimum(Cell cell) const {
    const auto& tiles = static_cast<const TiledTable&>(table());
    const std::vector<Argument> numbers{{"row", cell.row},
                                        {"column", cell.column},
                                        {"ofRow", tiles.rowMinimumBefore(cell)},
                                        {"ofColumn", tiles.columnMinimumBefore(cell)},
                                        {"sum", tiles.sum(cell)},
                                        {"total", tiles.value(cell, Layer::total)}};
    std::vector<Cell> neighbours;
    if (cell.row < cell.column)
      neighbours = {{cell.row, cell.column - 1}, {cell.row + 1, cell.column}};
    return {"method.running",
            readsOfMinima(cell),
            {{"method.running.minima", numbers}, {"method.running.total", numbers}},
            neighbours};
  }
};

}  // namespace

Game game() {
  return {
      .facts = {.id = "game-of-sum",
                .board = "row",
                .kind = Kind::scored,
                .inputs = {listInput("a", {{1, kMaxCount}, {-kMaxValue, kMaxValue}})},
                .examples = {{{4, -10, -20, 7}},
                             {{1, 2, 3, 4}},
                             {{-2, -1, 0}},
                             {{3, -9, 4, -6, -1, 8, -7, 2, -5}}},
                .random = {{.count = {12, 12}, .values = {-20, 20}}},
                .practice = {{.count = {3, 5}, .values = {-9, 7}}},
                .mistakes = mistakes(),
                .effortOfMistakes =
                    [](const Problem& problem) {
                      return problem.size() * problem.size() * problem.size() / 3 + 1;
                    },
                .traps = {{{5, 3}}, {{-2, -1, 0}}, {{4, -10, -20, 7}}}},
      .answer =
          [](const Problem& problem, const Progress& progress) {
            return Answer{solveMargin(problem.numbers(), progress)};
          },
      .solve = [](const Problem& problem, const Progress& progress) -> std::unique_ptr<Solution> {
        return std::make_unique<SumSolution>(
            std::make_unique<TiledTable>(problem.numbers(), progress));
      },
      .tableLimit = 100'000,
      .pointsInPlay = sumOf};
}

}  // namespace gamedp::sum
