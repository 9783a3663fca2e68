#pragma once

#include <span>
#include <string_view>

#include "core/game.h"

namespace gamedp {

/// The tuned solvers that a problem can name. Each is a game with no judge.
std::span<const Game> engines();

const Game* findEngine(std::string_view name);

}  // namespace gamedp
