#pragma once

#include <string_view>

#include "rules/solver/evaluator.h"

namespace gamedp::rules {

/// The game that these rules describe, with one format; or their first error.
Result<Game> game(std::string_view text, const Budget& budget = {});
Result<Game> game(const std::shared_ptr<const Rules>& rules, const Budget& budget = {});

}  // namespace gamedp::rules
