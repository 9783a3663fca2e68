#pragma once

#include <string>
#include <string_view>

namespace gamedp {

/// Whole rules for a game as another judge poses it. The judge's lines take the place of all that
/// the game's own rules say of input and output.
std::string withOtherJudge(std::string_view game, std::string_view judge);

}  // namespace gamedp
