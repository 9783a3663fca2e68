#include "core/cause/placement.h"

#include <algorithm>

namespace gamedp::cause {

const std::map<Placement::Key, Int>& Placement::entriesBy(const Indexing& indexing) {
  int ignored = 0;
  for (const Index& index : indexing.indices) ignored = 2 * ignored + (index.isIgnored() ? 1 : 0);
  const auto [known, isNew] = lookups_.try_emplace(ignored);
  std::map<Key, Int>& lookup = known->second;
  for (Int entry = 0; isNew && entry < array_.size(); ++entry) {
    Key key{};
    for (Int place = 0; place < array_.arity; ++place) {
      if (!indexing.indices[place].isIgnored())
        key[place] = array_.numbers[entry * (array_.arity + 1) + place];
    }
    if (array_.valueOf(lookup.emplace(key, entry).first->second) != array_.valueOf(entry)) {
      lookup.clear();
      break;
    }
  }
  return lookup;
}

void Placement::use(const Indexing& indexing) {
  const std::map<Key, Int>& lookup = entriesBy(indexing);
  const bool hasTurn = indexing.hasTurn();
  seats_.clear();
  entries_.assign(2 * graph_.nodes.size(), -1);
  for (Int number = 0; number < std::ssize(graph_.nodes) && !lookup.empty(); ++number) {
    const Node& node = graph_.nodes[number];
    for (const int mover : {0, 1}) {
      const bool isForAnyone = mover == 0 && !node.isReached[1];
      if (!hasTurn && !node.isReached[mover] && !isForAnyone) continue;
      Key key{};
      for (Int place = 0; place < array_.arity; ++place) {
        key[place] = indexing.indices[place].at(graph_, node, mover);
      }
      const auto found = lookup.find(key);
      if (found == lookup.end()) continue;
      entries_[2 * number + mover] = found->second;
      seats_.push_back({number, mover});
    }
  }
}

std::optional<Int> Placement::entryOf(Seat seat) const {
  const Int entry = entries_[2 * seat.node + seat.mover];
  return entry < 0 ? std::nullopt : std::optional(entry);
}

std::optional<Int> Placement::heldAt(Seat seat) const {
  const std::optional<Int> entry = entryOf(seat);
  return entry ? std::optional(array_.valueOf(*entry)) : std::nullopt;
}

std::optional<Int> Placement::claimAt(Seat seat, const Meaning& meaning) const {
  const std::optional<Int> held = heldAt(seat);
  return held ? meaning.decode(*held, nodeOf(seat), seat.mover) : std::nullopt;
}

Int Placement::consequenceAt(Seat seat, const Meaning& meaning) const {
  const Node& node = nodeOf(seat);
  const auto after = [&](Int next) {
    return claimAt({next, 1 - seat.mover}, meaning).value_or(meaning.truthOf(graph_.nodes[next]));
  };
  if (node.isBase()) return meaning.truthOf(node);
  if (meaning.layer == Layer::grundy) {
    std::vector<bool> isTaken(node.edges.size() + 1);
    for (const Edge& edge : node.edges) {
      Int sum = 0;
      for (const Int part : edge.to) sum ^= after(part);
      if (sum < std::ssize(isTaken)) isTaken[sum] = true;
    }
    return std::find(isTaken.begin(), isTaken.end(), false) - isTaken.begin();
  }
  Int best = kNoCell;
  for (const Edge& edge : node.edges) {
    // The outcomes of several parts do not give that of their sum.
    if (edge.to.size() > 1) return node.value;
    best = std::max(best, edge.gain - (edge.to.empty() ? 0 : after(edge.to.front())));
  }
  return best;
}

}  // namespace gamedp::cause
