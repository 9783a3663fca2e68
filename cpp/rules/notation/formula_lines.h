#pragma once

#include <string>
#include <string_view>

namespace gamedp::rules {

// These work on text, so that rules with an error can lose their formula too.

/// Whether a line is the formula, or the `table if` that says when it takes over.
bool isOfFormula(std::string_view line);

/// The rules without their formula, the `let` lines that only it needs, and the comments above
/// those.
std::string withoutFormula(const std::string& text);

}  // namespace gamedp::rules
