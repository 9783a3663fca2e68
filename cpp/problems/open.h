#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/judge/case_reader.h"

namespace gamedp {

/// The game that a key stands for. A key is "FORMAT|ENGINE|RULES": the id of the judge's format,
/// the name of the engine that solves it if one does, and the rules, which an engine by itself goes
/// without. The last key is remembered, so naming it again costs nothing.
Result<std::shared_ptr<const Game>> openGame(std::string_view key);

/// The same game with its format. An engine by itself has none.
Result<Judge> openJudge(std::string_view key);

/// The rules in a key.
std::string_view rulesIn(std::string_view key);

/// The game that these rules describe, solved by the engine if there is one. The page's small
/// module links another definition, and so leaves the notation out.
Result<Game> gameOfRules(std::string_view format, const Game* engine, std::string_view text);

}  // namespace gamedp
