// Game of Sum against its rules, and the fast solver and the tiled table against the recurrence.

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/random.h"
#include "core/study/explain.h"
#include "engines/game_of_sum/lanes.h"
#include "engines/game_of_sum/solver.h"
#include "engines/game_of_sum/tiled_table.h"
#include "engines/row/row_solution.h"
#include "support.h"

namespace gamedp::sum {
namespace {

using Row = std::vector<Int>;

std::unique_ptr<Solution> solve(const Row& row) {
  return *gameNamed("game-of-sum").solve({row}, ignoreProgress);
}

Int sumOf(const Row& row) {
  return std::accumulate(row.begin(), row.end(), Int{0});
}

Row restAfter(const Row& row, Int end, Int count) {
  return end == row::kFromLeft ? Row(row.begin() + count, row.end())
                               : Row(row.begin(), row.end() - count);
}

/// Plays every move on the real row.
Int search(const Row& row) {
  static std::map<Row, Int> known{{{}, 0}};
  if (const auto found = known.find(row); found != known.end()) return found->second;
  Int best = std::numeric_limits<Int>::min();
  for (const Int end : {row::kFromLeft, row::kFromRight}) {
    for (Int count = 1; count <= std::ssize(row); ++count) {
      const Row rest = restAfter(row, end, count);
      best = std::max(best, sumOf(row) - sumOf(rest) - search(rest));
    }
  }
  return known[row] = best;
}

/// The textbook quadratic recurrence, showing each 1-based cell with the minima that it reads.
template <class Visit>
Int plainMargin(const Row& row, Visit visit) {
  const Int n = std::ssize(row);
  Row ofColumn(n);
  Int total = 0;
  for (Int left = n - 1; left >= 0; --left) {
    Int ofRow = 0;
    Int sum = 0;
    for (Int right = left; right < n; ++right) {
      sum += row[right];
      total = sum - std::min(ofRow, ofColumn[right]);
      visit(Cell{left + 1, right + 1}, sum, total, ofRow, ofColumn[right]);
      ofRow = std::min(ofRow, total);
      ofColumn[right] = std::min(ofColumn[right], total);
    }
  }
  return 2 * total - sumOf(row);
}

Int plainMargin(const Row& row) {
  return plainMargin(row, [](auto... /*cell*/) {});
}

/// One row of each kind that takes its own path through the solver.
std::vector<Row> families(Int n, Int size, Random& random) {
  const Int most = size - size / 10;
  std::vector<Row> rows;
  for (const Range values : {Range{-size, size}, Range{-most, size}, Range{-size, most},
                             Range{-size, -1}, Range{1, size}, Range{-size, -most}}) {
    rows.push_back(random.numbers(n, values));
  }
  rows.push_back(random.numbers(n, {most, size}));
  for (Int index = 0; index < n; index += 2) rows.back()[index] *= -1;
  return rows;
}

void expectPlainMargin(const Row& row) {
  const Int expected = plainMargin(row);
  ASSERT_EQ(solveMargin(row), expected) << Problem{row};
  for (const bool skipping : {true, false}) {
    for (const int side : {1, 3, 16}) {
      const Tuning tuning{
          .skipping = skipping, .triangle = side, .smallArea = Int{side} * side, .denseSide = side};
      ASSERT_EQ(solveMargin(row, ignoreProgress, tuning), expected)
          << Problem{row} << " side " << side << " skipping " << skipping;
    }
  }
}

TEST(GameOfSum, EveryRealMoveIsWorthWhatASearchFinds) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Int size = round % 2 == 0 ? 2 : 20;
    const Row row = random.numbers(random.within({1, 8}), {-size, size});
    SCOPED_TRACE(testing::PrintToString(row));
    const auto solution = solve(row);
    ASSERT_EQ(solution->valueOf(solution->start()), search(row));
    ASSERT_EQ(plainMargin(row), search(row));
    ASSERT_EQ(solution->options(solution->start()).size(), 2 * row.size() - 1);
    for (const Int end : {row::kFromLeft, row::kFromRight}) {
      for (Int count = 1; count <= std::ssize(row); ++count) {
        const Row rest = restAfter(row, end, count);
        Position position = solution->start();
        ASSERT_EQ(solution->play(position, {end, count}), sumOf(row) - sumOf(rest));
        ASSERT_EQ(solution->valueAt(solution->cellOf(position)), search(rest));
      }
    }
  }
}

