#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/types.h"

namespace gamedp::rules {

/// Solves a game whose states may recur, backwards from its ends, in time linear in its moves.
///
/// States are numbered from 0, and their moves are told in that order. More states may be told
/// after `decide`, with moves to the earlier ones.
class Backward {
 public:
  /// Moves of the state in hand. With `again`, the same player moves next.
  void addMoves(std::span<const Int> targets, bool again);
  /// Ends the state in hand, which is worth `valueIfStuck` if it has no move.
  void close(Int valueIfStuck);
  /// Decides the states told since the last time. Each move must lead to a closed state.
  void decide();

  [[nodiscard]] Int closed() const { return std::ssize(values_); }
  /// `kWin`, `kLoss`, or 0 for a draw.
  [[nodiscard]] Int value(Int state) const { return values_[state]; }
  /// The moves left when the winner hurries and the loser delays; 0 for a draw.
  [[nodiscard]] Int length(Int state) const { return lengths_[state]; }
  /// The states in the order in which they were decided. Endless draws come last.
  [[nodiscard]] Int decidedAt(Int step) const { return order_[step]; }

  /// Counts the room to turn the moves round, and for the last block to double. A move to an
  /// earlier state takes more, to be sorted.
  [[nodiscard]] Int bytes() const {
    return (order_.empty() ? 8 : 40) * (moveCount_ + std::ssize(blocks_.back().moves)) +
           4 * std::ssize(blocks_.back().moves) + 24 * closed();
  }

 private:
  /// Twice a state's number, plus 1 for `again`.
  using Move = std::uint32_t;

  /// The moves of some new states, and where those of each end. One vector of all the moves would
  /// need twice their room to grow.
  struct Block {
    std::vector<Move> moves;
    std::vector<std::uint32_t> ends{0};
  };

  /// A move of a new state to one that was won or lost before.
  struct Exit {
    std::uint32_t length;
    std::uint32_t from;
    std::int8_t worth;
  };

  struct Reversed {
    /// For each new state, the moves into it end at this place of `sources`.
    std::vector<std::uint32_t> ends;
    std::unique_ptr<Move[]> sources;
    /// For each new state, how many moves it has.
    std::vector<std::uint32_t> degrees;
    /// The shortest first.
    std::vector<Exit> exits;
  };

  [[nodiscard]] Reversed reverse(std::uint32_t first) const;

  std::vector<std::int8_t> values_;
  std::vector<std::uint32_t> lengths_;
  std::vector<std::uint32_t> order_;
  std::vector<Block> blocks_ = std::vector<Block>(1);
  /// Of all the blocks but the last.
  Int moveCount_ = 0;
};

}  // namespace gamedp::rules
