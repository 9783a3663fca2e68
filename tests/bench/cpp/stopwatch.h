#pragma once

#include <cstdio>
#include <ctime>
#include <string>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace gamedp::bench {

/// CPU time, which other work on the machine disturbs less than it does the clock.
inline double cpuSeconds() {
#ifdef __EMSCRIPTEN__
  // Emscripten's std::clock is the wall clock.
  return emscripten_run_script_int("process.cpuUsage().user + process.cpuUsage().system") / 1e6;
#else
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

/// Prints the seconds that one call of `work` takes, and on the next lines what it returns.
///
/// Short work is repeated in batches that double until one is long enough to time.
template <class Work>
void report(Work work) {
  constexpr double kLongEnough = 0.03;
  for (int calls = 1;; calls *= 2) {
    std::string answer;
    const double start = cpuSeconds();
    for (int call = 0; call < calls; ++call) answer = work();
    const double seconds = cpuSeconds() - start;
    if (seconds < kLongEnough) continue;
    std::printf("%.9f\n%s\n", seconds / calls, answer.c_str());
    return;
  }
}

}  // namespace gamedp::bench
