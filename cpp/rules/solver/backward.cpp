#include "rules/solver/backward.h"

#include <algorithm>
#include <numeric>

namespace gamedp::rules {

namespace {

constexpr std::size_t kMovesOfABlock = 60'000;

}  // namespace

void Backward::addMoves(std::span<const Int> targets, bool again) {
  std::vector<Move>& moves = blocks_.back().moves;
  moves.resize(moves.size() + targets.size());
  Move* next = moves.data() + moves.size() - targets.size();
  for (const Int target : targets) *next++ = 2 * static_cast<Move>(target) + (again ? 1 : 0);
}

void Backward::close(Int valueIfStuck) {
  auto& [moves, ends] = blocks_.back();
  values_.push_back(static_cast<std::int8_t>(ends.back() == moves.size() ? valueIfStuck : 0));
  lengths_.push_back(0);
  ends.push_back(moves.size());
  if (moves.size() < kMovesOfABlock) return;
  moveCount_ += std::ssize(moves);
  moves.shrink_to_fit();
  blocks_.emplace_back().moves.reserve(2 * kMovesOfABlock);
}

Backward::Reversed Backward::reverse(std::uint32_t first) const {
  Reversed reversed{std::vector<std::uint32_t>(closed() - first + 1)};
  std::uint32_t* const places = reversed.ends.data();
  for (const Block& block : blocks_) {
    for (const Move move : block.moves) {
      if (move / 2 >= first) ++places[move / 2 - first + 1];
    }
  }
  std::partial_sum(places, places + reversed.ends.size(), places);
  reversed.sources.reset(new Move[reversed.ends.back()]);
  Move* const sources = reversed.sources.get();
  for (const auto& [moves, ends] : blocks_) {
    for (std::size_t state = 0; state + 1 < ends.size(); ++state) {
      const auto from = static_cast<std::uint32_t>(reversed.degrees.size());
      const std::uint32_t degree = reversed.degrees.emplace_back(ends[state + 1] - ends[state]);
      for (const Move move : std::span(moves).subspan(ends[state], degree)) {
        const std::uint32_t to = move / 2;
        if (to >= first) {
          sources[places[to - first]++] = 2 * from + move % 2;
        } else if (values_[to] != 0) {
          reversed.exits.push_back(
              {lengths_[to], from,
               static_cast<std::int8_t>(move % 2 == 1 ? value(to) : -value(to))});
        }
      }
    }
  }
  std::stable_sort(reversed.exits.begin(), reversed.exits.end(),
                   [](const Exit& one, const Exit& other) { return one.length < other.length; });
  return reversed;
}

// Moves are weighed in the order of the lengths that they lead to. So the first winning move of a
// state is its quickest, and the last move of a lost state is its slowest.
void Backward::decide() {
  const auto first = static_cast<std::uint32_t>(order_.size());
  Reversed reversed = reverse(first);
  blocks_ = std::vector<Block>(1);
  moveCount_ = 0;
  // For each new state, the moves that are not yet known to lose; 0 once it is decided.
  std::vector<std::uint32_t>& open = reversed.degrees;
  for (std::uint32_t state = 0; state < open.size(); ++state) {
    if (open[state] == 0) order_.push_back(first + state);
  }
  const auto weigh = [&, left = open.data()](std::uint32_t from, Int worth, std::uint32_t length) {
    if (left[from] == 0 || (worth == kLoss && --left[from] > 0)) return;
    left[from] = 0;
    values_[first + from] = static_cast<std::int8_t>(worth);
    lengths_[first + from] = length + 1;
    order_.push_back(first + from);
  };
  auto exit = reversed.exits.begin();
  for (std::size_t next = first; next < order_.size() || exit != reversed.exits.end();) {
    if (exit != reversed.exits.end() &&
        (next == order_.size() || exit->length < lengths_[order_[next]])) {
      weigh(exit->from, exit->worth, exit->length);
      ++exit;
      continue;
    }
    const std::uint32_t state = order_[next++];
    const Int worth = value(state);
    const std::uint32_t length = lengths_[state];
    const std::uint32_t begin = state == first ? 0 : reversed.ends[state - first - 1];
    if (worth == 0) continue;
    for (const Move move :
         std::span(reversed.sources.get() + begin, reversed.ends[state - first] - begin)) {
      weigh(move / 2, move % 2 == 1 ? worth : -worth, length);
    }
  }
  for (std::uint32_t state = 0; state < open.size(); ++state) {
    if (open[state] > 0) order_.push_back(first + state);
  }
}

}  // namespace gamedp::rules
