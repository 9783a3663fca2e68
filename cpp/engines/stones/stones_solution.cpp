#include "engines/stones/stones_solution.h"

#include <algorithm>
#include <utility>

namespace gamedp::stones {
namespace {

constexpr Move taking(Int amount) {
  return {.first = amount};
}

}  // namespace

StonesSolution::StonesSolution(std::vector<Int> amounts, Survey survey, std::span<const Int> heaps)
    : heap_(heaps.front()), amounts_(std::move(amounts)), table_(std::move(survey), heaps) {}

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
    return table_.survey().wins(heap - amount) != table_.survey().wins(heap);
  });
  return best == allowed.rend() ? std::nullopt : std::optional(taking(*best));
}

std::vector<Message> StonesSolution::notes(const Position& position) const {
  const Int heap = position.front();
  const Survey& survey = table_.survey();
  std::vector<Message> result;
  if (survey.knowsGrundy(heap)) {
    result.push_back({"stones.heap", {{"heap", heap}, {"grundy", survey.grundyOf(heap)}}});
  }
  const std::optional<Period>& period = survey.outcomePeriod;
  if (period && heap >= period->start + period->length) {
    const Int earliest = period->earliestLike(heap);
    result.push_back({"stones.repeats", {{"period", period->length}, {"earliest", earliest}}});
  }
  return result;
}

}  // namespace gamedp::stones