TEST(GameOfSum, TheSampleIsWorthSevenAndNotThirteen) {
  const auto solution = solve({4, -10, -20, 7});
  Row worths;
  for (const Option& option : solution->options(solution->start())) {
    worths.push_back(solution->worth(option));
  }
  EXPECT_EQ(worths, (Row{7, -33, -33, -19, -7, -27, -27}));
  EXPECT_EQ(solution->bestMove({1, 3}), (Move{row::kFromLeft, 2}));
}

TEST(GameOfSum, BothLayersShowTheirWorking) {
  const auto solution = solve({4, -10, -20, 7});
  const Explanation margin = explain(*solution, solution->start(), Layer::margin, 0, 1).value();
  EXPECT_EQ(told(margin.terms[0].working), "term.score from=4 theirs=-3 worth=7");
  EXPECT_EQ(margin.bestSources, (std::vector<Block>{{{2, 4}}}));
  const Explanation total = explain(*solution, solution->start(), Layer::total, 0, 1).value();
  EXPECT_EQ(told(total.terms[0].working), "term.score from=-19 theirs=-13 worth=-6");
}

TEST(GameOfSum, EachMethodCountsTheCellsThatItHasRead) {
  const auto solution = solve(Random(1).numbers(9, {-9, 9}));
  Int cubic = 0;
  Int running = 0;
  for (Int step = 0; step < solution->table().shape().steps; ++step) {
    const Cell cell = solution->table().cellAtStep(step);
    cubic += 2 * (cell.column - cell.row);
    running += cell.row < cell.column ? 2 : 0;
    const std::vector<Method> methods = solution->methods(cell);
    ASSERT_EQ(methods.at(0).reads, cubic) << cell;
    ASSERT_EQ(methods.at(1).reads, running) << cell;
  }
}

TEST(SumSolver, AgreesWithTheRecurrenceAtEverySmallLength) {
  Random random(2);
  for (Int n = 1; n <= 40; ++n) {
    for (const Row& row : families(n, n % 2 == 0 ? 2 : 1000, random)) expectPlainMargin(row);
  }
}

TEST(SumSolver, AgreesAtTheEdgesOfItsRealBlocks) {
  Random random(3);
  const Int side = Tuning{}.triangle;
  for (const Int n : {side - 1, side, side + 1, side + 2, 2 * side + 1, 2 * side + 2, Int{700}}) {
    for (const Row& row : families(n, 1000, random)) {
      ASSERT_EQ(solveMargin(row), plainMargin(row)) << Problem{row};
    }
  }
}

TEST(SumSolver, AgreesWhereSumsCrossTheLimitOfALane) {
  Random random(4);
  for (const Int radius : {kRadius<std::int32_t>, kRadius<double>}) {
    for (const Int size : {radius / 40, radius / 16, radius / 3, radius, radius * 6}) {
      for (const Row& row : families(random.within({20, 48}), size, random)) expectPlainMargin(row);
    }
  }
}

TEST(SumSolver, AgreesWhereASumIsExactlyAtTheLimitOfALane) {
  Random random(5);
  for (const Int limit : {kRadius<std::int32_t>, Int{1} << 31, kRadius<double>, Int{1} << 53}) {
    for (const Int sum : {limit - 1, limit, limit + 1, 1 - limit, -limit, -1 - limit}) {
      Row even(17, sum / 17);
      even[0] += sum % 17;
      even.push_back(-3);
      expectPlainMargin(even);
      Row spike = random.numbers(18, {-1, 1});
      spike[random.within({0, 17})] = sum;
      expectPlainMargin(spike);
    }
  }
}

