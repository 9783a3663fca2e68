#pragma once

#include "core/game.h"

namespace gamedp::coins {

/// Coins in a row: a turn takes at most k numbers, the parameter, from one end of a row.
Game game();

std::vector<Mistake> mistakes();

}  // namespace gamedp::coins
