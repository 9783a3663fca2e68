#include "games/stones/stones_solution.h"

#include <algorithm>

namespace gamedp::stones {
namespace {

constexpr Move taking(Int amount) {
  return {.first = amount};
}

}  // namespace

StonesSolution::StonesSolution(const Problem& problem)
    : heap_(problem.parameter),
      amounts_(distinct(problem.numbers)),
      table_(survey(amounts_, heap_), heap_) {}

std::span<const Int> StonesSolution::amountsUpTo(Int heap) const {
  return {amounts_.begin(), std::upper_bound(amounts_.begin(), amounts_.end(), heap)};
}

std::optional<Cell> StonesSolution::cellOf(const Position& position) const {
  return table_.cellAtStep(position.front());
}

std::vector<Option> StonesSolution::options(const Position& position) const {
  const Int heap = position.front();
  std::vector<Option> result;
  for (const Int amount : amountsUpTo(heap)) {
    result.push_back({.move = taking(amount), .to = table_.cellAtStep(heap - amount)});
  }
  return result;
}

std::optional<Int> StonesSolution::play(Position& position, Move move) const {
  const std::span<const Int> allowed = amountsUpTo(position.front());
  if (move != taking(move.first) ||
      !std::binary_search(allowed.begin(), allowed.end(), move.first)) {
    return std::nullopt;
  }
  position.front() -= move.first;
  return 0;
}

Message StonesSolution::describe(const Position& /*position*/, Move move) const {
  return {"stones.take", {{"count", move.first}}};
}

// Of equal moves, the largest keeps the line short.
std::optional<Move> StonesSolution::bestMove(const Position& position) const {
  const Int heap = position.front();
  const std::span<const Int> allowed = amountsUpTo(heap);
  const auto best = std::find_if(allowed.rbegin(), allowed.rend(), [&](Int amount) {
    return table_.wins(heap - amount) != table_.wins(heap);
  });
  return best == allowed.rend() ? std::nullopt : std::optional(taking(*best));
}

std::vector<Message> StonesSolution::notes(const Position& position) const {
  const Int heap = position.front();
  const Int grundy = table_.value(table_.cellAtStep(heap), Layer::grundy);
  std::vector<Message> result{{"stones.heap", {{"heap", heap}, {"grundy", grundy}}}};
  const std::optional<Period>& period = table_.outcomePeriod();
  if (period && heap >= period->start + period->length) {
    const Int earliest = period->start + (heap - period->start) % period->length;
    result.push_back({"stones.repeats", {{"period", period->length}, {"earliest", earliest}}});
  }
  return result;
}

}  // namespace gamedp::stones
