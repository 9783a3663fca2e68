// Reads the text as the printed table of the game's first example. A setting picks the convention;
// with none, it is guessed.

#include <map>

#include "core/check/table_check.h"
#include "harness.h"

namespace gamedp::fuzz {
namespace {

const Solution& firstSolution(const Game& game) {
  static std::map<const Game*, std::unique_ptr<Solution>> solutions;
  std::unique_ptr<Solution>& solution = solutions[&game];
  if (!solution) solution = *game.solve(game.facts.examples.front(), ignoreProgress);
  return *solution;
}

std::optional<Convention> conventionFrom(std::string_view setting) {
  if (setting.empty()) return std::nullopt;
  const std::size_t bits = checksum(setting);
  return Convention{static_cast<Layer>(bits % 4),          static_cast<Layout>(bits / 4 % 5),
                    static_cast<int>(bits / 16 % 8) - 3,   static_cast<int>(bits / 128 % 8) - 3,
                    static_cast<Pairing>(bits / 1024 % 4), bits / 4096 % 2 == 1};
}

void checkPrintedTable(const Trial& trial) {
  const Solution& solution = firstSolution(trial.judge.game);
  const Table& table = solution.table();
  const TableCheck check = checkTable(solution, trial.text, conventionFrom(trial.setting));
  requireSound(check.error);
  requireSound(check.notices);
  requireSound(check.remarks);
  require(!check.passed || (!check.earliest && check.compared > 0), "a right table was compared");
  require(check.earliest.has_value() != check.differences.empty(), "a difference has an earliest");
  require(std::ssize(check.differences) <= 3 * check.compared, "only compared cells differ");
  require(check.compared <= table.shape().steps, "no cell is compared twice");
  for (std::size_t at = 0; check.earliest && at < check.differences.size(); at += 3) {
    const Cell cell{check.differences[at], check.differences[at + 1], check.earliest->sheet};
    require(table.contains(cell), "a difference is at a cell");
    require(table.value(cell, check.convention.layer) != check.differences[at + 2],
            "a difference differs");
    require(table.stepOf(*check.earliest) <= table.stepOf(cell), "none is before the earliest");
  }
}

}  // namespace
}  // namespace gamedp::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gamedp::fuzz::checkPrintedTable(gamedp::fuzz::readTrial(data, size));
  return 0;
}
