#pragma once

#include <memory>
#include <string>

#include "rules/notation/syntax.h"

namespace gamedp::rules {

inline constexpr Int kMaxRulesBytes = 50'000;

/// Reads the notation of `docs/rules.md`. Any text is safe to pass.
Result<std::shared_ptr<const Rules>> parse(std::string text, std::string_view format = "custom");

}  // namespace gamedp::rules
