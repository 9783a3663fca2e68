#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/message.h"
#include "core/types.h"

namespace gamedp {

/// A cell, numbered as on the page.
struct Cell {
  Int row = 0;
  Int column = 0;
  /// A table of more than two variables is a stack of sheets, of which the page shows one.
  Int sheet = 0;

  bool operator==(const Cell&) const = default;
};

struct Block {
  Cell corner;
  Int rows = 1;
  Int columns = 1;

  bool operator==(const Block&) const = default;
};

/// What `Table::read` gives where the table has no cell.
inline constexpr Int kNoCell = std::numeric_limits<Int>::min();

struct Axis {
  Message title;
  Int first = 0;
  Int count = 0;
  /// An index is labelled `index * stride`, for a long list that is wrapped into rows.
  Int stride = 1;
  /// The label of each index from 0, if the values are too sparse to be the indices themselves.
  std::vector<Int> labels;

  [[nodiscard]] Int last() const { return first + count - 1; }
};

/// What a cell can show. A table's first layer is the game's value: `margin` or `outcome`.
enum class Layer : std::uint8_t { margin, total, outcome, grundy };

constexpr bool isScore(Layer layer) {
  return layer == Layer::margin || layer == Layer::total;
}

/// How many cells become one pixel when zoomed out. `none` forbids it: the picture would lie.
enum class Summary : std::uint8_t { none, mean, minimum };

/// Which of a table's variables run down it and across it.
struct Axes {
  Int rows = 0;
  Int columns = 1;

  bool operator==(const Axes&) const = default;
};

/// No variable is on an axis: each row holds the states whose longest play is equally long.
inline constexpr Axes kByLevel{-1, -1};

struct Shape {
  Axis rows;
  Axis columns;
  std::vector<Layer> layers;
  Summary summary = Summary::none;
  /// The length of the fill order; 0 when the cells come from a closed form.
  Int steps = 0;
  /// A column whose cells only stand for other cells.
  std::optional<Int> aliasColumn;
  std::optional<Message> note;
  /// The layer to show first, if not the game's value.
  std::optional<Layer> opensOn;

  // The rest is for a table whose cells are states of named variables.

  std::vector<std::string> variables;
  /// Empty if there is one variable, which is wrapped into rows.
  std::optional<Axes> axes;
  /// That variable's value in each cell, row by row, if it is sparse. By level, each cell's state.
  std::vector<Int> listed;
  /// By level, how many cells stand above each row, and then how many there are.
  std::vector<Int> rowStarts;
  /// By level, where states hold lists: each variable of each cell as the rules would write it.
  std::vector<std::string> spelled;
  /// The names of the numbers that can be put on the axes: the variables, or those of a summary.
  std::vector<std::string> choices;
  /// Whether it can be drawn by level.
  bool hasLevels = false;
  Int sheets = 1;
  /// The values of the variables that are on no axis, sheet by sheet in rising order.
  std::vector<Int> sheetValues;
  /// Whether some cells are blank because the game never reaches them.
  bool hasUnreached = false;
  /// Whether an outcome may be 0, for a draw; and whether the other cells have lengths.
  bool mayDraw = false;
  bool hasLengths = false;
  /// Whether its variables are a summary, so that a cell stands for many states.
  bool isSummary = false;
  /// The row and column of each cell whose states differ in value.
  std::vector<Int> mixed;
};

/// A DP table, stored or recomputed on demand.
class Table {
 public:
  explicit Table(Shape shape) : shape_(std::move(shape)) {}
  virtual ~Table() = default;

  [[nodiscard]] const Shape& shape() const { return shape_; }

  /// The exact value of any cell, or `kNoCell`.
  [[nodiscard]] Int value(Cell cell, Layer layer) const;
  [[nodiscard]] Int value(Cell cell) const { return value(cell, shape_.layers.front()); }
  [[nodiscard]] bool contains(Cell cell) const { return value(cell) != kNoCell; }

  /// The values of `shape().variables` in a cell that the table contains.
  [[nodiscard]] virtual std::vector<Int> stateOf(Cell cell) const {
    return {cell.row, cell.column};
  }

  /// The moves that perfect play has left in a won or lost cell. Needs `shape().hasLengths`.
  [[nodiscard]] virtual Int lengthAt(Cell /*unused*/) const { return 0; }

  /// Writes a block's exact values row by row. The block lies within the axes.
  virtual void read(Block block, Layer layer, std::span<Int> values) const = 0;

  /// One pixel, row by row, for each square of `scale` x `scale` cells in the block; NaN where it
  /// has none. The block starts a whole number of squares from the first cell.
  [[nodiscard]] virtual std::vector<double> summarise(Block block, Int scale, Layer layer) const;

  /// The fill order and its inverse, from 0, each reached directly. Needs `shape().steps > 0`.
  /// Unless overridden, it goes row by row.
  [[nodiscard]] virtual Cell cellAtStep(Int step) const {
    return {shape_.rows.first + step / shape_.columns.count,
            shape_.columns.first + step % shape_.columns.count};
  }
  [[nodiscard]] virtual Int stepOf(Cell cell) const {
    return (cell.row - shape_.rows.first) * shape_.columns.count + cell.column -
           shape_.columns.first;
  }

 protected:
  Shape& shapeInTheMaking() { return shape_; }

 private:
  Shape shape_;
};

constexpr Int divideUp(Int amount, Int size) {
  return (amount + size - 1) / size;
}

/// The loop of a `read` whose cells are independent, with no virtual call per cell.
template <class ValueAt>
void readEach(Block block, std::span<Int> values, ValueAt valueAt) {
  auto next = values.begin();
  for (Int row = block.corner.row; row < block.corner.row + block.rows; ++row) {
    for (Int offset = 0; offset < block.columns; ++offset) {
      *next++ = valueAt(Cell{row, block.corner.column + offset, block.corner.sheet});
    }
  }
}

/// The largest number in `range` that passes `holds`, which is true up to some point and then
/// false.
template <class Predicate>
Int lastThatHolds(Range range, Predicate holds) {
  while (range.low < range.high) {
    const Int middle = range.high - (range.high - range.low) / 2;
    if (holds(middle)) {
      range.low = middle;
    } else {
      range.high = middle - 1;
    }
  }
  return range.low;
}

/// A number in `range` for which `valueAt` gives `wanted`. It is sure to be found only if the
/// values never fall, or never rise.
template <class ValueAt>
std::optional<Int> findByHalving(Range range, Int wanted, ValueAt valueAt) {
  const bool rises = valueAt(range.low) < valueAt(range.high);
  const Int found = lastThatHolds(
      range, [&](Int at) { return rises ? valueAt(at) <= wanted : valueAt(at) >= wanted; });
  return valueAt(found) == wanted ? std::optional(found) : std::nullopt;
}

}  // namespace gamedp
