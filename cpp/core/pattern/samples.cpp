#include "core/pattern/samples.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/states/state_grid.h"

namespace gamedp::pattern {
namespace {

State stateIn(const Table& table, Cell cell, Int variables) {
  const Shape& shape = table.shape();
  if (variables == 1 && shape.listed.empty()) return {cell.row * shape.rows.stride + cell.column};
  State state{};
  const std::vector<Int> values = table.stateOf(cell);
  std::copy(values.begin(), values.end(), state.begin());
  return state;
}

/// As much of a table with no fill order as may be looked at. A list is taken row by row.
Block cornerOf(const Shape& shape, bool isList) {
  constexpr Int kSide = 223;
  const Int leastRows = isList ? 1 : std::min(shape.rows.count, kSide);
  const Int columns = std::min(shape.columns.count, kMostSamples / leastRows);
  const Int rows = std::min(shape.rows.count, kMostSamples / columns);
  return {{shape.rows.first, shape.columns.first}, rows, columns};
}

bool countsDown(const Table& table, Int variables) {
  const Shape& shape = table.shape();
  const State first = stateIn(table, table.cellAtStep(0), variables);
  const State last = stateIn(table, table.cellAtStep(shape.steps - 1), variables);
  const bool hasTurn = !shape.variables.empty() && shape.variables.back() == "turn";
  return std::equal(first.begin(), first.begin() + variables - (hasTurn ? 1 : 0), last.begin(),
                    std::less<>());
}

void sortBySum(std::vector<Sample>& samples) {
  // Five variables may not add up in 64 bits, and an order need not be exact that far out.
  const auto key = [](const Sample& sample) {
    return std::pair(std::accumulate(sample.state.begin(), sample.state.end(), 0.0), sample.state);
  };
  std::sort(samples.begin(), samples.end(),
            [&](const Sample& one, const Sample& other) { return key(one) < key(other); });
}

/// Knuth-Morris-Pratt from the end: a tail with a border repeats at the distance between the two.
std::optional<Period> periodOfTail(std::span<const Sample> run, std::optional<Window> window) {
  constexpr Int kRepeats = 3;
  constexpr Int kShortestTail = 8;
  const auto fromEnd = run.rbegin();
  std::vector<Int> borders(run.size());
  std::optional<Period> seen;
  for (Int index = 1, border = 0; index < std::ssize(run); ++index) {
    while (border > 0 && fromEnd[index].value != fromEnd[border].value) {
      border = borders[border - 1];
    }
    if (fromEnd[index].value == fromEnd[border].value) ++border;
    borders[index] = border;
    const Int tail = index + 1;
    const Int length = tail - border;
    const bool proved =
        window && border >= window->size && fromEnd[length].state[0] >= window->from - 1;
    if (proved) return Period{.length = length, .proved = true};
    if (tail >= std::max({kRepeats * length, kShortestTail, divideUp(std::ssize(run), 2)})) {
      seen = Period{.length = length};
    }
  }
  return seen;
}

}  // namespace

Samples samplesOf(const Table& table, Layer layer, Int variables) {
  const Shape& shape = table.shape();
  Samples samples;
  const auto add = [&](Cell cell) {
    const Int value = table.value(cell, layer);
    if (value == kNoCell || cell.column == shape.aliasColumn) return;
    samples.cells.push_back({cell, stateIn(table, cell, variables), value});
  };
  if (shape.steps > 0) {
    samples.whole = shape.steps <= kMostSamples;
    for (Int step = 0; step < std::min(shape.steps, kMostSamples); ++step) {
      add(table.cellAtStep(step));
    }
  } else {
    const auto [corner, rows, columns] = cornerOf(shape, variables == 1);
    samples.whole = rows == shape.rows.count && columns == shape.columns.count;
    for (Int index = 0; index < rows * columns; ++index) {
      add({corner.row + index / columns, corner.column + index % columns});
    }
  }
  if (shape.steps == 0 || (shape.spelled.empty() && countsDown(table, variables)))
    sortBySum(samples.cells);
  return samples;
}

Samples samplesOf(const Solution& solution, Layer layer) {
  Samples samples{.whole = !solution.solvedAt(kMostSamples)};
  for (Int step = 0; step < kMostSamples; ++step) {
    const std::optional<Position> position = solution.solvedAt(step);
    if (!position) break;
    Sample sample{solution.cellOf(*position).value(), {}, solution.valueIn(*position, layer)};
    std::copy(position->begin(), position->end(), sample.state.begin());
    samples.cells.push_back(sample);
  }
  return samples;
}

std::span<const Sample> longestRunIn(std::vector<Sample>& samples) {
  sortBySum(samples);
  const std::span<const Sample> sorted = samples;
  std::span<const Sample> longest;
  for (std::size_t first = 0, end = 0; end < sorted.size(); ++end) {
    if (end > 0 && sorted[end - 1].state[0] + 1 != sorted[end].state[0]) first = end;
    if (end - first >= longest.size()) longest = sorted.subspan(first, end - first + 1);
  }
  return longest;
}

std::optional<Period> findPeriod(std::vector<Sample> samples, std::optional<Window> window) {
  const std::span<const Sample> run = longestRunIn(samples);
  std::optional<Period> period = periodOfTail(run, window);
  if (!period) return std::nullopt;
  Int first = std::ssize(run) - period->length;
  while (first > 0 && run[first - 1].value == run[first - 1 + period->length].value) --first;
  period->start = run[first].state[0];
  // The states past a gap must keep it too.
  for (const Sample& sample : samples) {
    if (sample.state[0] < period->start) continue;
    const auto distance = static_cast<std::uint64_t>(sample.state[0]) - period->start;
    if (sample.value != run[first + distance % period->length].value) return std::nullopt;
    ++period->cells;
  }
  return period;
}

Wrap wrapFor(Range states, const std::optional<Period>& period) {
  const Int count = states.high - states.low + 1;
  // Much wider than this, a row's numbers could not be read.
  constexpr Int kWidest = 10;
  const Int side = lastThatHolds({1, kWidest}, [&](Int tried) { return tried * tried <= count; });
  const Int unit = period ? period->length : 10;
  return {states.low, states.high, divideUp(side, unit) * unit};
}

Shape shapeOf(Wrap wrap, const std::string& variable, std::vector<Layer> layers) {
  const Int firstRow = divideDown(wrap.first, wrap.width);
  const Int rows = divideDown(wrap.last, wrap.width) - firstRow + 1;
  return {.rows = {{"states.rows", {{"name", variable}}}, firstRow, rows, wrap.width},
          .columns = {{"states.columns"}, 0, wrap.width},
          .layers = std::move(layers),
          .variables = {variable}};
}

void Rewrapped::read(Block block, Layer layer, std::span<Int> values) const {
  const Int stride = list_.shape().rows.stride;
  readEach(block, values, [&](Cell cell) {
    const Int state = cell.row * wrap_.width + cell.column;
    if (state < wrap_.first || state > wrap_.last) return kNoCell;
    const Int row = divideDown(state, stride);
    return list_.value({row, state - row * stride}, layer);
  });
}

}  // namespace gamedp::pattern
