#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/notation/syntax.h"

namespace gamedp::rules {

// A row of a graph lists a vertex's neighbours, or else is an edge's two ends and then its weights.

using GraphRows = std::span<const std::span<const Int>>;

/// A notice if the rows are not the graph that the rules declare. A graph may have loops, and an
/// edge twice, unless it is a tree.
std::optional<Message> checkGraph(const Graph& graph, const std::string& name, Range vertices,
                                  Range weights, GraphRows rows);

/// The graph of that kind which is nearest to some drawn rows, with no loop and no edge twice. Such
/// a graph stays as it is. It has as many edges as it can of those drawn, or as a tree needs.
std::optional<std::vector<std::vector<Int>>> arrangeGraph(const Graph& graph, Range vertices,
                                                          Range weights, GraphRows rows);

}  // namespace gamedp::rules
