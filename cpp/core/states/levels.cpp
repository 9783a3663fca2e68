#include "core/states/levels.h"

#include <algorithm>
#include <utility>

namespace gamedp {
namespace {

/// The most turns that play can last from each state. The fill order has its moves' ends before it.
std::vector<Int> levelsOf(const StateSpace& space) {
  std::vector<Int> levels(space.size());
  for (Int step = 0; step < space.size(); ++step) {
    space.visitMoves(space.stateAt(step), 0, [&](Int /*gain*/, std::span<const State> parts) {
      Int turns = 1;
      for (const State& part : parts) {
        turns = std::min(turns + levels[space.find(part).value().step], kIndices.high);
      }
      levels[step] = std::max(levels[step], turns);
      return true;
    });
  }
  return levels;
}

}  // namespace

void arrangeByLevel(const StateSpace& space, Shape& shape) {
  const std::vector<Int> levels = levelsOf(space);
  std::vector<std::pair<Int, State>> order;
  order.reserve(levels.size());
  for (Int step = 0; step < space.size(); ++step)
    order.emplace_back(-levels[step], space.stateAt(step));
  std::sort(order.begin(), order.end());

  shape.axes = kByLevel;
  shape.rows = {{"states.levels"}};
  shape.columns = {{"states.ofLevel"}};
  for (Int place = 0; place < std::ssize(order); ++place) {
    const auto& [depth, state] = order[place];
    if (place == 0 || depth != order[place - 1].first) {
      shape.rows.labels.push_back(-depth);
      shape.rowStarts.push_back(place);
    }
    shape.columns.count = std::max(shape.columns.count, place - shape.rowStarts.back() + 1);
    shape.listed.insert(shape.listed.end(), state.begin(), state.begin() + shape.variables.size());
  }
  shape.rows.count = std::ssize(shape.rowStarts);
  shape.rowStarts.push_back(std::ssize(order));
}

}  // namespace gamedp
