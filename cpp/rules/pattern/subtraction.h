#pragma once

#include <optional>

#include "rules/pattern/sweep.h"

namespace gamedp::pattern {

/// Whether a name may have any bearing on what happens after the start, by itself or through a
/// `let`.
bool bearsOnMoves(const rules::Rules& rules, int slot);

/// How often a line reads a name. Any `let` or function that it uses counts as twice more.
Int timesRead(const rules::Rules& rules, const rules::Family& line, int slot);

/// The window of a subtraction game: one whose state is a number, from which, once it is large
/// enough, the same amounts can always be taken for the same gains. Empty unless the rules' own
/// text shows this.
std::optional<Window> windowOf(const Notated& notated);

/// The same for a sweep, whose one number must be the start and have no bearing on the moves.
std::optional<Window> windowOf(const Sweep& sweep);

}  // namespace gamedp::pattern
