#include "engines/alice_and_bob/state_table.h"

#include <algorithm>

namespace gamedp::blackboard {
namespace {

/// The judge's largest table, for fifty 1000s, has 2.6 million.
constexpr Int kMostFilledCells = 8'000'000;

/// How many states with at most `numbers` numbers have fewer than `turns` turns.
Int statesBefore(Int numbers, Int turns) {
  if (turns < 0) return 0;
  const Int rows = std::min(numbers, turns / 2);
  return (rows + 1) + rows * (turns - rows);
}

/// The most ones among states with exactly these turns. The fill order counts down from it.
Int mostOnes(Int numbers, Int turns) {
  const Int onlyOnes = (turns + 1) / 2;
  return turns % 2 != 0 && onlyOnes <= numbers ? onlyOnes : std::min(numbers, turns / 2) - 1;
}

State stateWith(Int turns, Int ones) {
  return {ones, std::max(Int{0}, turns - 2 * ones)};
}

Shape shapeOf(Int numbers, Int turns) {
  Shape shape{.rows = {{"blackboard.ones"}, 0, std::min(numbers, (turns + 1) / 2) + 1},
              .columns = {{"blackboard.steps"}, 0, turns + 1},
              .layers = {Layer::outcome},
              .aliasColumn = 1};
  if (shape.columns.count <= kMostFilledCells / shape.rows.count) {
    shape.steps = statesBefore(numbers, turns + 1);
  } else {
    shape.note = Message{"table.closedForm"};
  }
  return shape;
}

}  // namespace

StateTable::StateTable(Int numbers, Int turns)
    : Table(shapeOf(numbers, turns)), numbers_(numbers), turns_(turns) {
  if (shape().steps > 0) fill();
}

void StateTable::fill() {
  const Int width = shape().columns.count;
  wins_.resize(shape().rows.count * width);
  for (Int turns = 1; turns <= turns_; ++turns) {
    for (Int ones = mostOnes(numbers_, turns); ones >= 0; --ones) {
      const Int steps = stateWith(turns, ones).steps;
      wins_[ones * width + steps] =
          steps == 1 ? wins({ones + 1, 0})
                     : (ones >= 1 && !wins({ones - 1, steps})) ||
                           (ones >= 1 && steps > 0 && !wins({ones - 1, steps + 1})) ||
                           (ones >= 2 && !wins({ones - 2, steps == 0 ? 2 : steps + 3})) ||
                           (steps > 0 && !wins({ones, steps - 1}));
    }
  }
}

bool StateTable::wins(State state) const {
  return wins_.empty() ? moverWins(state) : wins_[state.ones * shape().columns.count + state.steps];
}

void StateTable::read(Block block, Layer /*layer*/, std::span<Int> values) const {
  readEach(block, values, [this](Cell cell) {
    const State state{cell.row, cell.column};
    return state.numbers() <= numbers_ && state.turns() <= turns_ ? outcome(wins(state)) : kNoCell;
  });
}

Cell StateTable::cellAtStep(Int step) const {
  const Int turns =
      lastThatHolds({-1, turns_}, [&](Int tried) { return statesBefore(numbers_, tried) <= step; });
  return stateWith(turns, mostOnes(numbers_, turns) - (step - statesBefore(numbers_, turns)))
      .cell();
}

Int StateTable::stepOf(Cell cell) const {
  const Int turns = State{cell.row, cell.column}.turns();
  return statesBefore(numbers_, turns) + mostOnes(numbers_, turns) - cell.row;
}

}  // namespace gamedp::blackboard
