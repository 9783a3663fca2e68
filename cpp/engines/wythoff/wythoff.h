#pragma once

#include "core/game.h"

namespace gamedp::wythoff {

/// Wythoff's game: a turn takes any amount from one of two heaps, or the same amount from both.
Game game();

std::vector<Mistake> mistakes();

}  // namespace gamedp::wythoff
