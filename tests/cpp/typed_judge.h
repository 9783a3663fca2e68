#pragma once

#include <stdexcept>
#include <string>

#include "support.h"

namespace gamedp {

/// Throws if the rules have an error.
inline Judge judgeOfRules(const std::string& rules) {
  const Result<Judge> judge = openJudge(rules);
  if (!judge) throw std::invalid_argument(told(judge.error()) + " in\n" + rules);
  return *judge;
}

}  // namespace gamedp
