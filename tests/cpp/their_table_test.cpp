// Made-up programs for Game of Sum, each with a layout of its own and a slip at a known place.

#include "core/cause/their_table.h"

#include <functional>
#include <numeric>
#include <sstream>

#include "core/judge/judge.h"
#include "support.h"

namespace gamedp::cause {
namespace {

using Numbers = std::vector<Int>;
/// From an interval's first number, counted from 0, and its length.
using Layout = std::function<std::pair<Int, Int>(Int first, Int length, Int count)>;

const std::vector<Layout> kLayouts{
    [](Int first, Int length, Int /*count*/) { return std::pair(first, first + length - 1); },
    [](Int first, Int length, Int /*count*/) { return std::pair(first + 1, first + length); },
    [](Int first, Int length, Int /*count*/) { return std::pair(first, first + length); },
    [](Int first, Int length, Int /*count*/) { return std::pair(length, first); },
    [](Int first, Int length, Int count) { return std::pair(first, count - first - length); },
};

Numbers rowOf(const std::string& input) {
  std::istringstream text(input);
  Int count = 0;
  text >> count;
  Numbers row(count);
  for (Int& number : row) text >> number;
  return row;
}

/// The mover's totals by first number and length. Those of `slipLength` come out too high.
std::vector<Numbers> totalsOf(const Numbers& row, Int slipLength) {
  const Int count = std::ssize(row);
  std::vector<Numbers> totals(count + 1, Numbers(count + 1));
  for (Int length = 1; length <= count; ++length) {
    for (Int first = 0; first + length <= count; ++first) {
      Int left = 0;
      for (Int taken = 1; taken < length; ++taken) {
        left =
            std::min({left, totals[first + taken][length - taken], totals[first][length - taken]});
      }
      const Int sum = std::reduce(row.begin() + first, row.begin() + first + length);
      totals[first][length] = sum - left + (length == slipLength ? 500 : 0);
    }
  }
  return totals;
}

struct Student {
  Layout layout;
  Layer layer = Layer::margin;
  Int slipLength = 0;

  [[nodiscard]] TheirArray tableFor(const Numbers& row) const {
    const Int count = std::ssize(row);
    const std::vector<Numbers> totals = totalsOf(row, slipLength);
    TheirArray table{"dp", 2};
    for (Int entry = 0; entry < (count + 2) * (count + 2); ++entry) {
      table.numbers.insert(table.numbers.end(), {entry / (count + 2), entry % (count + 2), 0});
    }
    for (Int length = 1; length <= count; ++length) {
      for (Int first = 0; first + length <= count; ++first) {
        const Int sum = std::reduce(row.begin() + first, row.begin() + first + length);
        const Int total = totals[first][length];
        table.numbers[3 * entryOf(first, length, count) + 2] =
            layer == Layer::total ? total : 2 * total - sum;
      }
    }
    return table;
  }

  [[nodiscard]] Int entryOf(Int first, Int length, Int count) const {
    const auto [down, across] = layout(first, length, count);
    return down * (count + 2) + across;
  }

  /// It also leaves its input, the prefix sums, and a square of noise.
  [[nodiscard]] Specimen run(const std::string& input, Random& random) const {
    const Numbers row = rowOf(input);
    const auto marginOf = [&](Int slip) {
      return 2 * totalsOf(row, slip)[0][row.size()] - std::reduce(row.begin(), row.end());
    };
    TheirArray numbers{"a"};
    TheirArray sums{"prefix"};
    for (Int at = 0; at < std::ssize(row); ++at) {
      numbers.numbers.insert(numbers.numbers.end(), {at, row[at]});
      sums.numbers.insert(sums.numbers.end(), {at, std::reduce(row.begin(), row.begin() + at)});
    }
    TheirArray noise = tableFor(row);
    noise.name = "noise";
    for (Int entry = 0; entry < noise.size(); ++entry) {
      noise.numbers[3 * entry + 2] = random.within({-90, 90});
    }
    return {input,
            std::to_string(marginOf(slipLength)) + "\n",
            marginOf(slipLength) == marginOf(0),
            {numbers, sums, noise, tableFor(row)}};
  }

  [[nodiscard]] std::vector<TableFit> fitsOn(const std::string& failing) const {
    const Judge judge = judgeNamed("uva10891");
    Random random(1);
    std::vector<Specimen> specimens{run(failing, random)};
    for (const std::string& input : specimenInputs(judge)) specimens.push_back(run(input, random));
    return fitTables(judge, specimens);
  }
};

const std::string kFailing = "4\n-4 9 -20 7\n0\n";

TEST(TheirTable, NamesAnEntryWhereTheSlipWasMadeInEveryLayout) {
  for (const Layout& layout : kLayouts) {
    for (const Layer layer : {Layer::margin, Layer::total}) {
      for (const Int length : {2, 3}) {
        SCOPED_TRACE(testing::Message() << &layout - kLayouts.data() << " " << length);
        const Student student{layout, layer, length};
        const std::vector<TableFit> fits = student.fitsOn(kFailing);
        ASSERT_EQ(fits.size(), 1);
        EXPECT_EQ(fits[0].name, "dp");
        EXPECT_EQ(fits[0].layer, layer);
        const WrongEntry wrong = fits[0].first.value();
        EXPECT_EQ(wrong.cell.column - wrong.cell.row + 1, length);
        EXPECT_EQ(wrong.entry, student.entryOf(wrong.cell.row - 1, length, 4));
        const TheirArray right = Student{layout, layer}.tableFor(rowOf(kFailing));
        EXPECT_EQ(wrong.right, right.valueOf(wrong.entry));
      }
    }
  }
}

TEST(TheirTable, MarksNothingInARightTable) {
  for (const Layout& layout : kLayouts) {
    const std::vector<TableFit> fits = Student{layout, Layer::total}.fitsOn(kFailing);
    ASSERT_EQ(fits.size(), 1);
    EXPECT_FALSE(fits[0].first);
    EXPECT_EQ(fits[0].compared, 10);
    EXPECT_TRUE(fits[0].startIsRight);
  }
}

TEST(TheirTable, ClaimsNothingFromOneTinyCase) {
  Random random(1);
  const Specimen tiny = Student{kLayouts[0], Layer::margin, 1}.run("1\n5\n0\n", random);
  EXPECT_TRUE(fitTables(judgeNamed("uva10891"), {tiny}).empty());
}

TEST(TheirTable, SpecimensAreSingleCasesThatTheJudgeAllows) {
  for (const std::string& id : formatIds()) {
    SCOPED_TRACE(id);
    const Judge judge = judgeNamed(id);
    for (const std::string& input : specimenInputs(judge)) {
      CaseReader reader(judge, input);
      Int cases = 0;
      for (Problem problem; reader.next(problem);) ++cases;
      EXPECT_EQ(cases, 1);
      EXPECT_EQ(told(reader.error()), "");
      EXPECT_GT(reachOf(judge, input), 0);
    }
  }
}

}  // namespace
}  // namespace gamedp::cause
