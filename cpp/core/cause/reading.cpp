#include "core/cause/reading.h"

#include <algorithm>
#include <utility>

namespace gamedp::cause {
namespace {

namespace rarity {

constexpr double kFromZero = 0.1;
constexpr double kOtherOffset = 0.6;
constexpr double kCountsDown = 0.8;
constexpr double kLength = 0.8;
constexpr double kMask = 1;
constexpr double kTurn = 0.2;
constexpr double kOtherTurnCode = 0.3;
constexpr double kIgnored = 0.5;
constexpr double kOutOfOrder = 0.8;

constexpr double kTotal = 0.1;
constexpr double kAlices = 0.3;
constexpr double kOtherCodes = 0.3;
constexpr double kOthers = 2;

}  // namespace rarity

constexpr std::size_t kMostIndexings = 2500;
constexpr Int kLongestMask = 24;

using Choices = std::vector<std::pair<Index, double>>;

void addOffsets(Choices& choices, Index index, double cost) {
  for (const Int offset : {0, -1, 1}) {
    index.offset = offset;
    const double ofOffset = offset < 0 ? rarity::kFromZero : rarity::kOtherOffset;
    const bool isPlain = index.minus == Index::kNone && index.size == Index::kNone;
    choices.emplace_back(index, cost + (offset != 0 && isPlain ? ofOffset : 0));
  }
}

/// The sizes that differ from each other in some graph.
std::vector<int> distinctSizes(std::span<const StateGraph* const> graphs) {
  std::vector<int> distinct;
  for (int size = 0; size < std::ssize(graphs.front()->sizes); ++size) {
    const auto isAlike = [&](int other) {
      return std::all_of(graphs.begin(), graphs.end(), [&](const StateGraph* graph) {
        return graph->sizes[size] == graph->sizes[other];
      });
    };
    if (std::none_of(distinct.begin(), distinct.end(), isAlike)) distinct.push_back(size);
  }
  return distinct;
}

Choices choicesOf(std::span<const StateGraph* const> graphs, bool mayIgnore) {
  Choices choices;
  const auto width = static_cast<int>(graphs.front()->nodes.front().variables.size());
  for (int variable = 0; variable < width; ++variable) {
    addOffsets(choices, {.plus = variable}, 0);
    choices.emplace_back(Index{.plus = variable, .scale = 2}, rarity::kMask);
    for (int earlier = 0; earlier < variable; ++earlier) {
      addOffsets(choices, {.plus = variable, .minus = earlier}, rarity::kLength);
    }
    for (const int size : distinctSizes(graphs)) {
      Index left{.plus = variable, .scale = -1, .size = size};
      addOffsets(choices, left, rarity::kCountsDown);
      left.isMask = true;
      choices.emplace_back(left, rarity::kMask);
    }
  }
  for (const auto& [alice, bob] : {std::pair{0, 1}, {1, 0}, {1, -1}, {1, 2}}) {
    choices.emplace_back(Index{.plus = Index::kTurn, .scale = bob - alice, .offset = alice},
                         rarity::kTurn + (alice + bob == 1 ? 0 : rarity::kOtherTurnCode));
  }
  if (mayIgnore) choices.emplace_back(Index{}, rarity::kIgnored);
  return choices;
}

/// Empty if the index would say again what an earlier one says.
std::optional<Indexing> extended(Indexing indexing, const Index& index, double cost) {
  for (const Index& earlier : indexing.indices) {
    if (index.isIgnored()) break;
    if (earlier.plus == index.plus && earlier.minus == index.minus) return std::nullopt;
    if (index.plus >= 0 && earlier.plus > index.plus && earlier.minus == Index::kNone)
      cost += rarity::kOutOfOrder;
  }
  indexing.indices.push_back(index);
  indexing.rarity += cost;
  return indexing;
}

}  // namespace

Int Index::at(const StateGraph& graph, const Node& node, int mover) const {
  const auto bounded = [](Int number) { return std::clamp(number, -kMaxValue, kMaxValue); };
  const auto valueOf = [&](int variable) {
    if (variable == kNone) return Int{0};
    return variable == kTurn ? mover : bounded(node.variables[variable]);
  };
  Int origin = size == kNone ? 0 : bounded(graph.sizes[size]);
  if (isMask) origin = (Int{1} << std::clamp<Int>(origin, 0, kLongestMask)) - 1;
  return origin + scale * (valueOf(plus) - valueOf(minus)) + offset;
}

bool Indexing::hasTurn() const {
  return std::any_of(indices.begin(), indices.end(),
                     [](const Index& index) { return index.plus == Index::kTurn; });
}

std::vector<Indexing> indexingsOf(std::span<const StateGraph* const> graphs, Int arity,
                                  bool mayIgnore) {
  const Choices choices = choicesOf(graphs, mayIgnore);
  std::vector<Indexing> indexings(1);
  for (Int place = 0; place < arity; ++place) {
    std::vector<Indexing> longer;
    for (const Indexing& indexing : indexings) {
      for (const auto& [index, cost] : choices) {
        if (auto next = extended(indexing, index, cost)) longer.push_back(*std::move(next));
      }
    }
    std::stable_sort(longer.begin(), longer.end(),
                     [](const auto& one, const auto& other) { return one.rarity < other.rarity; });
    longer.resize(std::min(longer.size(), kMostIndexings));
    indexings = std::move(longer);
  }
  return indexings;
}

Int Meaning::encode(Int value, const Node& node, int mover) const {
  if (layer == Layer::grundy) return value;
  const Int own = isMovers(mover) ? value : -value;
  if (layer == Layer::outcome) return own == kWin ? win : loss;
  return layer == Layer::total ? (node.pot + own) / 2 : own;
}

std::optional<Int> Meaning::decode(Int entry, const Node& node, int mover) const {
  if (layer == Layer::grundy) return entry < 0 ? std::nullopt : std::optional(entry);
  // An entry may be any number, and sums of a few must not overflow.
  constexpr Int kFarthest = Int{1} << 60;
  Int own = std::clamp(entry, -kFarthest, kFarthest);
  if (layer == Layer::total) own = 2 * own - node.pot;
  if (layer == Layer::outcome) {
    if (entry != win && entry != loss) return std::nullopt;
    own = entry == win ? kWin : kLoss;
  }
  return isMovers(mover) ? own : -own;
}

std::vector<Meaning> meaningsOf(std::span<const StateGraph* const> graphs) {
  std::vector<Meaning> meanings{{Layer::grundy}};
  for (const auto& [side, cost] : {std::pair{Side::mover, 0.0},
                                   {Side::alice, rarity::kAlices},
                                   {Side::other, rarity::kOthers}}) {
    meanings.push_back({Layer::margin, side, 1, 0, cost});
    meanings.push_back({Layer::total, side, 1, 0, cost + rarity::kTotal});
    meanings.push_back({Layer::outcome, side, 1, 0, cost});
    // A memo keeps its 0 for what it has not worked out.
    for (const auto& [win, loss] : {std::pair{1, -1}, {1, 2}, {2, 1}}) {
      meanings.push_back({Layer::outcome, side, win, loss, cost + rarity::kOtherCodes});
    }
  }
  std::erase_if(meanings, [&](const Meaning& meaning) {
    return std::any_of(graphs.begin(), graphs.end(), [&](const StateGraph* graph) {
      return std::count(graph->layers.begin(), graph->layers.end(), meaning.layer) == 0;
    });
  });
  return meanings;
}

}  // namespace gamedp::cause
