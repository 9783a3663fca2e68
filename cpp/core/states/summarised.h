#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "core/states/state_space.h"

namespace gamedp {

/// The summaries of a game's states, as states of their own that a table can lay out. Each has the
/// value of the first real state that was solved with it. They have no moves.
class Summarised : public StateSpace {
 public:
  /// O(states), times a logarithm.
  static Result<std::shared_ptr<const Summarised>> of(std::shared_ptr<const StateSpace> real,
                                                      Kind kind);

  [[nodiscard]] State summaryOf(const State& real) const { return groupOf(real).summary; }
  [[nodiscard]] State exampleOf(const State& summary) const {
    return real_->stateAt(groups_[places_.at({summary[0], summary[1]})].firstStep);
  }
  /// The summaries whose states differ in value.
  [[nodiscard]] std::vector<State> mixed() const;
  /// Names two states that differ in value and have the summary of this one, if there are such.
  [[nodiscard]] std::optional<Message> refutationAt(const State& real) const;
  /// Says that all the states agree with their summaries, or names the first two that do not.
  [[nodiscard]] Message verdict() const;

  [[nodiscard]] std::vector<std::string> variables() const override {
    return real_->summaryNames();
  }
  [[nodiscard]] std::vector<State> starts() const override { return {}; }
  [[nodiscard]] Int size() const override { return std::ssize(groups_); }
  [[nodiscard]] State stateAt(Int step) const override { return groups_[step].summary; }
  [[nodiscard]] std::optional<Solved> find(const State& summary) const override;
  void visitMoves(const State& /*unused*/, Int /*unused*/,
                  const MoveVisitor& /*unused*/) const override {}
  [[nodiscard]] std::vector<Int> countMoves(const State& /*unused*/) const override { return {}; }
  [[nodiscard]] Naming nameOfMove(const State& /*unused*/, Int /*unused*/) const override {
    return {};
  }

  Summarised(std::shared_ptr<const StateSpace> real, Kind kind)
      : real_(std::move(real)), kind_(kind) {}

 private:
  struct Alike {
    State summary{};
    Int value = 0;
    Int firstStep = 0;
    /// The first state with another value; 0 if there is none.
    Int otherStep = 0;
  };

  [[nodiscard]] const Alike& groupOf(const State& real) const {
    return groups_[groupsByStep_[real_->find(real).value().step]];
  }
  [[nodiscard]] Message refutationOf(const Alike& group) const;

  std::shared_ptr<const StateSpace> real_;
  Kind kind_;
  std::vector<Alike> groups_;
  std::map<std::pair<Int, Int>, std::uint32_t> places_;
  std::vector<std::uint32_t> groupsByStep_;
};

}  // namespace gamedp
