#pragma once

#include <string>

#include "core/text/read_problem.h"

namespace gamedp {

// The form's box where it is more than one list of numbers, and so holds a case as a file does.

Reading readInputs(const Game& game, std::string bytes);
std::string writeInputs(const Game& game, const Problem& problem);

}  // namespace gamedp
