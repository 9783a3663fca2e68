#include "engines/stones/heap_table.h"

#include <algorithm>
#include <utility>

namespace gamedp::stones {
namespace {

/// As many periods as make the table about as wide as it is tall, within what a screen shows.
Int widthFor(const Survey& survey, Int heaps) {
  constexpr Range kComfortable{10, 50};
  constexpr Period kTens{.length = 10};
  const Int unit = survey.grundyPeriod.value_or(survey.outcomePeriod.value_or(kTens)).length;
  const Int wanted = lastThatHolds(kComfortable, [&](Int side) { return side * side <= heaps; });
  return divideUp(wanted, unit) * unit;
}

Message periodNote(const Survey& survey) {
  const Argument last{"last", std::ssize(survey.grundy) - 1};
  if (!survey.outcomePeriod) return {"stones.noPeriod", {last}};
  const Argument period{"period", survey.outcomePeriod->length};
  const Argument start{"start", survey.outcomePeriod->start};
  if (!survey.grundyPeriod) return {"stones.outcomePeriod", {period, start, last}};
  if (survey.grundyPeriod == survey.outcomePeriod) return {"stones.period", {period, start}};
  return {"stones.twoPeriods",
          {period,
           start,
           {"grundyPeriod", survey.grundyPeriod->length},
           {"grundyStart", survey.grundyPeriod->start}}};
}

Shape shapeOf(const Survey& survey, std::span<const Int> heaps) {
  const Int largest = largestOf(heaps);
  const Int width = widthFor(survey, largest + 1);
  Shape shape{.rows = {{"stones.rows"}, 0, divideUp(largest + 1, width), width},
              .columns = {{"stones.columns"}, 0, std::min(width, largest + 1)},
              .layers = {Layer::outcome},
              .steps = largest <= kMaxHeap ? largest + 1 : 0,
              .note = periodNote(survey)};
  if (survey.knowsGrundy(largest)) shape.layers.push_back(Layer::grundy);
  if (heaps.size() > 1) shape.opensOn = Layer::grundy;
  return shape;
}

}  // namespace

HeapTable::HeapTable(Survey survey, std::span<const Int> heaps)
    : Table(shapeOf(survey, heaps)), survey_(std::move(survey)), largest_(largestOf(heaps)) {}

void HeapTable::read(Block block, Layer layer, std::span<Int> values) const {
  readEach(block, values, [&](Cell cell) -> Int {
    const Int heap = Table::stepOf(cell);
    if (heap > largest_) return kNoCell;
    return layer == Layer::grundy ? survey_.grundyOf(heap) : outcome(survey_.wins(heap));
  });
}

}  // namespace gamedp::stones
