// Times one game on one input: time_rules NAME N by hand, or time_rules NAME N RULES, which also
// prints its moves and the bytes that the heap grew by.

#include <unistd.h>

#include <string>

#include "memoised.h"
#include "positions.h"
#include "rules/case_solver.h"
#include "rules/notation/parser.h"
#include "stopwatch.h"

namespace gamedp::bench {
namespace {

Int byHand(std::string_view game, int n) {
  if (game == "coins") return Coins(n).solve();
  if (game == "sum") return GameOfSum(n).solve();
  if (game == "squares") return Squares(n).solve();
  if (game == "blackboard") return RawBlackboard().solve(n);
  if (game == "flip") return FlipGame().solve(n);
  if (game == "cat") return CatAndMouse(n).solve();
  return game == "splits" ? Splits(n).solve() : Mask(n).solve();
}

Int byRules(const char* text, int n, Int& moves) {
  const Problem problem(std::vector<Int>{n});
  const auto solved =
      rules::CaseSolver(*rules::parse(text), {}, rules::CaseSolver::Wanted::wholeTable, nullptr)
          .solve(problem, ignoreProgress);
  moves = solved->answer.effort;
  // A Grundy value says more than who wins.
  return solved->search->value(solved->starts.front());
}

}  // namespace
}  // namespace gamedp::bench

int main(int argc, char** argv) {
  using namespace gamedp::bench;  // NOLINT(google-build-using-namespace): main cannot be inside it.
  if (argc < 3) return 2;
  const int n = std::stoi(argv[2]);
  const auto* const heap = static_cast<const char*>(sbrk(0));
  gamedp::Int moves = 0;
  report(
      [&] { return std::to_string(argc > 3 ? byRules(argv[3], n, moves) : byHand(argv[1], n)); });
  std::printf("%s\n%td\n", std::to_string(moves).c_str(), static_cast<const char*>(sbrk(0)) - heap);
}
