// Printed tables, right and wrong, in the shapes that programs print them in.

#include "core/check/table_check.h"

#include <algorithm>
#include <functional>

#include "core/text/number.h"
#include "support.h"

namespace gamedp {
namespace {

/// Lines of cells, each of which is one value or a pair.
using Print = std::vector<std::vector<std::vector<Int>>>;

/// What a student's program would hold in a cell: 0 where it is unused, and off by one if `wrong`.
std::vector<Int> cellAsHeld(const Table& table, const Convention& convention, Cell cell,
                            std::optional<Cell> wrong) {
  Int mover = table.value(cell, convention.layer);
  if (mover == kNoCell) return std::vector<Int>(convention.halves(), 0);
  const bool outcomes = convention.layer == Layer::outcome;
  if (cell == wrong) mover = outcomes ? -mover : mover + 1;
  Int other = convention.layer == Layer::total ? mover - table.value(cell) : -mover;
  for (Int* value : {&mover, &other}) {
    if (outcomes && *value == kLoss) *value = convention.loss;
  }
  if (convention.pairing == Pairing::none) return {mover};
  if (convention.pairing == Pairing::moverSecond) return {other, mover};
  return {mover, convention.pairing == Pairing::twice ? mover : other};
}

Print arrange(const Table& table, const Convention& convention, std::optional<Cell> wrong) {
  const Shape& shape = table.shape();
  const Layout layout = convention.layout;
  const bool transposed = layout == Layout::transposed;
  const Int lines = layout == Layout::list ? 1 : (transposed ? shape.columns : shape.rows).count;
  const Int width = (transposed ? shape.rows : shape.columns).count;
  Print print;
  for (Int line = -convention.extraLines; line < lines; ++line) {
    print.emplace_back();
    const Int ragged = layout == Layout::triangular ? width - line : width;
    for (Int at = -convention.extraEntries; at < (layout == Layout::list ? shape.steps : ragged);
         ++at) {
      Cell offset = transposed ? Cell{at, line} : Cell{line, at};
      if (layout == Layout::triangular) offset.column += line;
      if (layout == Layout::byLength) offset = {at, at + line};
      const Cell cell{shape.rows.first + offset.row, shape.columns.first + offset.column};
      print.back().push_back(cellAsHeld(
          table, convention, layout == Layout::list ? table.cellAtStep(at) : cell, wrong));
    }
  }
  if (!convention.stacked) return print;
  Print halves;
  for (const int half : {0, 1}) {
    for (const auto& line : print) {
      halves.emplace_back();
      for (const std::vector<Int>& pair : line) halves.back().push_back({pair[half]});
    }
  }
  return halves;
}

/// The marks that some language or tool prints around a table's values.
struct Style {
  const char* opening;
  const char* lineStart;
  const char* between;
  const char* lineEnd;
  const char* closing;
  bool wraps = false;
};

const std::vector<Style> kStyles{
    {"", "", " ", "\n", ""},
    {"", "", "\t", "\t\r\n", ""},
    {"", "", ",", "\n", ""},
    {"", "", " ", "\n", "7\n"},
    {"dp table\n", "", "  ", "\n", "Case #1: Alice\n"},
    {"", "dp[#]: ", " ", "\n", ""},
    {"", "[", ", ", "]\n", ""},
    {"dp = [", "[", ", ", "], ", "]\n"},
    {"{", "{", ",", "},\n", "};"},
    {"```\n", "| ", " | ", " |\n", "```\n"},
    {"array([", "[", " ", "]\n ", "], dtype=int32)", true},
};

std::string write(const Print& print, const Style& style) {
  std::string text = style.opening;
  for (std::size_t line = 0; line < print.size(); ++line) {
    std::string start = style.lineStart;
    if (const std::size_t mark = start.find('#'); mark != std::string::npos) {
      start.replace(mark, 1, std::to_string(line));
    }
    text += start;
    for (std::size_t at = 0; at < print[line].size(); ++at) {
      if (at > 0) text += style.wraps && at % 3 == 0 ? "\n  " : style.between;
      const std::vector<Int>& cell = print[line][at];
      text += cell.size() == 1 ? join(cell) : '(' + join(cell, ", ") + ')';
    }
    text += style.lineEnd;
  }
  return text + style.closing;
}

std::vector<Convention> conventionsOf(const Table& table) {
  const Shape& shape = table.shape();
  std::vector<Convention> conventions;
  for (const Layer layer : shape.layers) {
    conventions.push_back({layer, Layout::list});
    if (layer == Layer::outcome)
      conventions.push_back({layer, Layout::list, 0, 0, Pairing::none, false, -1});
    if (shape.rows.stride > 1) continue;
    conventions.insert(conventions.end(),
                       {{layer}, {layer, Layout::square, 1, 1}, {layer, Layout::transposed}});
    if (layer == Layer::grundy) continue;
    for (const Pairing pairing : {Pairing::moverFirst, Pairing::moverSecond, Pairing::twice}) {
      conventions.push_back({layer, Layout::square, 0, 0, pairing});
    }
    conventions.push_back({layer, Layout::square, 1, 1, Pairing::moverFirst, true});
    if (!isScore(layer)) continue;
    conventions.insert(
        conventions.end(),
        {{layer, Layout::triangular}, {layer, Layout::byLength}, {layer, Layout::byLength, 1, 0}});
  }
  return conventions;
}

class PrintedTables : public EveryGame {
 protected:
  static constexpr Int kTiny = 10;

