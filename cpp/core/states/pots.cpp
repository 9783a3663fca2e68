#include "core/states/pots.h"

#include <optional>

namespace gamedp {
namespace {

constexpr Int kMostStates = 100'000;
constexpr Int kMostMoves = 400'000;
/// A pot and a margin must add up within 64 bits.
constexpr Range kPots{-(Int{1} << 60), Int{1} << 60};

}  // namespace

std::vector<Int> potsOf(const StateSpace& space) {
  if (space.size() > kMostStates || space.traits().hasExtraTurns) return {};
  std::vector<Int> pots;
  Int moves = 0;
  for (Int step = 0; step < space.size(); ++step) {
    const State state = space.stateAt(step);
    std::optional<Int> pot;
    bool holds = kPots.contains(space.find(state).value().value);
    space.visitEveryMove(state, [&](const StateSpace::Effect& move) {
      const auto [gain, parts, again] = move;
      holds = holds && kPots.contains(gain) && ++moves <= kMostMoves;
      const Int along = holds ? gain + pots[space.find(parts.front()).value().step] : 0;
      holds = holds && kPots.contains(along) && pot.value_or(along) == along;
      pot = along;
      return holds;
    });
    // What an ending is worth belongs to neither player's total.
    if (!holds || (!pot && space.find(state).value().value != 0)) return {};
    pots.push_back(pot.value_or(0));
  }
  return pots;
}

}  // namespace gamedp
