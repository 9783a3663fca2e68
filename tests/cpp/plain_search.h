#pragma once

// The twin of the rules' fast path: recursion over a map, with the plain evaluator for every move.

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "rules/solver/search.h"

namespace gamedp::rules {

class PlainSearch {
 public:
  PlainSearch(Evaluator evaluator, const Budget& budget)
      : evaluator_(std::move(evaluator)), rules_(evaluator_.rules()), budget_(budget) {
    evaluator_.allow(budget.moves);
    evaluator_.forgetCalls();
  }

  std::optional<Message> solve(const std::vector<State>& starts) {
    for (const State& start : starts) {
      if (!evaluator_.failed() && !values_.contains(start)) solve(start, rules_.start.source);
    }
    return evaluator_.takeErrorInState();
  }

  /// Each state and its value, in the order in which they were finished.
  [[nodiscard]] const auto& finished() const { return finished_; }
  [[nodiscard]] Int movesSpent() const { return budget_.moves - evaluator_.movesLeft(); }

 private:
  void solve(const State& state, std::string_view source) {
    evaluator_.enter(state);
    if (std::ssize(values_) + std::ssize(path_) >= budget_.states) {
      return evaluator_.fail(source, "budget.tooManyStates", {{"most", budget_.states}});
    }
    if (!evaluator_.spend(rules_.stateCost, source)) return;
    path_.push_back(state);
    const Ending* const ending = evaluator_.ending();
    const Int value = ending != nullptr ? evaluator_.valueOf(*ending) : valueByMoves();
    path_.pop_back();
    values_[state] = value;
    finished_.emplace_back(state, value);
  }

  Int valueByMoves() {
    std::set<Int> worths;
    for (const Family& move : rules_.moves) {
      evaluator_.forEach(move, [&](const Outcome& outcome) {
        Int theirs = 0;
        for (const State& part : outcome.parts) theirs ^= valueAfter(move, part);
        if (move.movesAgain) theirs = -theirs;
        Int worth = theirs;
        if (rules_.kind != Kind::grundy &&
            (__builtin_sub_overflow(outcome.gain, theirs, &worth) || worth < kLeastValue)) {
          evaluator_.fail(move.source, "rules.overflow");
        }
        worths.insert(worth);
        return !evaluator_.failed();
      });
    }
    if (rules_.kind == Kind::grundy) {
      Int mex = 0;
      while (worths.contains(mex)) ++mex;
      return mex;
    }
    if (!worths.empty()) return *worths.rbegin();
    return rules_.kind == Kind::scored ? 0 : outcome(rules_.misere);
  }

  Int valueAfter(const Family& move, const State& next) {
    if (evaluator_.failed()) return 0;
    if (values_.contains(next)) return values_[next];
    if (const auto again = std::find(path_.begin(), path_.end(), next); again != path_.end()) {
      evaluator_.fail(move.source, "rules.cycle", {{"length", path_.end() - again}});
    } else if (std::ssize(path_) > budget_.depth) {
      evaluator_.fail(move.source, "budget.tooDeep", {{"most", budget_.depth}});
    } else {
      const std::vector<Int> slots = evaluator_.slots();
      const Int floor = evaluator_.raiseFloor();
      solve(next, move.source);
      evaluator_.lowerFloor(floor);
      if (!evaluator_.failed()) evaluator_.slots() = slots;
    }
    return evaluator_.failed() ? 0 : values_[next];
  }

  Evaluator evaluator_;
  const Rules& rules_;
  Budget budget_;
  std::map<State, Int> values_;
  std::vector<State> path_;
  std::vector<std::pair<State, Int>> finished_;
};

/// The twin of the backward search: it lists the states, and then looks at all of them again and
/// again. Round k decides those whose perfect play has k moves, and what is never decided is drawn.
class FixedPoint {
 public:
  /// A state's value, and its length unless it is drawn.
  using Solved = std::pair<Int, Int>;

  explicit FixedPoint(Evaluator evaluator) : evaluator_(std::move(evaluator)) {}

  /// Empty after an error, or past the budget.
  std::map<State, Solved> solve(std::vector<State> pending, const Budget& budget) {
    evaluator_.allow(budget.moves);
    evaluator_.forgetCalls();
    while (!pending.empty() && !evaluator_.failed()) {
      const State state = pending.back();
      pending.pop_back();
      if (!moves_.contains(state)) list(state, pending);
    }
    if (evaluator_.failed() || std::ssize(moves_) > budget.states) return {};
    for (Int round = 1; decide(round); ++round) continue;
    for (const auto& [state, moves] : moves_) solved_.try_emplace(state, 0, 0);
    return solved_;
  }

