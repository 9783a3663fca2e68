// Printed tables of every game, in the conventions that programs use. These tests name no game.

#include "core/check/table_check.h"

#include <algorithm>
#include <functional>

#include "support.h"

namespace gamedp {
namespace {

class PrintedTables : public EveryGame {
 protected:
  /// Conventions can be told apart only in a table of some size.
  static std::unique_ptr<Solution> largestSmallSolution() {
    std::unique_ptr<Solution> largest;
    for (const Problem& problem : smallProblems()) {
      auto solution = solve(problem);
      if (!largest || solution->table().shape().steps > largest->table().shape().steps) {
        largest = std::move(solution);
      }
    }
    return largest;
  }
};
INSTANTIATE_TEST_SUITE_P(Conformance, PrintedTables, testing::ValuesIn(gameIds()), nameAfterId);

/// Prints as a student's program would, with 0 for unused entries and the `wrong` cells changed.
std::string print(const Table& table, Convention convention, const std::vector<Cell>& wrong = {}) {
  const auto entry = [&](Cell cell) {
    Int value = table.value(cell, convention.layer);
    if (value == kNoCell) return std::string(convention.layout == Layout::triangular ? "" : "0 ");
    const bool changed = std::count(wrong.begin(), wrong.end(), cell) > 0;
    if (convention.layer == Layer::outcome)
      return std::string((value == kWin) != changed ? "1 " : "0 ");
    value += changed ? 1 : 0;
    return std::to_string(value) + ' ';
  };
  const Shape& shape = table.shape();
  std::string text;
  if (convention.layout == Layout::list) {
    for (Int step = 0; step < shape.steps; ++step) text += entry(table.cellAtStep(step));
    return text;
  }
  const bool transposed = convention.layout == Layout::transposed;
  const Axis& lines = transposed ? shape.columns : shape.rows;
  const Axis& entries = transposed ? shape.rows : shape.columns;
  for (Int line = lines.first - convention.extraLines; line <= lines.last(); ++line) {
    for (Int at = entries.first - convention.extraEntries; at <= entries.last(); ++at) {
      text += entry(transposed ? Cell{at, line} : Cell{line, at});
    }
    text += '\n';
  }
  return text;
}

std::vector<Convention> conventionsOf(const Table& table) {
  std::vector<Convention> conventions;
  for (const Layer layer : table.shape().layers) {
    for (const Layout layout :
         {Layout::square, Layout::triangular, Layout::transposed, Layout::list}) {
      conventions.push_back({layer, layout});
    }
    conventions.push_back({layer, Layout::square, 1, 1});
  }
  return conventions;
}

TEST_P(PrintedTables, ARightTableIsRecognisedInEveryConvention) {
  const auto solution = largestSmallSolution();
  const Table& table = solution->table();
  for (const Convention convention : conventionsOf(table)) {
    const std::string text = print(table, convention);
    SCOPED_TRACE(text);
    const TableCheck check = checkTable(table, text, std::nullopt);
    EXPECT_EQ(told(check.error), "");
    EXPECT_EQ(check.convention.layer, convention.layer);
    EXPECT_EQ(check.compared, table.shape().steps);
    EXPECT_EQ(check.differences, std::vector<Int>{});
    EXPECT_EQ(check.earliest, std::nullopt);
  }
}

TEST_P(PrintedTables, TheEarliestWrongCellIsFoundInEveryConvention) {
  const auto solution = largestSmallSolution();
  const Table& table = solution->table();
  const Int steps = table.shape().steps;
  const std::vector<Cell> wrong{table.cellAtStep(steps / 2), table.cellAtStep(steps - 1)};
  for (const Convention convention : conventionsOf(table)) {
    const std::string text = print(table, convention, wrong);
    SCOPED_TRACE(text);
    const TableCheck check = checkTable(table, text, std::nullopt);
    EXPECT_EQ(check.differences.size(), 3 * wrong.size());
    EXPECT_EQ(check.earliest, wrong.front());
  }
}

TEST_P(PrintedTables, AChosenConventionOverridesTheGuess) {
  const auto solution = largestSmallSolution();
  const Table& table = solution->table();
  const Layer layer = table.shape().layers.front();
  const TableCheck check =
      checkTable(table, print(table, {layer}), Convention{layer, Layout::square, 0, 1});
  EXPECT_EQ(check.convention.extraEntries, 1);
  EXPECT_NE(check.earliest, std::nullopt);
}

}  // namespace
}  // namespace gamedp
