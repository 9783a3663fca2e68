// Times one game on one input: time_rules NAME N by hand, or time_rules NAME N RULES.

#include <string>

#include "memoised.h"
#include "rules/case_solver.h"
#include "rules/notation/parser.h"
#include "stopwatch.h"

namespace gamedp::bench {
namespace {

Int byHand(std::string_view game, int n) {
  if (game == "coins") return Coins(n).solve();
  if (game == "sum") return GameOfSum(n).solve();
  if (game == "squares") return Squares(n).solve();
  return game == "splits" ? Splits(n).solve() : Mask(n).solve();
}

Int byRules(const char* text, int n) {
  const Problem problem(std::vector<Int>{n});
  const auto solved =
      rules::CaseSolver(*rules::parse(text), {}, rules::CaseSolver::Wanted::wholeTable, nullptr)
          .solve(problem, ignoreProgress);
  // A Grundy value says more than who wins.
  return solved->search->value(solved->starts.front());
}

}  // namespace
}  // namespace gamedp::bench

int main(int argc, char** argv) {
  using namespace gamedp::bench;  // NOLINT(google-build-using-namespace): main cannot be inside it.
  if (argc < 3) return 2;
  const int n = std::stoi(argv[2]);
  report([&] { return std::to_string(argc > 3 ? byRules(argv[3], n) : byHand(argv[1], n)); });
}
