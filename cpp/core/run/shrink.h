#pragma once

#include <optional>
#include <vector>

#include "core/judge/case_reader.h"

namespace gamedp {

using Cases = std::vector<Problem>;

/// A simpler file, and where the search for more goes on.
struct Shrunk {
  Cases cases;
  /// The step to ask for next, on the new cases if they still fail and on the old ones if not.
  Int stepIfKept = 0;
  Int stepIfDropped = 0;
};

/// The ways of simplifying a file are numbered from 0, the boldest first: fewer cases, then fewer
/// numbers, then numbers nearer to 0. This gives the first from `step` on that the judge allows.
/// Each result is strictly simpler than `cases`, so taking them again and again comes to an end.
std::optional<Shrunk> shrink(Judge judge, const Cases& cases, Int step);

/// Cuts a file into runs of consecutive cases: single ones, or about as many runs as each is long.
std::vector<Cases> cutIntoParts(const Cases& cases);

/// Whether the judge's statement lets one file hold as many cases as a pack does. It does not if it
/// gives no count, or one so high that it must bound their sum instead.
bool allowsWholePack(const Format& format);

/// Whether the tables of these cases are so small that any sound program fills them at once, on
/// however slow a machine.
bool isSlight(Judge judge, const Cases& cases);

}  // namespace gamedp
