#pragma once

#include <string>
#include <vector>

#include "core/judge/judge.h"

namespace gamedp {

/// The cases of an input file with their right answers, as the judge spells them.
struct AnswerKey : Answering {
  std::vector<Problem> cases;
  std::vector<std::string> answers;
};

/// Keeps the cases and the lines of an output within the module's memory.
inline constexpr Int kMaxCheckedCases = 1'000'000;

/// With `joined`, a format of one case a file may hold several. An input with too many cases, or
/// whose answers are more than a file may hold, is refused.
AnswerKey makeKey(const Judge& judge, std::string input, bool joined = true);

}  // namespace gamedp
