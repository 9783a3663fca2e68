#include "rules/pattern/findings.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "rules/pattern/subtraction.h"

namespace gamedp::pattern {
namespace {

constexpr Int kMostListed = 200;

Findings survey(const Table& table, Layer layer, std::vector<std::string> variables,
                std::optional<Window> window, Int width, std::optional<Range> swept = {}) {
  Samples samples = samplesOf(table, layer, std::ssize(variables));
  Findings found{std::move(variables), std::ssize(samples.cells), samples.whole};
  found.shape = table.shape();
  Range states{std::numeric_limits<Int>::max(), std::numeric_limits<Int>::min()};
  std::set<std::pair<Int, Int>> mixed;
  for (std::size_t at = 0; at < found.shape.mixed.size(); at += 2) {
    mixed.emplace(found.shape.mixed[at], found.shape.mixed[at + 1]);
  }
  for (const Sample& sample : samples.cells) {
    const bool loses =
        table.value(sample.cell) < 0 && !mixed.contains({sample.cell.row, sample.cell.column});
    if (loses && found.losingCount++ < kMostListed) found.losing.push_back(sample.cell);
    found.colourExtent = std::fmax(found.colourExtent, std::abs(static_cast<double>(sample.value)));
    states = {std::min(states.low, sample.state[0]), std::max(states.high, sample.state[0])};
  }
  if (found.variables.size() > 1 || !found.shape.mixed.empty() || !found.shape.listed.empty())
    return found;
  for (const Sample& sample : longestRunIn(samples.cells)) {
    if (found.sequence.empty()) found.sequenceStart = sample.state[0];
    found.sequence.push_back(sample.value);
  }
  found.period = findPeriod(std::move(samples.cells), window);
  found.wrap = wrapFor(swept.value_or(states), found.period);
  if (width > 0) found.wrap->width = width;
  found.shape = shapeOf(*found.wrap, found.variables.front(), table.shape().layers);
  found.shape.opensOn = table.shape().opensOn;
  found.shape.mayDraw = table.shape().mayDraw;
  found.shape.hasUnreached = table.shape().hasUnreached;
  return found;
}

}  // namespace

Findings findPattern(const Notated& notated, const Table& table, Layer layer, Int width) {
  if (table.shape().isSummary)
    return survey(table, layer, table.shape().variables, std::nullopt, width);
  return survey(table, layer, notated.rules->variables, windowOf(notated), width);
}

Findings findPattern(const Sweep& sweep, Int width) {
  Findings found = survey(sweep, sweep.shape().layers.front(), sweep.shape().variables,
                          windowOf(sweep), width, sweep.swept().front().range);
  found.whole = sweep.isWhole();
  return found;
}

}  // namespace gamedp::pattern
