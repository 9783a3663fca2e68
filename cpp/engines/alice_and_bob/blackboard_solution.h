#pragma once

#include "core/game.h"
#include "engines/alice_and_bob/state_table.h"

namespace gamedp::blackboard {

/// Lowers the number at index `first`. A run lowers it again and again; on a 1, it erases the next
/// 1s.
inline constexpr Int kLower = 0;
/// Adds the number at `second` to the earlier one at `first`. A run goes on with those that follow.
inline constexpr Int kMerge = 1;

/// A position is the numbers on the blackboard, in their order.
class BlackboardSolution : public Solution {
 public:
  explicit BlackboardSolution(const Problem& problem);

  [[nodiscard]] const Table& table() const override { return table_; }
  [[nodiscard]] Position start() const override { return start_; }
  [[nodiscard]] std::optional<Cell> cellOf(const Position& position) const override;
  [[nodiscard]] Position positionAt(Cell cell) const override;
  [[nodiscard]] std::vector<Option> options(const Position& position) const override;
  std::optional<Int> play(Position& position, Move move) const override;
  [[nodiscard]] Message describe(const Position& position, Move move) const override;
  [[nodiscard]] std::optional<Move> bestMove(const Position& position) const override;
  [[nodiscard]] std::vector<Message> notes(const Position& position) const override;
  [[nodiscard]] std::optional<Message> closedForm(const Position& position) const override;
  [[nodiscard]] bool sharesCells() const override { return true; }

 private:
  Position start_;
  StateTable table_;
};

}  // namespace gamedp::blackboard
