#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "core/judge/case_reader.h"
#include "engines/list.h"

namespace gamedp {

// GoogleTest finds these when it reports a failure.
std::ostream& operator<<(std::ostream& out, const Cell& cell);
std::ostream& operator<<(std::ostream& out, const Move& move);
std::ostream& operator<<(std::ostream& out, const Problem& problem);

using Strings = std::vector<std::string>;

/// Throw if there is no such game or format.
const Game& gameNamed(std::string_view id);
Judge judgeNamed(std::string_view id);
Judge typedJudge(const std::string& rules);

/// The names of the engines.
Strings gameIds();
/// The rules of the engines and those in `games/typed`, as "typed-NAME".
Strings typedGameIds();
/// Of every problem that has a judge.
Strings formatIds();
std::string nameAfterId(const testing::TestParamInfo<std::string>& info);

/// A fixture for tests that run on every listed game.
class EveryGame : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] static const Game& game() { return gameNamed(GetParam()); }
  [[nodiscard]] static std::unique_ptr<Solution> solve(const Problem& problem) {
    return *game().solve(problem, ignoreProgress);
  }
  /// The game's examples and some seeded problems, all with tables small enough to walk.
  [[nodiscard]] static std::vector<Problem> smallProblems();
};

/// Every cell of a table, row by row.
std::vector<Cell> cellsOf(const Table& table);

/// A message on one line, as "code name=value @line:column", or "" for none.
std::string told(const std::optional<Message>& message);
Strings told(const std::vector<Message>& messages);

/// Of messages or of suspects.
template <class Coded>
Strings codesOf(const std::vector<Coded>& items) {
  Strings codes;
  for (const Coded& item : items) codes.push_back(item.code);
  return codes;
}

}  // namespace gamedp
