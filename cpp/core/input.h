#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/problem.h"
#include "core/random.h"

namespace gamedp {

/// How many numbers an input holds, and how large they are. `count` chooses the length of an open
/// list only: any other input's follows from its shape.
struct Bounds {
  Range count{1, 1};
  Range values;
};

/// Bounds for each input of a game, in order.
using Recipe = std::vector<Bounds>;

/// A list's length, which earlier inputs may decide.
struct Length {
  /// As it is written, such as "n" or "2*n".
  std::string text;
  /// The indices of the inputs that it reads.
  std::vector<std::size_t> reads;
  /// Works it out from the earlier inputs. Negative if it cannot be.
  std::function<Int(const Problem&)> of;
};

/// One named part of a problem: a number, an open list, or a list of known lengths.
struct Input {
  /// A parameter goes by this name in links.
  std::string name;
  /// All that can be read. No list may be longer than `bounds.count.high`, whatever its lengths.
  Bounds bounds;
  /// Whether it is a list whose length nothing else states.
  bool open = false;
  /// The outermost first: one for `a[n]`, two for `p[n][2]`.
  std::vector<Length> lengths;

  [[nodiscard]] bool isList() const { return open || !lengths.empty(); }
};

using Inputs = std::span<const Input>;

Input numberInput(std::string name, Range values);
Input listInput(std::string name, Bounds bounds);

/// Whether the inputs are one open list, which then takes every number of a text.
inline bool isOneList(Inputs inputs) {
  return inputs.size() == 1 && inputs.front().open;
}

/// Whether the input with this index decides the length of a later one.
bool isLength(Inputs inputs, std::size_t index);

/// How many numbers an input that is not open holds, given the earlier ones. Empty if a length is
/// negative or the list would be too long.
std::optional<Int> countIn(const Problem& problem, const Input& input);

/// Whether every input has the length that it should, and keeps the recipe's bounds.
bool fits(Inputs inputs, const Recipe& recipe, const Problem& problem);

/// The inputs as the rules declare them, such as "n, a[n], b[]".
std::string signatureOf(Inputs inputs);

/// A random problem. Links carry seeds, so what a seed gives must never change. A list whose length
/// comes out impossible is left empty, which `fits` tells.
Problem drawProblem(Inputs inputs, const Recipe& recipe, Random& random);

}  // namespace gamedp
