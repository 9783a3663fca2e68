#include "core/states/state_grid.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/states/levels.h"
#include "core/states/pots.h"

namespace gamedp {
namespace {

/// The values of the variables that are on no axis.
using Sheet = std::array<Int, kMaxVariables - 2>;

/// Zooming out reads every cell, so a larger table cannot be seen whole.
constexpr Int kMostSummarised = Int{1} << 26;

/// What `keyOf` gives for the states, in order and each once, in little more memory than that.
template <class Key, class KeyOf>
std::vector<Key> distinctKeys(const StateSpace& space, KeyOf keyOf) {
  std::vector<Key> keys;
  std::size_t sorted = 0;
  const Int size = space.size();
  for (Int step = 0; step < size; ++step) {
    const Key key = keyOf(space.stateAt(step));
    if (!std::binary_search(keys.begin(), keys.begin() + sorted, key)) keys.push_back(key);
    if (keys.size() <= 2 * sorted && step + 1 < size) continue;
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    sorted = keys.size();
  }
  return keys;
}

/// A variable's values are its own indices if at least half of those in their range occur.
Axis axisOf(const StateSpace& space, Int variable) {
  const Int size = space.size();
  Range range{std::numeric_limits<Int>::max(), std::numeric_limits<Int>::min()};
  for (Int step = 0; step < size; ++step) {
    const Int value = space.stateAt(step)[variable];
    range = {std::min(range.low, value), std::max(range.high, value)};
  }
  Axis axis{ownText(space.variables()[variable])};
  if (kIndices.contains(range.low) && kIndices.contains(range.high) &&
      range.high - range.low < 2 * size) {
    std::vector<std::uint8_t> occurs(range.high - range.low + 1);
    for (Int step = 0; step < size; ++step) occurs[space.stateAt(step)[variable] - range.low] = 1;
    if (2 * std::count(occurs.begin(), occurs.end(), 1) >= std::ssize(occurs)) {
      axis.first = range.low;
      axis.count = std::ssize(occurs);
      return axis;
    }
  }
  axis.labels =
      distinctKeys<Int>(space, [variable](const State& state) { return state[variable]; });
  axis.count = std::ssize(axis.labels);
  return axis;
}

Int rankIn(const std::vector<Int>& values, Int value) {
  return std::lower_bound(values.begin(), values.end(), value) - values.begin();
}

Int indexOn(const Axis& axis, Int value) {
  return axis.labels.empty() ? value : rankIn(axis.labels, value);
}

Int valueOn(const Axis& axis, Int index) {
  return axis.labels.empty() ? index : axis.labels[index];
}

/// A round width, so that a value can be read off its row and column.
Int widthFor(Int count) {
  for (const Int width : {10, 20, 50, 100}) {
    if (count <= 4 * width * width) return width;
  }
  return 1000;
}

void wrap(const StateSpace& space, Shape& shape) {
  Axis list = axisOf(space, 0);
  const Int width = widthFor(list.count);
  const Int firstRow = divideDown(list.first, width);
  const Int rowCount = divideDown(list.last(), width) - firstRow + 1;
  const std::vector<Argument> name{{"name", shape.variables.front()}};
  shape.rows = {{"states.rows", name}, firstRow, rowCount, width};
  shape.columns = {{"states.columns"}, 0, std::min(width, list.last() - firstRow * width + 1)};
  shape.hasUnreached = shape.steps < list.count;
  if (list.labels.empty()) return;
  shape.columns.title.code = "states.listedColumns";
  for (Int row = 0; row < rowCount; ++row) shape.rows.labels.push_back(list.labels[row * width]);
  shape.listed = std::move(list.labels);
}

std::vector<Int> othersThan(Axes axes, Int count) {
  std::vector<Int> others;
  for (Int variable = 0; variable < count && count > 2; ++variable) {
    if (variable != axes.rows && variable != axes.columns) others.push_back(variable);
  }
  return others;
}

Sheet sheetOf(const State& state, const std::vector<Int>& others) {
  Sheet sheet{};
  for (std::size_t index = 0; index < others.size(); ++index) sheet[index] = state[others[index]];
  return sheet;
}

void stack(const StateSpace& space, Axes axes, Shape& shape) {
  shape.rows = axisOf(space, axes.rows);
  shape.columns = axisOf(space, axes.columns);
  const std::vector<Int> others = othersThan(axes, std::ssize(shape.variables));
  if (!others.empty()) {
    const std::vector<Sheet> sheets =
        distinctKeys<Sheet>(space, [&](const State& state) { return sheetOf(state, others); });
    shape.sheets = std::ssize(sheets);
    for (const Sheet& sheet : sheets) {
      shape.sheetValues.insert(shape.sheetValues.end(), sheet.begin(),
                               sheet.begin() + others.size());
    }
  }
  const Int cells = shape.rows.count * shape.columns.count;
  shape.axes = axes;
  shape.summary = cells <= kMostSummarised ? Summary::mean : Summary::none;
  shape.hasUnreached = shape.steps / shape.sheets < cells;
}

/// Gives every state a cell, whatever its values.
void spread(Axes axes, Shape& shape) {
  shape.rows = {{}, kIndices.low, kIndices.high - kIndices.low + 1};
  shape.columns = shape.rows;
  if (shape.variables.size() > 1) shape.axes = axes;
}

Shape shapeOf(const StateSpace& real, Kind kind, const StateGrid::Layout& layout, bool hasTotals) {
  const StateSpace& space = layout.bySummary() ? *layout.summary : real;
  const StateSpace::Traits traits = real.traits();
  Shape shape{.layers = {kind == Kind::scored ? Layer::margin : Layer::outcome},
              .steps = layout.isDrawn ? space.size() : 0,
              .note = layout.bySummary() ? layout.summary->verdict() : layout.whyNoSummary,
              .variables = space.variables(),
              .hasLevels = Range{1, kMostStatesByLevel}.contains(real.size()),
              .mayDraw = traits.mayDraw,
              .hasLengths = traits.recurs && !layout.bySummary(),
              .isSummary = layout.bySummary()};
  if (layout.summary || !traits.hasLists) {
    shape.choices = layout.summary ? layout.summary->variables() : real.variables();
  }
  if (hasTotals) shape.layers.push_back(Layer::total);
  if (kind == Kind::grundy) shape.opensOn = shape.layers.emplace_back(Layer::grundy);
  if (layout.axes == kByLevel) {
    arrangeByLevel(space, shape);
  } else if (!layout.isDrawn) {
    spread(layout.axes, shape);
  } else if (shape.variables.size() == 1) {
    wrap(space, shape);
  } else {
    stack(space, layout.axes, shape);
  }
  return shape;
}

}  // namespace

StateGrid::StateGrid(const std::shared_ptr<const StateSpace>& space, Kind kind, Layout layout)
    : StateGrid(space, kind, layout,
                kind == Kind::scored && !layout.bySummary() ? potsOf(*space) : std::vector<Int>()) {
}

StateGrid::StateGrid(const std::shared_ptr<const StateSpace>& space, Kind kind,
                     const Layout& layout, std::vector<Int> pots)
    : Table(shapeOf(*space, kind, layout, !pots.empty())),
      space_(layout.bySummary() ? layout.summary : space),
      summary_(layout.bySummary() ? layout.summary : nullptr),
      isByStep_(!layout.isDrawn && !space->isByFormula()),
      pots_(std::move(pots)),
      kind_(kind),
      axes_(layout.axes),
      others_(othersThan(axes_, std::ssize(shape().variables))) {
  for (const State& mixed : summary_ ? summary_->mixed() : std::vector<State>()) {
    const Cell cell = place(mixed);
    shapeInTheMaking().mixed.insert(shape().mixed.end(), {cell.row, cell.column});
  }
  if (axes_ != kByLevel) return;
  cellsByStep_.resize(space_->size());
  for (Cell cell; cell.row < shape().rows.count; ++cell.row) {
    for (cell.column = 0; const std::optional<StateSpace::Solved> solved = find(cell);
         ++cell.column) {
      cellsByStep_[solved->step] = cell;
    }
  }
}

Cell StateGrid::cellOf(const State& state) const {
  return place(summary_ ? summary_->summaryOf(state) : state);
}

State StateGrid::stateOn(Cell cell) const {
  const State state = stateIn(cell).value();
  return summary_ ? summary_->exampleOf(state) : state;
}

Cell StateGrid::place(const State& state) const {
  if (isByStep_) return {space_->find(state).value().step};
  if (axes_ == kByLevel) return cellsByStep_[space_->find(state).value().step];
  const Shape& grid = shape();
  if (!grid.axes) {
    const Int index = grid.listed.empty() ? state[0] : rankIn(grid.listed, state[0]);
    const Int row = divideDown(index, grid.rows.stride);
    return {row, index - row * grid.rows.stride};
  }
  const Sheet wanted = sheetOf(state, others_);
  const Int size = std::ssize(others_);
  const Int sheet = lastThatHolds({0, grid.sheets - 1}, [&](Int tried) {
    const auto values = grid.sheetValues.begin() + tried * size;
    return !std::lexicographical_compare(wanted.begin(), wanted.begin() + size, values,
                                         values + size);
  });
  return {indexOn(grid.rows, state[axes_.rows]), indexOn(grid.columns, state[axes_.columns]),
          sheet};
}

std::optional<State> StateGrid::stateIn(Cell cell) const {
  if (isByStep_) {
    const bool isAState = cell.column == 0 && Range{0, space_->size() - 1}.contains(cell.row);
    return isAState ? std::optional(space_->stateAt(cell.row)) : std::nullopt;
  }
  const Shape& grid = shape();
  if (!grid.axes) {
    const Int index = cell.row * grid.rows.stride + cell.column;
    if (grid.listed.empty()) return State{index};
    return index < std::ssize(grid.listed) ? std::optional(State{grid.listed[index]})
                                           : std::nullopt;
  }
  State state{};
  if (axes_ == kByLevel) {
    const Int place = grid.rowStarts[cell.row] + cell.column;
    if (place >= grid.rowStarts[cell.row + 1]) return std::nullopt;
    const Int width = std::ssize(grid.variables);
    std::copy_n(grid.listed.begin() + place * width, width, state.begin());
    return state;
  }
  state[axes_.rows] = valueOn(grid.rows, cell.row);
  state[axes_.columns] = valueOn(grid.columns, cell.column);
  auto value = grid.sheetValues.begin() + cell.sheet * std::ssize(others_);
  for (const Int variable : others_) state[variable] = *value++;
  return state;
}

std::vector<Int> StateGrid::stateOf(Cell cell) const {
  const State state = stateIn(cell).value();
  return {state.begin(), state.begin() + shape().variables.size()};
}

std::optional<StateSpace::Solved> StateGrid::find(Cell cell) const {
  const std::optional<State> state = stateIn(cell);
  return state ? space_->find(*state) : std::nullopt;
}

Int StateGrid::valueOf(StateSpace::Solved solved, Layer layer) const {
  if (layer == Layer::total) return (pots_[solved.step] + solved.value) / 2;
  return kind_ == Kind::grundy && layer == Layer::outcome ? outcome(solved.value != 0)
                                                          : solved.value;
}

void StateGrid::read(Block block, Layer layer, std::span<Int> values) const {
  readEach(block, values, [&](Cell cell) {
    const std::optional<StateSpace::Solved> solved = find(cell);
    return solved ? valueOf(*solved, layer) : kNoCell;
  });
}

// A zoomed-out dot asks about its first cell, which may be blank.
Int StateGrid::stepOf(Cell cell) const {
  return find(cell).value_or(StateSpace::Solved{}).step;
}

}  // namespace gamedp
