#pragma once

#include <optional>

#include "rules/pattern/sweep.h"

namespace gamedp::pattern {

/// The window of a subtraction game: one whose state is a number, from which, once it is large
/// enough, the same amounts can always be taken for the same gains. Empty unless the rules' own
/// text shows this.
std::optional<Window> windowOf(const Notated& notated);

/// The same for a sweep, whose one number must be the start and have no bearing on the moves.
std::optional<Window> windowOf(const Sweep& sweep);

}  // namespace gamedp::pattern
