#pragma once

#include "core/game.h"

namespace gamedp::stones {

/// The subtraction game: a turn removes one of the listed amounts from a heap, the parameter.
Game game();

std::vector<Mistake> mistakes();

}  // namespace gamedp::stones
