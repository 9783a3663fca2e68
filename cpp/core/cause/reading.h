#pragma once

// The ways in which a program's array may stand for a game's table.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/cause/state_graph.h"

namespace gamedp::cause {

/// One of a program's indices, as `origin + scale * (plus - minus) + offset`.
struct Index {
  static constexpr int kNone = -1;
  /// As a variable: 0 if Alice is to move, and 1 if Bob is.
  static constexpr int kTurn = -2;

  int plus = kNone;
  int minus = kNone;
  Int scale = 1;
  Int offset = 0;
  /// Which of the graph's sizes is the origin; with `isMask`, as that many set bits.
  int size = kNone;
  bool isMask = false;

  /// An argument such as a running sum follows from the others, and tells no two states apart.
  [[nodiscard]] bool isIgnored() const { return plus == kNone; }
  [[nodiscard]] Int at(const StateGraph& graph, const Node& node, int mover) const;
};

/// Where each state is kept. Rarity is in the units of a fit's score: about one matching entry.
struct Indexing {
  std::vector<Index> indices;
  double rarity = 0;

  [[nodiscard]] bool hasTurn() const;
};

/// The likeliest indexings of an array. Only keys and arguments may be ignored.
std::vector<Indexing> indexingsOf(std::span<const StateGraph* const> graphs, Int arity,
                                  bool mayIgnore);

/// Whose value an entry is.
enum class Side : std::uint8_t { mover, other, alice };

/// What an entry holds.
struct Meaning {
  Layer layer = Layer::margin;
  Side side = Side::mover;
  /// The numbers that stand for the outcomes.
  Int win = 1;
  Int loss = 0;
  double rarity = 0;

  [[nodiscard]] bool isMovers(int mover) const {
    return side == Side::mover || (side == Side::alice && mover == 0);
  }
  /// The node's own value of this kind: its margin, outcome or Grundy value.
  [[nodiscard]] Int truthOf(const Node& node) const {
    return layer == Layer::grundy ? node.grundy : node.value;
  }
  /// The entry that stands for such a value.
  [[nodiscard]] Int encode(Int value, const Node& node, int mover) const;
  /// The value that an entry stands for, if it can stand for any.
  [[nodiscard]] std::optional<Int> decode(Int entry, const Node& node, int mover) const;
};

/// Those that all the graphs have a layer for.
std::vector<Meaning> meaningsOf(std::span<const StateGraph* const> graphs);

}  // namespace gamedp::cause
