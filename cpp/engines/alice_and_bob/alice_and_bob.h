#pragma once

#include "core/game.h"

namespace gamedp::blackboard {

/// Alice and Bob (UVALive 5760): a turn lowers a number on a blackboard or merges two.
Game game();

std::vector<Mistake> mistakes();

}  // namespace gamedp::blackboard