  /// Prints seeded problems in every convention, with each style taking its turn.
  static void forEachPrint(
      bool spoil, const std::function<void(const TableCheck&, bool, std::optional<Cell>)>& expect) {
    Random random(11);
    std::size_t turn = 0;
    int large = 0;
    std::vector<Problem> problems = smallProblems();
    for (std::size_t index = 0; index < problems.size(); index += 2) {
      const auto solution = solve(problems[index]);
      const Table& table = solution->table();
      const Int steps = table.shape().steps;
      if (steps > 400) continue;
      large += steps > kTiny ? 1 : 0;
      for (const Convention& convention : conventionsOf(table)) {
        std::optional<Cell> wrong;
        if (spoil) wrong = table.cellAtStep(random.within({0, steps - 1}));
        const std::string text =
            write(arrange(table, convention, wrong), kStyles[turn++ % kStyles.size()]);
        SCOPED_TRACE(testing::Message() << problems[index] << '\n' << text);
        const TableCheck check = checkTable(*solution, text);
        ASSERT_EQ(told(check.error), "");
        expect(check, steps <= kTiny, wrong);
      }
    }
    EXPECT_GT(large, 0);
  }
};
INSTANTIATE_TEST_SUITE_P(Conformance, PrintedTables, testing::ValuesIn(gameIds()), nameAfterId);

TEST_P(PrintedTables, NoRightOneFails) {
  forEachPrint(false, [](const TableCheck& check, bool tiny, std::optional<Cell>) {
    const bool rivalPasses = check.rival && check.rival->headline.code == "grid.right";
    EXPECT_TRUE(check.passed || (tiny && rivalPasses)) << told(check.headline);
  });
}

TEST_P(PrintedTables, NoWrongOnePassesAndItsCellIsNamed) {
  forEachPrint(true, [](const TableCheck& check, bool tiny, std::optional<Cell> wrong) {
    if (tiny) {
      EXPECT_TRUE(!check.passed || check.rival) << *wrong;
    } else {
      EXPECT_FALSE(check.passed) << *wrong;
      // A symmetric table reads the same when transposed, and then the other reading names the
      // cell.
      const bool mirrored = check.rival && check.earliest == Cell{wrong->column, wrong->row};
      EXPECT_TRUE(check.earliest == wrong || mirrored) << *wrong << ' ' << told(check.headline);
    }
  });
}

TableCheck checkOf(const char* game, const Problem& problem, const std::string& text,
                   std::optional<Convention> convention = std::nullopt) {
  return checkTable(**gameNamed(game).solve(problem, ignoreProgress), text, convention);
}

/// Its margins are 3 8 2 6 / -5 9 5 / 4 8 / -4.
TableCheck checkRow(const std::string& text, std::optional<Convention> convention = std::nullopt) {
  return checkOf("game-of-sum", {{3, -5, 4, -4}}, text, convention);
}

void expectPassed(const TableCheck& check, const Strings& remarks) {
  EXPECT_TRUE(check.passed) << told(check.error) << told(check.headline);
  EXPECT_EQ(told(check.remarks), remarks);
}

TEST(CheckTable, ADiagonalThatIsNeverStoredIsNotCompared) {
  const Strings remarks{"grid.ignoredBase count=4", "grid.ignoredOutside count=6"};
  expectPassed(checkRow("0 8 2 6\n0 0 9 5\n0 0 0 8\n0 0 0 0"), remarks);
  expectPassed(checkRow("-1 8 2 6\n-1 -1 9 5\n-1 -1 -1 8\n-1 -1 -1 -1"), remarks);
  expectPassed(checkRow("8 2 6\n9 5\n8"), {"grid.ignoredBase count=4"});
  expectPassed(checkRow(",8,2,6\n,,9,5\n,,,8\n,,,"), {"grid.ignoredBase count=4"});
  expectPassed(
      checkRow("dp[2][3] = 8\ndp[1][2] = 9\ndp[1][3] = 5\ndp[0][1] = 8 dp[0][2] = 2\ndp[0][3]=6"),
      {"grid.ignoredBase count=4"});
}

TEST(CheckTable, AMarkAmongStoredCellsIsAWrongValue) {
  EXPECT_EQ(checkRow("3 8 2 6\n0 0 9 5\n0 0 4 8\n0 0 0 -4").earliest, (Cell{2, 2}));
  EXPECT_EQ(checkRow("3 8 2 6\n0 -5 -1 5\n0 0 4 8\n0 0 0 -4").earliest, (Cell{2, 3}));
  EXPECT_EQ(checkOf("game-of-sum", {{-6}}, "0").earliest, (Cell{1, 1}));
}

TEST(CheckTable, AZeroDiagonalAmongWrongValuesHasBothReadings) {
  const TableCheck check = checkRow("0 3 5 1\n0 0 2 9\n0 0 0 2\n0 0 0 0", Convention{});
  EXPECT_EQ(check.earliest, (Cell{1, 1}));
  EXPECT_EQ(told(check.remarks.at(0)), "grid.unlessUnstored row=1 column=2");
}

TEST(CheckTable, APartOfATableIsNotCalledRight) {
  EXPECT_EQ(told(checkRow("3 8 2\n0 -5 9\n0 0 4").headline),
            "grid.incomplete compared=6 row=1 column=4");
  EXPECT_EQ(told(checkRow("3 8 2 6\n0 -5 ? 5\n0 0 4 8\n0 0 0 -4").headline),
            "grid.incomplete compared=9 row=2 column=3");
  EXPECT_FALSE(checkRow("3 8 2 6").passed);
  EXPECT_FALSE(checkRow("6").passed);
}

TEST(CheckTable, ALargerCasesTableIsNotCalledRightForItsCorner) {
  const std::string larger = "3 8 2 6\n0 -5 9 5\n0 0 4 8\n0 0 0 -4";
  EXPECT_EQ(checkOf("game-of-sum", {{3}}, larger, Convention{}).headline.code, "grid.otherCase");
  for (const std::vector<Int>& row : {std::vector<Int>{3}, {3, -5}, {-5}, {4}}) {
    for (const char* print : {"3 8 2\n0 -5 9\n0 0 4", "3 8 2\n-5 9\n4"}) {
      EXPECT_FALSE(checkOf("game-of-sum", {row}, print).passed) << print << " for " << join(row);
    }
  }
  EXPECT_FALSE(checkOf("wythoff", {{0, 0}}, "L W W\nW W L\nW L W").passed);
  EXPECT_TRUE(checkOf("game-of-sum", {{3}}, "0 0\n0 3").passed);
  EXPECT_TRUE(checkOf("game-of-sum", {{3}}, "3\n3").passed);
}

TEST(CheckTable, LabelsAreToldFromEntries) {
  const TableCheck check =
      checkRow("l\\r 1 2 3 4\n1| 3 8 2 6\n2| - -5 1 5\n3| - - 4 8\n4| - - - -4");
  EXPECT_EQ(check.differences, (std::vector<Int>{2, 3, 1}));
}

TEST(CheckTable, BothHalvesOfAPairAreCompared) {
  const TableCheck check =
      checkRow("3/-3 8/-8 2/-2 6/-6\n0/0 -5/5 9/-7 5/-5\n0/0 0/0 4/-4 8/-8\n0/0 0/0 0/0 -4/4");
  EXPECT_EQ(check.differences, (std::vector<Int>{2, 3, 7}));
}

TEST(CheckTable, ARecursionOverTwoTurnsSkipsEveryOtherLength) {
  const Problem coins{{6, 9, 2, 5}, 1};
  EXPECT_TRUE(checkOf("coins", coins, "-1 9 -1 14\n-1 -1 9 -1\n-1 -1 -1 5\n-1 -1 -1 -1").passed);
  EXPECT_EQ(checkOf("coins", coins, "-1 9 -1 15\n-1 -1 8 -1\n-1 -1 -1 5\n-1 -1 -1 -1").earliest,
            (Cell{2, 3}));
}

TEST(CheckTable, ASearchForAWinNeedsOnlyTheCellsThatProveIt) {
  const Problem stones{{2, 3}, 7};
  EXPECT_TRUE(checkOf("stones", stones, "0 -1 1 1 -1 0 -1 1").passed);
  EXPECT_EQ(checkOf("stones", stones, "0 0 1 -1 1 0 0 1").headline.code, "grid.incomplete");
}

TEST(CheckTable, ATinyTableNamesItsOtherReading) {
  // Right as totals, or margins with a wrong start.
  const TableCheck check = checkOf("game-of-sum", {{5, -2}}, "5 5\n0 -2");
  EXPECT_EQ(check.convention.layer, Layer::total);
  EXPECT_EQ(told(check.rival.value().headline), "grid.wrong compared=3 count=1 row=1 column=2");
  EXPECT_FALSE(checkRow("3 8 2 6\n0 -5 9 5\n0 0 4 8\n0 0 0 -4").rival);
}

TEST(CheckTable, StatesOfAnySizeGetAVerdictOrARefusal) {
  for (const char* states :
       {"state h\nstart (6100000000000000077)\nmove (h-1) if h % 5 != 0",
        "state h\nstart (9223372036854775807)\nmove (-h) if h > 0",
        "state h\nstart (-9223372036854775807)\nmove (1) if h < 0",
        "state x, y\nstart (9223372036854775807, -9223372036854775807)\nmove (y, x) if x > y",
        "state x, y\nstart (4700000000000000000, 4700000000000000000)\nmove (0, 0) if x > 0"}) {
    const Judge judge = typedJudge(states);
    const auto solution = *judge.game.solve({}, ignoreProgress);
    for (const char* print : {"1", "0 1 0 1 0 1", "0 1 1 0\n1 0 0 1\n0 1 1 0\n1 0 0 1",
                              "dp[6100000000000000077] = 1", "dp[9223372036854775807][2] = 1"}) {
      const TableCheck check = checkTable(*solution, print, std::nullopt);
      EXPECT_TRUE(check.error || !check.headline.code.empty()) << states << '\n' << print;
    }
  }
}

TEST(CheckTable, AChosenConventionOverridesTheGuess) {
  EXPECT_FALSE(checkRow("3 8 2 6\n0 -5 9 5\n0 0 4 8\n0 0 0 -4", Convention{Layer::total}).passed);
}

}  // namespace
}  // namespace gamedp