 private:
  void list(const State& state, std::vector<State>& pending) {
    const Rules& rules = evaluator_.rules();
    auto& moves = moves_[state];
    evaluator_.enter(state);
    evaluator_.spend(rules.stateCost, rules.start.source);
    const Ending* const ending = evaluator_.ending();
    for (const Family& family : rules.moves) {
      if (ending != nullptr) break;
      evaluator_.forEach(family, [&](const Outcome& outcome) {
        moves.emplace_back(pending.emplace_back(outcome.parts.front()), family.movesAgain ? 1 : -1);
        return true;
      });
    }
    if (moves.empty())
      solved_[state] = {ending != nullptr ? evaluator_.valueOf(*ending) : outcome(rules.misere), 0};
  }

  bool decide(Int round) {
    std::map<State, Solved> found;
    for (const auto& [state, moves] : moves_) {
      Int best = kLoss;
      for (const auto& [next, sign] : moves) {
        best = std::max(best, solved_.contains(next) ? sign * solved_[next].first : 0);
      }
      if (best != 0 && !solved_.contains(state)) found[state] = {best, round};
    }
    solved_.insert(found.begin(), found.end());
    return !found.empty();
  }

  Evaluator evaluator_;
  std::map<State, std::vector<std::pair<State, Int>>> moves_;
  std::map<State, Solved> solved_;
};

/// All of an error but a cycle's text, which only the fast path writes.
inline std::string gistOf(const std::optional<Message>& error) {
  if (!error) return "";
  std::string gist = error->code;
  for (const Argument& argument : error->arguments) {
    if (argument.name != "cycle") gist += " " + argument.name + "=" + argument.value;
  }
  const Place place = error->place.value_or(Place{});
  return gist + " @" + std::to_string(place.line) + ":" + std::to_string(place.column);
}

struct Comparison {
  /// Empty if the two agree on the error, or on every value, their order, and the moves spent.
  std::string difference;
  std::optional<Message> error;
  Int states = 0;
};

/// The backward search takes the states one call at a time, as an answer asks about them. The two
/// meet errors in different orders, and so need agree only that there is one.
inline Comparison compareBackward(const Evaluator& loaded, const std::vector<State>& starts,
                                  const Budget& budget, States::Layout layout) {
  const auto expected = FixedPoint(loaded).solve(starts, budget);
  Search fast(loaded, layout, Order::backward);
  Comparison result;
  if (expected.size() % 2 == 1) fast.solve({&expected.begin()->first, 1}, budget);
  result.error = fast.solve(starts, budget);
  result.states = fast.states().count();
  if (result.error.has_value() != expected.empty())
    result.difference = "the error " + gistOf(result.error);
  std::map<State, FixedPoint::Solved> found;
  for (Int step = 0; step < result.states; ++step) {
    const Slot slot = fast.solvedAt(step);
    found[fast.states().state(slot)] = {fast.valueIn(slot), fast.lengthIn(slot)};
  }
  if (found != expected) result.difference += "the values or their lengths";
  return result;
}

/// Solves a loaded case both ways.
inline Comparison compareSearches(Evaluator loaded, const Budget& budget, States::Layout layout) {
  const std::vector<State> starts = loaded.start();
  if (loaded.failed()) return {.error = loaded.takeError()};
  if (loaded.rules().recurs) return compareBackward(loaded, starts, budget, layout);
  PlainSearch plain(loaded, budget);
  Search fast(std::move(loaded), layout);
  const std::string expected = gistOf(plain.solve(starts));
  Comparison result{.error = fast.solve(starts, budget), .states = fast.states().count()};
  if (gistOf(result.error) != expected) {
    result.difference = "plain: " + expected + "; fast: " + gistOf(result.error);
  } else if (!result.error) {
    std::vector<std::pair<State, Int>> finished;
    for (Int step = 0; step < result.states; ++step) {
      const State state = fast.states().state(fast.states().finishedAt(step));
      finished.emplace_back(state, fast.value(state));
    }
    if (fast.movesSpent() != plain.movesSpent()) result.difference = "the moves spent";
    if (finished != plain.finished()) result.difference = "the values or their order";
  }
  return result;
}

}  // namespace gamedp::rules
