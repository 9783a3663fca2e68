#include "core/states/levels.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// Enough to tell most states apart, and to name them on the page.
constexpr std::size_t kMostCompared = 40;
constexpr std::size_t kLongestSpelling = 100;

/// The most turns that play can last from each state. The fill order has its moves' ends before it.
/// Where states may recur, it is the length of perfect play instead, and -1 for a draw.
std::vector<Int> levelsOf(const StateSpace& space) {
  std::vector<Int> levels(space.size());
  for (Int step = 0; step < space.size(); ++step) {
    if (space.traits().recurs) {
      const StateSpace::Solved solved = space.find(space.stateAt(step)).value();
      levels[step] = solved.value == 0 ? -1 : solved.length;
      continue;
    }
    space.visitEveryMove(space.stateAt(step), [&](const StateSpace::Effect& move) {
      Int turns = 1;
      for (const State& part : move.parts) {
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
  const StateSpace::Traits traits = space.traits();
  std::vector<std::tuple<Int, std::vector<Int>, Int>> order;
  order.reserve(levels.size());
  for (Int step = 0; step < space.size(); ++step) {
    const std::vector<Int> contents = space.contentsOf(space.stateAt(step));
    const auto end = contents.begin() + std::min(contents.size(), kMostCompared);
    order.emplace_back(levels[step] < 0 ? kNoCell : -levels[step],
                       std::vector(contents.begin(), end), step);
  }
  std::sort(order.begin(), order.end());

  shape.axes = kByLevel;
  shape.rows = {{traits.recurs ? "states.lengths" : "states.levels"}};
  shape.columns = {{"states.ofLevel"}};
  const Int width = std::ssize(shape.variables);
  for (Int place = 0; place < std::ssize(order); ++place) {
    const Int step = std::get<2>(order[place]);
    if (place == 0 || levels[step] != shape.rows.labels.back()) {
      shape.rows.labels.push_back(levels[step]);
      shape.rowStarts.push_back(place);
    }
    shape.columns.count = std::max(shape.columns.count, place - shape.rowStarts.back() + 1);
    const State state = space.stateAt(step);
    shape.listed.insert(shape.listed.end(), state.begin(), state.begin() + width);
    for (Int variable = 0; traits.hasLists && variable < width; ++variable) {
      shape.spelled.push_back(excerpt(space.spell(state, variable), kLongestSpelling));
    }
  }
  shape.rows.count = std::ssize(shape.rowStarts);
  shape.rowStarts.push_back(std::ssize(order));
}

}  // namespace gamedp
