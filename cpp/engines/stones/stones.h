#pragma once

#include "core/game.h"

namespace gamedp::stones {

/// The subtraction game: a turn removes one of the listed amounts from one of the heaps, which
/// are the parameter.
Game game();

std::vector<Mistake> mistakes();

}  // namespace gamedp::stones
