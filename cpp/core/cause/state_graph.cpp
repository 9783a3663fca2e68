#include "core/cause/state_graph.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/check/visits.h"
#include "core/study/tiles.h"

namespace gamedp::cause {
namespace {

constexpr Int kMostEdges = 1'000'000;

/// An engine's table names no variables: they are its row and column, or its place if it is
/// wrapped.
std::vector<Int> variablesOf(const Table& table, Cell cell) {
  const Shape& shape = table.shape();
  if (!shape.variables.empty() || shape.rows.stride == 1) return table.stateOf(cell);
  return {cell.row * shape.rows.stride + cell.column};
}

void markRoots(std::vector<Node>& nodes) {
  std::vector<Int> depths;
  Int least = kMaxValue;
  for (const Node& node : nodes) {
    Int depth = 0;
    for (const Edge& edge : node.edges) {
      for (const Int next : edge.to) depth = std::max(depth, depths[next] + 1);
    }
    depths.push_back(depth);
    if (node.value != 0) least = std::min(least, depth);
  }
  for (std::size_t at = 0; at < nodes.size(); ++at) nodes[at].isRoot = depths[at] == least;
}

class Builder {
 public:
  Builder(const Solution& solution, Int mostNodes)
      : solution_(solution), table_(solution.table()), mostNodes_(mostNodes) {}

  std::optional<StateGraph> build() {
    graph_.layers = table_.shape().layers;
    if (table_.shape().steps > mostNodes_) return std::nullopt;
    for (Int step = 0; step < table_.shape().steps; ++step) {
      if (!add(table_.cellAtStep(step))) return std::nullopt;
    }
    for (const Cell start : startsOf(solution_)) {
      if (!add(start)) return std::nullopt;
      graph_.starts.push_back(*find(start));
      graph_.nodes[graph_.starts.back()].isReached[0] = true;
    }
    for (auto node = graph_.nodes.rbegin(); node != graph_.nodes.rend(); ++node) passOn(*node);
    markRoots(graph_.nodes);
    return std::move(graph_);
  }

 private:
  [[nodiscard]] std::optional<Int> find(Cell cell) const {
    const auto found = numbers_.find({cell.sheet, cell.row, cell.column});
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
  }

  /// Adds a cell after all that it rests on, since a closed form has no fill order to go by.
  bool add(Cell root) {
    for (std::vector<Cell> pending{root}; !pending.empty();) {
      const Cell cell = pending.back();
      const std::size_t waiting = pending.size();
      if (!find(cell)) {
        std::vector<Edge> edges = edgesOf(cell, pending);
        if (edgeCount_ > kMostEdges || std::ssize(graph_.nodes) == mostNodes_) return false;
        if (pending.size() > waiting) continue;
        append(cell, std::move(edges));
      }
      pending.pop_back();
    }
    return true;
  }

  /// The cells that have no node yet go to `missing`.
  std::vector<Edge> edgesOf(Cell cell, std::vector<Cell>& missing) {
    std::vector<Edge> edges;
    for (Option& option : solution_.options(solution_.positionAt(cell))) {
      Edge& edge = edges.emplace_back(Edge{option.gain});
      if (option.to) option.split.push_back(*option.to);
      for (const Cell part : option.split) {
        const std::optional<Int> number = find(part);
        if (!number) missing.push_back(part);
        edge.to.push_back(number.value_or(0));
      }
    }
    edgeCount_ += std::ssize(edges);
    return edges;
  }

  void append(Cell cell, std::vector<Edge> edges) {
    Node node{cell, variablesOf(table_, cell), table_.value(cell)};
    if (hasLayer(table_, Layer::grundy)) node.grundy = table_.value(cell, Layer::grundy);
    if (hasLayer(table_, Layer::total))
      node.pot = 2 * table_.value(cell, Layer::total) - node.value;
    node.edges = std::move(edges);
    numbers_[{cell.sheet, cell.row, cell.column}] = std::ssize(graph_.nodes);
    graph_.nodes.push_back(std::move(node));
  }

  void passOn(const Node& node) {
    for (const Edge& edge : node.edges) {
      for (const Int next : edge.to) {
        for (const int mover : {0, 1})
          graph_.nodes[next].isReached[1 - mover] |= node.isReached[mover];
      }
    }
  }

  const Solution& solution_;
  const Table& table_;
  Int mostNodes_;
  Int edgeCount_ = 0;
  StateGraph graph_;
  std::map<std::tuple<Int, Int, Int>, Int> numbers_;
};

}  // namespace

bool Node::isBase() const {
  return std::all_of(edges.begin(), edges.end(), [](const Edge& edge) { return edge.to.empty(); });
}

Int StateGraph::reach() const {
  Int largest = 0;
  for (const Node& node : nodes) {
    for (const Int variable : node.variables) largest = std::max(largest, variable);
  }
  // A mask whose bits count from 1 is twice ours.
  const bool mayBeMask = largest > *std::max_element(sizes.begin(), sizes.end());
  return std::min(largest, kMaxValue) * (mayBeMask ? 2 : 1) + 3;
}

std::optional<StateGraph> graphOf(const Game& game, const Problem& problem, Int mostNodes) {
  if (!game.facts.hasPlainTable || problem.inputs.empty() || problem.longest() > game.tableLimit)
    return std::nullopt;
  const Result<std::unique_ptr<Solution>> solution = game.solve(problem, ignoreProgress);
  if (!solution) return std::nullopt;
  std::optional<StateGraph> graph = Builder(**solution, mostNodes).build();
  if (!graph || graph->starts.empty()) return std::nullopt;
  for (std::size_t index = 0; index < problem.inputs.size(); ++index) {
    const std::vector<Int>& numbers = problem.inputs[index];
    graph->sizes.push_back(game.facts.inputs[index].isList() ? std::ssize(numbers) : numbers[0]);
  }
  return graph;
}

}  // namespace gamedp::cause
