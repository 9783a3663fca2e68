#pragma once

#include "core/states/state_space.h"

namespace gamedp {

/// The page is sent every state of a table that is drawn by level.
inline constexpr Int kMostStatesByLevel = 100'000;

/// Gives a shape its axes and its list of states by level, the longest play at the top. O(moves).
void arrangeByLevel(const StateSpace& space, Shape& shape);

}  // namespace gamedp
