#pragma once

#include "rules/finder/evidence.h"

namespace gamedp::finder {

/// One or two terms of the columns that decide every row's value, in far fewer cells than there
/// are rows. One may be a weighted sum, if no features do it alone. Empty if there are none.
std::vector<Term> suggestSummary(const Evidence& evidence);

}  // namespace gamedp::finder
