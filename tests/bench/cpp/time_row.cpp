// Times one method on one row: time_row METHOD COUNT LOW HIGH SIGNS SEED

#include <cstdint>
#include <limits>
#include <string>

#include "baselines.h"
#include "engines/game_of_sum/solver.h"
#include "families.h"
#include "stopwatch.h"

namespace gamedp::bench {
namespace {

Int solve(std::string_view method, std::span<const Int> numbers, bool fits32Bits) {
  if (method == "cubic") return fits32Bits ? cubic<std::int32_t>(numbers) : cubic<Int>(numbers);
  if (method == "textbook") return textbookQuadratic<std::int32_t>(numbers);
  return sum::solveMargin(numbers, ignoreProgress, {.skipping = method != "wavefront"});
}

}  // namespace
}  // namespace gamedp::bench

int main(int argc, char** argv) {
  using namespace gamedp;  // NOLINT(google-build-using-namespace): main cannot be inside it.
  if (argc != 7) return 2;
  const Int count = std::stoll(argv[2]);
  const Range values{std::stoll(argv[3]), std::stoll(argv[4])};
  Random random(std::stoll(argv[6]));
  const std::vector<Int> numbers = bench::drawRow(random, count, values, argv[5]);
  const bool fits32Bits =
      count * std::max(-values.low, values.high) <= std::numeric_limits<std::int32_t>::max();
  const std::string_view method = argv[1];
  const auto work = [&] { return std::to_string(bench::solve(method, numbers, fits32Bits)); };
  // The first call waits for the memory of three large tables.
  if (method == "textbook") work();
  bench::report(work);
}
