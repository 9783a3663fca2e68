#include "rules/solver/backward.h"

#include <algorithm>
#include <numeric>

namespace gamedp::rules {

void Backward::addMoves(std::span<const Int> targets, bool again) {
  moves_.resize(moves_.size() + targets.size());
  Move* next = moves_.data() + moves_.size() - targets.size();
  for (const Int target : targets) *next++ = 2 * static_cast<Move>(target) + (again ? 1 : 0);
}

void Backward::close(Int valueIfStuck) {
  values_.push_back(static_cast<std::int8_t>(ends_.back() == moves_.size() ? valueIfStuck : 0));
  lengths_.push_back(0);
  ends_.push_back(moves_.size());
}

Backward::Reversed Backward::reverse(std::uint32_t first) const {
  Reversed reversed{std::vector<std::uint32_t>(ends_.size())};
  std::uint32_t* const places = reversed.ends.data();
  for (const Move move : moves_) {
    if (move / 2 >= first) ++places[move / 2 - first + 1];
  }
  std::partial_sum(places, places + ends_.size(), places);
  reversed.sources.resize(reversed.ends.back());
  Move* const sources = reversed.sources.data();
  for (std::uint32_t from = 0; from + 1 < ends_.size(); ++from) {
    for (const Move move : std::span(moves_).subspan(ends_[from], ends_[from + 1] - ends_[from])) {
      const std::uint32_t to = move / 2;
      if (to >= first) {
        sources[places[to - first]++] = 2 * from + move % 2;
      } else if (values_[to] != 0) {
        reversed.exits.push_back({lengths_[to], from, move % 2 == 1 ? value(to) : -value(to)});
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
  const Reversed reversed = reverse(first);
  // For each new state, the moves that are not yet known to lose; 0 once it is decided.
  std::vector<std::uint32_t> open(ends_.size() - 1);
  for (std::uint32_t state = 0; state < open.size(); ++state) {
    open[state] = ends_[state + 1] - ends_[state];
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
         std::span(reversed.sources).subspan(begin, reversed.ends[state - first] - begin)) {
      weigh(move / 2, move % 2 == 1 ? worth : -worth, length);
    }
  }
  for (std::uint32_t state = 0; state < open.size(); ++state) {
    if (open[state] > 0) order_.push_back(first + state);
  }
  moves_ = std::vector<Move>();
  ends_ = {0};
}

}  // namespace gamedp::rules
