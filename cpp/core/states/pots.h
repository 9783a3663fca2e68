#pragma once

#include <vector>

#include "core/states/state_space.h"

namespace gamedp {

/// For each state of a scored game, by its step: what both players will still gain. Empty if that
/// depends on how they play, or if there are too many moves to go through at once.
std::vector<Int> potsOf(const StateSpace& space);

}  // namespace gamedp
