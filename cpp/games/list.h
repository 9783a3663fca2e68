#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/judge/case_reader.h"

namespace gamedp {

/// Every game, in the order of the page.
std::span<const Game> games();

const Game* findGame(std::string_view id);

/// The judge with this format id or alias.
std::optional<Judge> findJudge(std::string_view id);

}  // namespace gamedp
