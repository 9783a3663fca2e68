#include "core/judge/uniform_layout.h"

#include <algorithm>

#include "core/text/scanner.h"

namespace gamedp {

void UniformLayout::see(const Sighting& sighting) {
  const std::string_view text = sighting.text;
  Scanner scanner(text);
  scanner.skipTo(sighting.valuesOffset);
  const Token first = scanner.next();
  if (!first) return;
  const std::size_t start = first.text.data() - text.data();
  const std::size_t lineEnd = text.find('\n', start);
  const bool followsBreak = text.find('\n') < start;
  hasBreak_ = hasBreak_ || (followsBreak && !sighting.isFirst) || lineEnd < text.size();

  Int width = 1;
  while (width < sighting.rowLength && scanner.next() && scanner.offset() <= lineEnd) ++width;
  Habit& habit = habits_[sighting.field];
  if (width < sighting.rowLength) {
    habit.narrowestWrap = std::min(habit.narrowestWrap, width);
  } else {
    habit.longestUnwrapped = std::max(habit.longestUnwrapped, width);
  }
  const bool startsLine = followsBreak || sighting.isFirst;
  if (!habit.startsLine) habit.startsLine = startsLine;
  const bool agrees =
      habit.startsLine == startsLine && habit.longestUnwrapped <= habit.narrowestWrap;
  if (!agrees && !departure_) departure_ = {sighting.caseNumber, first.text};
}

}  // namespace gamedp
