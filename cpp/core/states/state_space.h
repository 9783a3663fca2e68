#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game.h"

namespace gamedp {

/// Four variables, and whose turn it is.
inline constexpr std::size_t kMaxVariables = 5;

/// A value for each variable, and then zeros.
using State = std::array<Int, kMaxVariables>;

/// Links and the heatmap's arithmetic need an index to stay well within 64 bits.
inline constexpr Range kIndices{-(Int{1} << 60), Int{1} << 60};

/// The states of a game that could be reached, each solved. It says nothing of cells, positions or
/// sums: `solutionOf` makes those. Every state was solved without an error, so nothing here fails.
///
/// A space of size 0 holds no states, and finds their values by a formula. It needs one or two
/// variables. A move to a state that it cannot find is left out.
class StateSpace {
 public:
  struct Solved {
    /// For the player to move: a margin, `kWin` or `kLoss`, or a Grundy value, by the game's kind.
    /// It is never `kNoCell`.
    Int value = 0;
    /// Its place in the order in which the states were finished, from 0.
    Int step = 0;
  };

  struct Naming {
    /// Which of the game's families of moves it belongs to, from 0.
    Int family = 0;
    /// The game's own name for it. Without one, it is named by where it goes.
    std::optional<std::string> text;
  };

  /// Told a move's gain and the state that it reaches, or the several that it splits the game
  /// into. Returns whether to go on. It may call `find`.
  using MoveVisitor = std::function<bool(Int gain, std::span<const State> parts)>;

  virtual ~StateSpace() = default;

  /// The variables' names: at least one, with `turn` last if the game uses it.
  [[nodiscard]] virtual std::vector<std::string> variables() const = 0;
  /// Where the game begins: one state, or any number in a game of Grundy values.
  [[nodiscard]] virtual std::vector<State> starts() const = 0;

  [[nodiscard]] virtual Int size() const = 0;
  [[nodiscard]] bool isByFormula() const { return size() == 0; }
  [[nodiscard]] virtual State stateAt(Int step) const = 0;
  /// Empty for a state that was never reached. Asked once for every cell that is drawn.
  [[nodiscard]] virtual std::optional<Solved> find(const State& state) const = 0;

  /// Visits a reached state's moves from index `first` on, always in the same order, since links
  /// name a move by its index. A state in which the game is over has none. Every state that they
  /// reach was solved.
  virtual void visitMoves(const State& state, Int first, const MoveVisitor& visit) const = 0;
  /// How many moves each family has.
  [[nodiscard]] virtual std::vector<Int> countMoves(const State& state) const = 0;
  [[nodiscard]] virtual Naming nameOfMove(const State& state, Int index) const = 0;
  /// What else a student should know about a state, such as the rule that ends the game there.
  [[nodiscard]] virtual std::vector<Message> notes(const State& /*unused*/) const { return {}; }
};

/// The table, positions and moves of a solved game; for `Kind::grundy`, those of the whole sum.
/// A sum of no parts has no table. O(states).
Result<std::unique_ptr<Solution>> solutionOf(std::shared_ptr<const StateSpace> space, Kind kind);

}  // namespace gamedp
