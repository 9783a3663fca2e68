#pragma once

#include <optional>

#include "rules/notation/syntax.h"

namespace gamedp::rules {

/// Checks what no single line shows. If all is well, it fills in what follows from the lines: the
/// kind, the lists of each target, the place of `turn`, the parts that are worked out once, and the
/// costs.
std::optional<Message> checkWhole(Rules& rules);

}  // namespace gamedp::rules
