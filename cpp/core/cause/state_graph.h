#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/game.h"

namespace gamedp::cause {

struct Edge {
  Int gain = 0;
  /// The nodes that the move leaves: none if it ends the game, and several if it splits it.
  std::vector<Int> to;
};

struct Node {
  Cell cell;
  std::vector<Int> variables;
  /// A margin, `kWin` or `kLoss`, for the player to move.
  Int value = 0;
  Int grundy = 0;
  /// What both players will still gain, if the graph has totals.
  Int pot = 0;
  std::vector<Edge> edges;
  /// Whether play comes here with Alice to move, and with Bob.
  std::array<bool, 2> isReached{};
  /// Whether it is as near to the end of the game as any node whose value is not 0.
  bool isRoot = false;

  /// Whether its value rests on no other node's.
  [[nodiscard]] bool isBase() const;
};

/// One case's cells and their moves, in a form that is quick to go through many times.
struct StateGraph {
  /// In fill order, so a move leads to earlier nodes.
  std::vector<Node> nodes;
  std::vector<Int> starts;
  std::vector<Layer> layers;
  /// What a program may count down from: each input's length, or its value if it is one number.
  std::vector<Int> sizes;

  /// How many entries along each index a program's table may use.
  [[nodiscard]] Int reach() const;
};

/// Empty if the case has no table, or one of more than `mostNodes` cells.
std::optional<StateGraph> graphOf(const Game& game, const Problem& problem, Int mostNodes);

}  // namespace gamedp::cause
