// The table by level, against the table on two axes and a plain recursion.

#include "core/states/levels.h"

#include <map>

#include "rules/rules_game.h"
#include "support.h"

namespace gamedp {
namespace {

Int longestPlay(const Solution& solution, const Position& position,
                std::map<Position, Int>& known) {
  if (known.contains(position)) return known[position];
  Int turns = 0;
  for (const Option& option : solution.options(position)) {
    Position next = position;
    solution.play(next, option.move);
    turns = std::max(turns, 1 + longestPlay(solution, next, known));
  }
  return known[position] = turns;
}

TEST(Levels, HoldEveryStateOnceInTheRowOfItsLongestPlay) {
  const std::string three = "input a[]\nstate x, y, z\nstart (a[1], a[2], a[3])\n";
  Random random(3);
  for (const std::string& moves :
       Strings{"move (x-1, y, z) if x\nmove (x, y-2, z+turn) if y > 1\nmove (x, y, z-1) if z\n",
               "move (x-k, y, z) gain k*z for k in 1..x\nmove (x, 0, 1-z%2) gain 1 if y\n",
               "move (k, y, z) + (x-k, 0, z) for k in 1..x-1\nmove (x, y-1, z) if y\n"}) {
    for (int round = 0; round < 10; ++round) {
      const Problem problem(random.numbers(3, {0, 4}));
      SCOPED_TRACE(moves + testing::PrintToString(problem));
      const auto usual = *rules::game(three + moves)->solve(problem, ignoreProgress);
      const auto levelled = usual->withAxes(kByLevel);
      const Table& table = levelled->table();
      const std::vector<Cell> cells = cellsOf(table);
      ASSERT_EQ(std::ssize(cells), usual->table().shape().steps);
      EXPECT_EQ(levelled->cellOf(levelled->start()), Cell{});
      std::map<Position, Int> known;
      for (const Cell cell : cells) {
        const Position position = levelled->positionAt(cell);
        EXPECT_EQ(levelled->cellOf(position), cell);
        EXPECT_EQ(table.cellAtStep(table.stepOf(cell)), cell);
        EXPECT_EQ(table.value(cell), usual->valueOf(position));
        EXPECT_EQ(table.shape().rows.labels[cell.row], longestPlay(*usual, position, known));
      }
    }
  }
}

TEST(Levels, AreNotOfferedForATableTooLargeToSend) {
  const Game game =
      *rules::game("input n\nstate x, y, z\nstart (n, 0, 0)\nmove (x-1, y, z) if x\n");
  EXPECT_TRUE((*game.solve(Problem({kMostStatesByLevel - 1}), ignoreProgress))->withAxes(kByLevel));
  EXPECT_FALSE((*game.solve(Problem({kMostStatesByLevel}), ignoreProgress))->withAxes(kByLevel));
}

}  // namespace
}  // namespace gamedp
