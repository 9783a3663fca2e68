// Times one method on a UVa 10891 file, from its bytes to the judge's output:
// time_file METHOD COUNT LOW HIGH SIGNS SEED CASES

#include <cstdint>
#include <string>

#include "baselines.h"
#include "core/judge/judge.h"
#include "families.h"
#include "problems/open.h"
#include "stopwatch.h"

int main(int argc, char** argv) {
  using namespace gamedp;  // NOLINT(google-build-using-namespace): main cannot be inside it.
  if (argc != 8) return 2;
  Game game =
      **openGame("uva10891|game-of-sum|input n, a[n]\nstate l, r\nstart (1, n)\ncases until 0\n");
  if (std::string_view(argv[1]) == "textbook") {
    game.answer = [](const Problem& problem, const Progress&) {
      return Answer{bench::textbookQuadratic<std::int32_t>(problem.numbers())};
    };
  }
  const Judge judge{game, game.facts.format};

  const Range values{std::stoll(argv[3]), std::stoll(argv[4])};
  Random random(std::stoll(argv[6]));
  std::vector<Problem> cases(std::stoi(argv[7]));
  for (Problem& problem : cases) {
    problem = bench::drawRow(random, std::stoll(argv[2]), values, argv[5]);
  }
  const std::string input = writeInput(judge, cases);
  const auto work = [&] { return judgeFile(judge, input).output; };
  // The first call waits for the module's memory to grow.
  work();
  bench::report(work);
}
