#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <utility>

#include "core/cause/their_table.h"
#include "core/check/draws.h"
#include "core/judge/judge.h"

namespace gamedp::cause {
namespace {

/// How many cells each specimen should have. A small case keeps some right entries in a very wrong
/// table, and a large one has many. These give rows of odd and of even length, without which a
/// table for Alice could not be told from one with a wrong sign.
constexpr std::array<Int, 5> kWantedNodes{10, 15, 21, 45, 78};
constexpr Int kLargestSpecimen = 400;

/// A search stops at its first winning move, and would leave next to nothing to read.
bool isWonAtOnce(const StateGraph& graph) {
  const std::vector<Edge>& edges = graph.nodes[graph.starts.front()].edges;
  return graph.layers == std::vector{Layer::outcome} &&
         std::any_of(edges.begin(), edges.end(), [&](const Edge& edge) {
           return std::all_of(edge.to.begin(), edge.to.end(), [&](Int next) {
             return graph.nodes[next].edges.empty() && graph.nodes[next].value == kLoss;
           });
         });
}

/// Cases of as many sizes as come up, by their number of cells.
std::map<Int, Problem> candidatesOf(const Judge& judge) {
  const Format& format = judge.format;
  const Draws draws(judge.game.facts, format.tests ? *format.tests : format.limits);
  Random random(1);
  std::map<Int, Problem> candidates;
  for (const Int size : {6, 12, 40, 90}) {
    for (int round = 0; round < 60; ++round) {
      // Scores should differ from each other, so that a match means something.
      std::optional<Problem> problem =
          draws.small(4 + round / 6, judge.game.facts.scored() ? 90 : size, random);
      const auto graph = problem ? graphOf(judge.game, *problem, kLargestSpecimen) : std::nullopt;
      if (!graph || isWonAtOnce(*graph)) continue;
      candidates.emplace(std::ssize(graph->nodes), *std::move(problem));
    }
    if (candidates.lower_bound(kWantedNodes.back()) != candidates.end()) break;
  }
  return candidates;
}

}  // namespace

std::vector<std::string> specimenInputs(const Judge& judge) {
  std::map<Int, Problem> candidates = candidatesOf(judge);
  std::vector<std::string> inputs;
  for (const Int wanted : kWantedNodes) {
    const auto nearest = std::min_element(
        candidates.begin(), candidates.end(), [&](const auto& one, const auto& other) {
          return std::abs(one.first - wanted) < std::abs(other.first - wanted);
        });
    if (nearest == candidates.end()) break;
    inputs.push_back(writeInput(judge, std::span(&nearest->second, 1)));
    candidates.erase(nearest);
  }
  return inputs;
}

}  // namespace gamedp::cause
