#pragma once

// The games of ../games whose states are lists or recur, as a contestant writes them. Like the
// rules, each tries every move.

#include <algorithm>
#include <array>
#include <map>
#include <queue>
#include <string>
#include <vector>

#include "core/types.h"

namespace gamedp::bench {

class RawBlackboard {
 public:
  Int solve(int n) {
    std::vector<int> board;
    for (int i = 1; i <= n; ++i) board.push_back(1 + i * i % 7);
    return outcome(wins(board));
  }

 private:
  bool wins(std::vector<int> board) {
    std::sort(board.begin(), board.end());
    if (const auto known = memo_.find(board); known != memo_.end()) return known->second;
    bool found = false;
    for (int i = 0; i < std::ssize(board); ++i) {
      std::vector<int> lowered = board;
      if (--lowered[i] == 0) lowered.erase(lowered.begin() + i);
      found |= !wins(std::move(lowered));
      for (int j = i + 1; j < std::ssize(board); ++j) {
        std::vector<int> merged = board;
        merged[i] += merged[j];
        merged.erase(merged.begin() + j);
        found |= !wins(std::move(merged));
      }
    }
    return memo_[board] = found;
  }

  std::map<std::vector<int>, bool> memo_;
};

class FlipGame {
 public:
  Int solve(int n) {
    std::string row(n, '+');
    return outcome(wins(row));
  }

 private:
  bool wins(std::string& row) {
    if (const auto known = memo_.find(row); known != memo_.end()) return known->second;
    bool found = false;
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      if (row[i] != '+' || row[i + 1] != '+') continue;
      row[i] = row[i + 1] = '-';
      found |= !wins(row);
      row[i] = row[i + 1] = '+';
    }
    return memo_[row] = found;
  }

  std::map<std::string, bool> memo_;
};

/// A queue of decided states, each of which tells those that lead to it.
class CatAndMouse {
 public:
  explicit CatAndMouse(int n) : n_(n), graph_(n), values_(at({n, 0, 0})), open_(values_.size()) {
    for (Int v = 0; v < n; ++v) {
      for (Int w = 0; w < n; ++w) {
        if (w != v && (v * v * w * w + 31 * (v + w)) % 1009 < 250)
          graph_[v].push_back(static_cast<int>(w));
      }
    }
  }

  Int solve() {
    for (int cat = 1; cat < n_; ++cat) {
      const auto catsMoves =
          static_cast<int>(graph_[cat].size() - std::ranges::count(graph_[cat], 0));
      for (int mouse = 0; mouse < n_; ++mouse) {
        open_[at({mouse, cat, 0})] = static_cast<int>(graph_[mouse].size());
        open_[at({mouse, cat, 1})] = catsMoves;
      }
      for (const int turn : {0, 1}) {
        decide({0, cat, turn}, turn == 0);
        decide({cat, cat, turn}, turn == 1);
      }
    }
    for (; !queue_.empty(); queue_.pop()) {
      const auto [mouse, cat, turn] = queue_.front();
      const bool isLost = values_[at(queue_.front())] == kLoss;
      for (const int from : graph_[turn == 0 ? cat : mouse]) {
        const State earlier = turn == 0 ? State{mouse, from, 1} : State{from, cat, 0};
        if (earlier[1] == 0 || values_[at(earlier)] != 0) continue;
        if (isLost || --open_[at(earlier)] == 0) decide(earlier, isLost);
      }
    }
    return values_[at({1, 2, 0})];
  }

 private:
  /// The mouse, the cat, and whose turn it is.
  using State = std::array<int, 3>;

  [[nodiscard]] int at(State state) const { return (state[0] * n_ + state[1]) * 2 + state[2]; }

  void decide(State state, bool moverWins) {
    values_[at(state)] = moverWins ? 1 : -1;
    queue_.push(state);
  }

  int n_;
  std::vector<std::vector<int>> graph_;
  std::vector<int> values_;
  std::vector<int> open_;
  std::queue<State> queue_;
};

}  // namespace gamedp::bench
