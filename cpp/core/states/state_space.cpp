#include "core/states/state_space.h"

#include <algorithm>
#include <utility>

#include "core/states/state_grid.h"
#include "core/states/sum.h"
#include "core/text/number.h"

namespace gamedp {
namespace {

/// A game may last for millions of turns, and each turn of a sum looks at all of its parts.
constexpr Int kLineBudget = 200'000;
/// With only a formula, each turn is a search.
constexpr Int kLineBudgetByFormula = 60;
/// A shorter run is searched move by move, which finds the move that a table would give.
constexpr Int kShortestHalved = 10'000;

/// A position is the state's variables. A move's `first` is its index among the state's moves.
class StateSolution : public Solution {
 public:
  StateSolution(std::shared_ptr<const StateSpace> space, Kind kind, Axes axes)
      : space_(std::move(space)),
        kind_(kind),
        grid_(space_, kind, axes),
        width_(std::ssize(grid_.shape().variables)) {}

  [[nodiscard]] const Table& table() const override { return grid_; }
  [[nodiscard]] Position start() const override { return positionOf(space_->starts()); }
  [[nodiscard]] std::optional<Cell> cellOf(const Position& position) const override {
    return grid_.cellOf(stateOf(position));
  }
  [[nodiscard]] Position positionAt(Cell cell) const override { return grid_.stateOf(cell); }
  [[nodiscard]] Int lineBudget() const override {
    return space_->isByFormula() ? kLineBudgetByFormula : kLineBudget;
  }
  [[nodiscard]] std::vector<Message> notes(const Position& position) const override {
    return space_->notes(stateOf(position));
  }

  [[nodiscard]] std::vector<Option> options(const Position& position) const override {
    std::vector<Option> result;
    const OptionTest isLast = [&](const Option& option) {
      result.push_back(option);
      return std::ssize(result) == kMaxOptions;
    };
    static_cast<void>(findMove(position, isLast));
    return result;
  }

  [[nodiscard]] std::optional<Move> findMove(const Position& position,
                                             const OptionTest& test) const override {
    std::optional<Move> found;
    Int index = 0;
    space_->visitMoves(stateOf(position), 0, [&](Int gain, std::span<const State> parts) {
      const Move move{.first = index++};
      if (hasValue(gain, parts) && test(optionOf(move, gain, parts))) found = move;
      return !found;
    });
    return found;
  }

  [[nodiscard]] std::optional<Move> moveToGrundy(const Position& position,
                                                 Int grundy) const override {
    const std::optional<Move> quick =
        space_->isByFormula() ? halveRuns(position, grundy) : std::nullopt;
    return quick ? quick : Solution::moveToGrundy(position, grundy);
  }

  [[nodiscard]] std::optional<Move> bestMove(const Position& position) const override {
    const bool winsByGrundy = kind_ == Kind::grundy && valueOf(position) == kWin;
    return winsByGrundy ? moveToGrundy(position, 0) : Solution::bestMove(position);
  }

  [[nodiscard]] std::vector<MoveRun> runs(const Position& position) const override {
    std::vector<MoveRun> result;
    Int first = 0;
    for (const Int count : space_->countMoves(stateOf(position))) {
      if (count > 0) result.push_back({{.first = first}, count});
      first += count;
    }
    return result;
  }

  std::optional<Int> play(Position& position, Move move) const override {
    if (move != Move{.first = move.first} || move.first < 0) return std::nullopt;
    std::optional<Int> gained;
    space_->visitMoves(stateOf(position), move.first, [&](Int gain, std::span<const State> parts) {
      if (!hasValue(gain, parts)) return false;
      position = positionOf(parts);
      gained = gain;
      return false;
    });
    return gained;
  }

  [[nodiscard]] Message describe(const Position& position, Move move) const override {
    const auto [family, text] = space_->nameOfMove(stateOf(position), move.first);
    Message message = text ? ownText(*text) : describeTarget(position, move);
    message.arguments.emplace_back("family", family);
    return message;
  }

  [[nodiscard]] std::unique_ptr<Solution> withAxes(Axes axes) const override {
    const Range variables{0, width_ - 1};
    const bool areVariables = variables.contains(axes.rows) && variables.contains(axes.columns) &&
                              axes.rows != axes.columns;
    if (axes == kByLevel ? !grid_.shape().hasLevels : !areVariables) return nullptr;
    return std::make_unique<StateSolution>(space_, kind_, axes);
  }

 private:
  [[nodiscard]] bool hasValue(Int gain, std::span<const State> parts) const {
    const auto isFound = [&](const State& part) { return space_->find(part).has_value(); };
    return !space_->isByFormula() || (Range{-kMaxValue, kMaxValue}.contains(gain) &&
                                      std::all_of(parts.begin(), parts.end(), isFound));
  }

  /// Finds the move among very many, if the values only rise or only fall along its run.
  [[nodiscard]] std::optional<Move> halveRuns(const Position& position, Int wanted) const {
    const auto after = [&](Int index) {
      Int grundy = kNoCell;
      space_->visitMoves(stateOf(position), index, [&](Int gain, std::span<const State> parts) {
        if (hasValue(gain, parts)) grundy = grundyAfter(optionOf({}, gain, parts));
        return false;
      });
      return grundy;
    };
    for (const auto& [move, count] : runs(position)) {
      if (count < kShortestHalved) continue;
      if (const std::optional<Int> index =
              findByHalving({move.first, move.first + count - 1}, wanted, after))
        return Move{.first = *index};
    }
    return std::nullopt;
  }

  [[nodiscard]] Message describeTarget(const Position& position, Move move) const {
    Position next = position;
    play(next, move);
    std::string targets;
    for (Int first = 0; first < std::ssize(next); first += width_) {
      targets +=
          (first > 0 ? " + (" : "(") + join(std::span(next).subspan(first, width_), ", ") + ')';
    }
    return {std::ssize(next) > width_ ? "states.split" : "states.go", {{"to", targets}}};
  }

  [[nodiscard]] State stateOf(const Position& position) const {
    State state{};
    std::copy_n(position.begin(), width_, state.begin());
    return state;
  }

  [[nodiscard]] Position positionOf(std::span<const State> parts) const {
    Position position;
    for (const State& part : parts)
      position.insert(position.end(), part.begin(), part.begin() + width_);
    return position;
  }

  [[nodiscard]] Option optionOf(Move move, Int gain, std::span<const State> parts) const {
    Option option{move, gain, grid_.cellOf(parts.front())};
    if (parts.size() == 1) return option;
    option.grundy = 0;
    for (const State& part : parts) *option.grundy ^= space_->find(part).value().value;
    for (const State& part : parts.subspan(1)) option.split.push_back(grid_.cellOf(part));
    return option;
  }

  std::shared_ptr<const StateSpace> space_;
  Kind kind_;
  StateGrid grid_;
  Int width_;
};

}  // namespace

Result<std::unique_ptr<Solution>> solutionOf(std::shared_ptr<const StateSpace> space, Kind kind) {
  if (space->starts().empty()) return Message{"parts.none"};
  const std::vector<std::string> variables = space->variables();
  // Two rows fit a screen better than two columns.
  const Axes axes = variables.size() == 2 && variables.back() == "turn" ? Axes{1, 0} : Axes{};
  auto solution = std::make_unique<StateSolution>(std::move(space), kind, axes);
  if (kind != Kind::grundy) return solution;
  Position start = solution->start();
  const Int budget = solution->lineBudget();
  return std::make_unique<SumOfParts>(std::move(solution), std::ssize(variables), std::move(start),
                                      budget);
}

}  // namespace gamedp
