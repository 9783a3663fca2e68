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
      solve(next, move.source);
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

/// Solves a loaded case both ways.
inline Comparison compareSearches(Evaluator loaded, const Budget& budget, States::Layout layout) {
  const std::vector<State> starts = loaded.start();
  if (loaded.failed()) return {.error = loaded.takeError()};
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