TEST(SumSolver, AgreesWhereALargeBlockIsHalvedToFitNarrowerLanes) {
  Random random(8);
  for (const Int size : {Int{800'000}, Int{1'500'000}, kMaxValue}) {
    const Row row = random.numbers(4100, {-size, -1});
    ASSERT_EQ(solveMargin(row), plainMargin(row)) << size;
  }
}

TEST(SumSolver, IsExactWithTheLargestValues) {
  Random random(6);
  for (const Row& row : families(60, kMaxValue, random)) expectPlainMargin(row);
  // These sums pass what doubles may hold.
  const Row negative = random.numbers(2500, {-kMaxValue, 1000 - kMaxValue});
  EXPECT_EQ(solveMargin(negative), plainMargin(negative));
  EXPECT_EQ(solveMargin(Row(kMaxCount, kMaxValue)), kMaxCount * kMaxValue);
}

TEST(SumSolver, ProgressOnlyRises) {
  std::vector<double> shares;
  solveMargin(Random(7).numbers(3000, {-1000, -1}), [&](double share) { shares.push_back(share); });
  ASSERT_FALSE(shares.empty());
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  EXPECT_GE(shares.front(), 0);
  EXPECT_LE(shares.back(), 1 + 1e-9);
}

TEST(SumTable, SmallTilesGiveEveryCellAndItsMinima) {
  Random random(8);
  for (const Int n : {1, 3, 4, 7, 8, 9, 16, 17, 45}) {
    for (const Row& row : families(n, n == 17 ? kMaxValue : 50, random)) {
      SCOPED_TRACE(testing::PrintToString(row));
      const TiledTable table(row, ignoreProgress, 3, 4);
      plainMargin(row, [&](Cell cell, Int sum, Int total, Int ofRow, Int ofColumn) {
        ASSERT_EQ(table.value(cell, Layer::total), total) << cell;
        ASSERT_EQ(table.value(cell, Layer::margin), 2 * total - sum) << cell;
        ASSERT_EQ(table.rowMinimumBefore(cell), ofRow) << cell;
        ASSERT_EQ(table.columnMinimumBefore(cell), ofColumn) << cell;
      });
    }
  }
}

TEST(SumTable, RealTilesAgreeAcrossTheirEdges) {
  Random random(9);
  for (const Range values : {Range{-1000, 1000}, Range{-1000, -1}, Range{-kMaxValue, kMaxValue}}) {
    const Int n = 600;
    const Row row = random.numbers(n, values);
    Row expected(n * n, kNoCell);
    plainMargin(row, [&](Cell cell, Int /*sum*/, Int total, auto... /*minima*/) {
      expected[(cell.row - 1) * n + cell.column - 1] = total;
    });
    Row totals(n * n);
    TiledTable(row, ignoreProgress).read({{1, 1}, n, n}, Layer::total, totals);
    EXPECT_TRUE(totals == expected) << values.high;
  }
}

TEST(SumTable, TheOverviewHoldsTheMeansOfTheCells) {
  Random random(10);
  for (const Int n : {5, 32, 70}) {
    for (const Row& row : families(n, 1000, random)) {
      const TiledTable table(row, ignoreProgress, 3, 4);
      const Block whole{{1, 1}, n, n};
      for (const Layer layer : {Layer::margin, Layer::total}) {
        for (const Int scale : {2, 3, 4, 6, 8, 32}) {
          const std::vector<double> quick = table.summarise(whole, scale, layer);
          const std::vector<double> byCell = table.Table::summarise(whole, scale, layer);
          ASSERT_EQ(quick.size(), byCell.size());
          for (std::size_t pixel = 0; pixel < quick.size(); ++pixel) {
            ASSERT_EQ(std::isnan(quick[pixel]), std::isnan(byCell[pixel]));
            if (std::isnan(quick[pixel])) continue;
            ASSERT_NEAR(quick[pixel], byCell[pixel], 0.01) << Problem{row};
          }
        }
      }
    }
  }
}

}  // namespace
}  // namespace gamedp::sum
