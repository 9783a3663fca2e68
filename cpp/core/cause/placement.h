#pragma once

// One array of one run, laid over the table of its case.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/cause/reading.h"

namespace gamedp::cause {

inline constexpr Int kMaxArity = 6;

/// An array, a map or the calls of a function, as a program left them.
struct TheirArray {
  std::string name;
  Int arity = 1;
  /// Whether it has an entry at every index, so that those never set hold some mark.
  bool isDense = true;
  bool isCalls = false;
  /// Each entry's indices, and then its value.
  std::vector<Int> numbers;

  [[nodiscard]] Int size() const { return std::ssize(numbers) / (arity + 1); }
  [[nodiscard]] Int valueOf(Int entry) const { return numbers[entry * (arity + 1) + arity]; }
};

/// A node, with one of the players to move.
struct Seat {
  Int node = 0;
  int mover = 0;

  bool operator==(const Seat&) const = default;
};

/// Which entry each seat has, under one indexing at a time.
class Placement {
 public:
  Placement(const StateGraph& graph, const TheirArray& array) : graph_(graph), array_(array) {}

  void use(const Indexing& indexing);

  [[nodiscard]] const StateGraph& graph() const { return graph_; }
  [[nodiscard]] const TheirArray& array() const { return array_; }
  [[nodiscard]] const Node& nodeOf(Seat seat) const { return graph_.nodes[seat.node]; }
  /// Those that have an entry, in fill order. A state that play never reaches is among them.
  [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
  [[nodiscard]] std::optional<Int> entryOf(Seat seat) const;
  [[nodiscard]] std::optional<Int> heldAt(Seat seat) const;

  /// What the program has for a seat, in the terms of `Meaning::truthOf`.
  [[nodiscard]] std::optional<Int> claimAt(Seat seat, const Meaning& meaning) const;
  /// What the rules make of the program's own entries one move on. A wrong entry that equals this
  /// has only passed on an earlier fault.
  [[nodiscard]] Int consequenceAt(Seat seat, const Meaning& meaning) const;

 private:
  using Key = std::array<Int, kMaxArity>;
  /// Empty if the kept indices do not tell apart entries that differ.
  const std::map<Key, Int>& entriesBy(const Indexing& indexing);

  const StateGraph& graph_;
  const TheirArray& array_;
  /// By the set of ignored indices.
  std::map<int, std::map<Key, Int>> lookups_;
  std::vector<Seat> seats_;
  /// Two for each node; -1 for none.
  std::vector<Int> entries_;
};

}  // namespace gamedp::cause
