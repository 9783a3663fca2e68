#pragma once

#include <functional>
#include <span>

#include "core/problem.h"

namespace gamedp::coins {

/// Shown the mover's totals for the intervals that start at `left`, the shortest first.
using RowVisitor = std::function<void(Int left, std::span<const Int> totals)>;

/// Computes the table's rows from the last to the first, in O(n^2) time for any reach.
///
/// total(l, r) is sum(l, r) less the least total that a move leaves. Those lie in the `reach` cells
/// to its left and the `reach` cells below it, so each row and column keeps a sliding minimum.
/// Together these hold at most n * reach values, and never more than about n^2 / 6.
void sweepRows(std::span<const Int> numbers, Int reach, const RowVisitor& visit,
               const Progress& progress = ignoreProgress);

/// Alice's margin when a turn takes one number, in O(n), by Idziaszek's reduction.
Int marginOneAtATime(std::span<const Int> numbers);

/// Alice's margin by the faster of the two, with no table.
Int solveMargin(const Problem& problem, const Progress& progress = ignoreProgress);

}  // namespace gamedp::coins
