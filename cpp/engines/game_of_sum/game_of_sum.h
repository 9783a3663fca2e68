#pragma once

#include "core/game.h"

namespace gamedp::sum {

/// Game of Sum (UVa 10891): a turn takes any number of numbers from one end of a row.
Game game();

std::vector<Mistake> mistakes();

}  // namespace gamedp::sum
