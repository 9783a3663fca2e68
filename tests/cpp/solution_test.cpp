// What every game's solution and table promise. These tests name no game.

#include <algorithm>
#include <cmath>

#include "core/study/explain.h"
#include "core/study/tiles.h"
#include "core/text/read_problem.h"
#include "support.h"

namespace gamedp {
namespace {

class Solutions : public EveryGame {};
INSTANTIATE_TEST_SUITE_P(Conformance, Solutions, testing::ValuesIn(gameIds()), nameAfterId);
INSTANTIATE_TEST_SUITE_P(TypedRules, Solutions, testing::ValuesIn(typedGameIds()), nameAfterId);

/// The mean or the minimum of a square's cells, one by one.
double summaryOf(const Table& table, Cell corner, Int scale, Layer layer) {
  double sum = 0;
  double least = std::nan("");
  double count = 0;
  for (Int index = 0; index < scale * scale; ++index) {
    const Int value =
        table.value({corner.row + index / scale, corner.column + index % scale}, layer);
    if (value == kNoCell) continue;
    sum += static_cast<double>(value);
    least = std::fmin(least, static_cast<double>(value));
    ++count;
  }
  return count > 0 && table.shape().summary == Summary::mean ? sum / count : least;
}

bool covers(const std::vector<Block>& blocks, Cell cell) {
  return std::any_of(blocks.begin(), blocks.end(), [cell](const Block& block) {
    return Range{0, block.rows - 1}.contains(cell.row - block.corner.row) &&
           Range{0, block.columns - 1}.contains(cell.column - block.corner.column) &&
           block.corner.sheet == cell.sheet;
  });
}

TEST_P(Solutions, ExamplesAreAcceptedAsTyped) {
  ASSERT_FALSE(game().facts.examples.empty());
  for (const Problem& example : game().facts.examples) {
    const Reading reading =
        readProblem(game(), writeBox(game(), example),
                    game().facts.hasParameter ? join(example.inputs.back()) : "");
    EXPECT_EQ(told(reading.error), "");
    EXPECT_EQ(reading.problem, example);
  }
}

TEST_P(Solutions, TheRelativeIsListed) {
  const std::string& relative = game().facts.relative;
  EXPECT_EQ(findEngine(relative) != nullptr, !relative.empty());
}

TEST_P(Solutions, TheAnswerIsTheStartCell) {
  std::vector<Problem> problems = smallProblems();
  problems.insert(problems.end(), game().facts.examples.begin(), game().facts.examples.end());
  for (const Problem& problem : problems) {
    const auto solution = solve(problem);
    EXPECT_EQ(game().answer(problem, ignoreProgress)->value, solution->valueOf(solution->start()))
        << problem;
  }
}

TEST_P(Solutions, ACellEqualsItsBestTerm) {
  for (const Problem& problem : smallProblems()) {
    const auto solution = solve(problem);
    for (const Cell cell : cellsOf(solution->table())) {
      const std::vector<Option> options = solution->options(solution->positionAt(cell));
      // Only a table of states has final positions with values of their own.
      if (options.empty() && !solution->table().shape().variables.empty()) continue;
      Int best = options.empty() ? kLoss : kNoCell;
      for (const Option& option : options) best = std::max(best, solution->worth(option));
      ASSERT_EQ(solution->table().value(cell), best) << problem << cell;
    }
  }
}

TEST_P(Solutions, ACellsPositionStandsOnIt) {
  for (const Problem& problem : smallProblems()) {
    const auto solution = solve(problem);
    const Table& table = solution->table();
    for (const Cell cell : cellsOf(table)) {
      const std::optional<Cell> back = solution->cellOf(solution->positionAt(cell));
      ASSERT_EQ(back == cell, cell.column != table.shape().aliasColumn) << problem << cell;
      ASSERT_EQ(solution->valueAt(back), table.value(cell)) << problem << cell;
    }
  }
}

TEST_P(Solutions, TheFillOrderVisitsEachCellOnce) {
  for (const Problem& problem : smallProblems()) {
    const auto solution = solve(problem);
    const Table& table = solution->table();
    const std::vector<Cell> cells = cellsOf(table);
    ASSERT_EQ(table.shape().steps, std::ssize(cells)) << problem;
    for (const Cell cell : cells) {
      const Int step = table.stepOf(cell);
      ASSERT_TRUE(step >= 0 && step < table.shape().steps) << problem << cell;
      ASSERT_EQ(table.cellAtStep(step), cell) << problem;
    }
  }
}

TEST_P(Solutions, TheFillOrderNeverReadsAnUnfilledCell) {
  for (const Problem& problem : smallProblems()) {
    const auto solution = solve(problem);
    const Table& table = solution->table();
    for (const Cell cell : cellsOf(table)) {
      const Position position = solution->positionAt(cell);
      std::vector<Cell> sources;
      if (const auto real = solution->cellOf(position); real != cell) sources.push_back(*real);
      for (const Option& option : solution->options(position)) {
        if (option.to) sources.push_back(*option.to);
        sources.insert(sources.end(), option.split.begin(), option.split.end());
      }
      for (const Method& method : solution->methods(cell)) {
        for (const Cell source : method.sources.value_or(std::vector<Cell>{})) {
          sources.push_back(source);
        }
      }
      for (const Cell source : sources) {
        ASSERT_TRUE(table.contains(source)) << problem << cell << source;
        ASSERT_LT(table.stepOf(source), table.stepOf(cell)) << problem << cell << source;
      }
    }
  }
}

TEST_P(Solutions, OptionsAgreeWithPlay) {
  for (const Problem& problem : smallProblems()) {
    const auto solution = solve(problem);
    std::vector<Position> positions{solution->start()};
    for (const Cell cell : cellsOf(solution->table())) {
      positions.push_back(solution->positionAt(cell));
    }
    for (const Position& position : positions) {
      for (const Option& option : solution->options(position)) {
        Position next = position;
        ASSERT_EQ(solution->play(next, option.move), option.gain) << problem << option.move;
        ASSERT_EQ(option.gain - solution->valueOf(next), solution->worth(option)) << problem;
        ASSERT_TRUE(option.grundy || solution->cellOf(next) == option.to) << problem << option.move;
        ASSERT_GE(option.count, 1);
        ASSERT_NE(solution->describe(position, option.move).code, "");
      }
    }
  }
}

// Links carry moves, so any four numbers can arrive.
TEST_P(Solutions, AWildMoveLandsInTheTableOrChangesNothing) {
  const std::vector<Int> fields{kNoCell, -1, 0, 1, 2, kMaxValue, std::numeric_limits<Int>::max()};
  const auto solution = solve(game().facts.examples.front());
  for (const Int kind : fields) {
    for (const Int first : fields) {
      for (const Int second : fields) {
        for (const Int times : fields) {
          const Move move{kind, first, second, times};
          Position position = solution->start();
          const bool legal = solution->play(position, move).has_value();
          ASSERT_EQ(legal, position != solution->start()) << move;
          ASSERT_NE(solution->valueAt(solution->cellOf(position)), kNoCell) << move;
        }
      }
    }
  }
}

TEST_P(Solutions, TilesShowTheCellsAndTheirSummaries) {
  for (const Problem& problem : smallProblems()) {
    SCOPED_TRACE(testing::PrintToString(problem));
    const auto solution = solve(problem);
    const Table& table = solution->table();
    const Shape& shape = table.shape();
    const Cell origin{shape.rows.first, shape.columns.first};
    for (const Layer layer : shape.layers) {
      for (const Int scale : {1, 2, 4, 32, 64}) {
        const Tile tile = makeTile(table, {origin, 4096, 4096}, scale, layer, true);
        if (scale > 1 && shape.summary == Summary::none) {
          EXPECT_TRUE(tile.shades.empty());
          continue;
        }
        ASSERT_EQ(tile.width, divideUp(shape.columns.count, scale));
        ASSERT_EQ(tile.height, divideUp(shape.rows.count, scale));
        for (Int pixel = 0; pixel < Int{tile.width} * tile.height; ++pixel) {
          const Cell cell{origin.row + pixel / tile.width * scale,
                          origin.column + pixel % tile.width * scale};
          const double expected = summaryOf(table, cell, scale, layer);
          ASSERT_EQ(std::isnan(tile.shades[pixel]), std::isnan(expected)) << cell;
          if (std::isnan(expected)) continue;
          ASSERT_NEAR(tile.shades[pixel], expected, 1e-3 + 1e-6 * std::abs(expected)) << cell;
          if (scale > 1) continue;
          ASSERT_EQ(tile.exact[pixel], table.value(cell, layer)) << cell;
          ASSERT_EQ(tile.steps[pixel], table.stepOf(cell)) << cell;
        }
      }
    }
  }
}

TEST_P(Solutions, APixelFarLargerThanTheTableIsOnePixel) {
  const auto solution = solve(game().facts.examples.front());
  const Shape& shape = solution->table().shape();
  const Block whole{{shape.rows.first, shape.columns.first}, kMaxCount, kMaxCount};
  const Tile tile = makeTile(solution->table(), whole, kMaxCount + 1, shape.layers.front(), false);
  EXPECT_EQ(tile.shades.size(), shape.summary == Summary::none ? 0U : 1U);
}

/// Counts the cells that are read from it.
class CountingTable : public Table {
 public:
  CountingTable()
      : Table({.rows = {.count = 7},
               .columns = {.count = 9},
               .layers = {Layer::margin},
               .summary = Summary::mean}) {}

