#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/states/state_space.h"

namespace gamedp::pattern {

/// A guess is tested at every keystroke, so no more cells than this are looked at.
inline constexpr Int kMostSamples = 50'000;

struct Sample {
  Cell cell;
  State state{};
  Int value = 0;
};

struct Samples {
  /// The smallest first.
  std::vector<Sample> cells;
  /// Whether the table has no others.
  bool whole = true;
};

/// The first cells of a table whose states have this many variables. Where every variable falls as
/// the game goes on, their sum orders the cells; otherwise the fill order does.
Samples samplesOf(const Table& table, Layer layer, Int variables);

/// The first real states of a game whose table does not tell them, in the order of solving.
Samples samplesOf(const Solution& solution, Layer layer);

/// In every state from `from` on, the same function of the `size` values before it gives its value.
struct Window {
  Int size = 1;
  Int from = 0;
};

/// From the state `start` on, the values repeat every `length` states.
struct Period {
  Int length = 0;
  Int start = 0;
  /// How many cells were seen to keep it.
  Int cells = 0;
  /// Whether it goes on for ever.
  bool proved = false;
};

/// Sorts states of one variable, and gives the longest run of them with no gap.
std::span<const Sample> longestRunIn(std::vector<Sample>& samples);

/// The least period of states of one variable. A window that stands twice proves it. Otherwise it
/// must repeat three times and cover half of the longest run of consecutive states. O(n log n).
std::optional<Period> findPeriod(std::vector<Sample> samples, std::optional<Window> window);

/// The states from `first` to `last` of one variable, in rows of `width`.
struct Wrap {
  Int first = 0;
  Int last = 0;
  Int width = 1;
};

/// A row is a whole number of periods, so that the pattern stands in columns.
Wrap wrapFor(Range states, const std::optional<Period>& period);
Shape shapeOf(Wrap wrap, const std::string& variable, std::vector<Layer> layers);

/// A table of one variable, in rows of another width. It does not own that table.
class Rewrapped : public Table {
 public:
  Rewrapped(const Table& list, Wrap wrap)
      : Table(shapeOf(wrap, "", list.shape().layers)), list_(list), wrap_(wrap) {}

  void read(Block block, Layer layer, std::span<Int> values) const override;

 private:
  const Table& list_;
  Wrap wrap_;
};

}  // namespace gamedp::pattern