  void read(Block /*block*/, Layer /*layer*/, std::span<Int> values) const override {
    std::fill(values.begin(), values.end(), 1);
    reads_ += std::ssize(values);
  }
  [[nodiscard]] Int reads() const { return reads_; }

 private:
  mutable Int reads_ = 0;
};

TEST(Tiles, APixelFarLargerThanTheTableReadsEachCellOnce) {
  const CountingTable table;
  EXPECT_EQ(makeTile(table, {{}, 1000, 1000}, 1001, Layer::margin, false).shades, std::vector{1.0});
  EXPECT_EQ(table.reads(), 7 * 9);
}

TEST_P(Solutions, ATileOutsideTheTableIsEmpty) {
  const auto solution = solve(game().facts.examples.front());
  const Table& table = solution->table();
  const Shape& shape = table.shape();
  for (const Cell corner : {Cell{shape.rows.first - 1, shape.columns.first},
                            Cell{shape.rows.last() + 1, shape.columns.first},
                            Cell{shape.rows.first, shape.columns.last() + 1}}) {
    EXPECT_EQ(makeTile(table, {corner, 8, 8}, 1, shape.layers.front(), true).width, 0);
    EXPECT_FALSE(table.contains(corner));
  }
}

TEST_P(Solutions, AnExplanationListsEveryTermInOrderAndLightsItsCells) {
  for (const Problem& problem : smallProblems()) {
    SCOPED_TRACE(testing::PrintToString(problem));
    const auto solution = solve(problem);
    const Position start = solution->start();
    const std::vector<Option> options = solution->options(start);
    for (const Layer layer : solution->table().shape().layers) {
      const Explanation whole = explain(*solution, start, layer, 0, kMaxCount).value();
      EXPECT_EQ(whole.value, solution->valueOf(start));
      EXPECT_EQ(whole.sum.has_value(), !solution->parts(start).empty());
      if (!whole.sum) {
        EXPECT_EQ(whole.shown, solution->table().value(whole.cell, layer));
      }
      ASSERT_EQ(whole.terms.size(), options.size());
      for (Int index = 0; index < std::ssize(options); ++index) {
        EXPECT_EQ(whole.terms[index].move, options[index].move);
        EXPECT_TRUE(index > whole.firstBest ||
                    whole.terms[index].best == (index == whole.firstBest));
      }
      for (const Method& method : whole.methods) {
        if (method.working.empty()) continue;
        EXPECT_EQ(method.working.back().arguments.back().value, std::to_string(whole.shown));
      }
      for (const Term& term : whole.terms) EXPECT_EQ(term.best, term.worth == whole.value);
      for (const Cell cell : cellsOf(solution->table())) {
        const auto leadsThere = [&](const Option& option) {
          const bool lit = cell.sheet == whole.cell.sheet && (!whole.sum || option.grundy == 0);
          return lit && (option.to == cell ||
                         std::count(option.split.begin(), option.split.end(), cell) > 0);
        };
        ASSERT_EQ(covers(whole.sources, cell),
                  std::any_of(options.begin(), options.end(), leadsThere))
            << cell;
      }
      EXPECT_EQ(explain(*solution, start, layer, -1, 0).value().terms.size(), 0U);
      if (options.size() < 2) continue;
      const Explanation page = explain(*solution, start, layer, 1, 1).value();
      ASSERT_EQ(page.terms.size(), 1U);
      EXPECT_EQ(page.terms[0].move, whole.terms[1].move);
    }
  }
}

}  // namespace
}  // namespace gamedp
