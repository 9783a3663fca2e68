#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/answer_key.h"

namespace gamedp {

/// A modelled mistake, with the smallest input in the test pack that shows it.
struct Suspect {
  std::string code;
  std::string input;
  /// The answers to that input's last case.
  std::string right;
  std::string wrong;
};

/// The mistakes that can show in the judge's format.
std::vector<const Mistake*> mistakesFor(Judge judge);

/// Whether a fresh run of `program` gives every one of `answers` that is not empty.
bool gives(const Format& format, Program program, std::span<const Problem> cases,
           std::span<const std::string> answers);

std::vector<Suspect> exhibit(Judge judge, const std::vector<const Mistake*>& mistakes);

}  // namespace gamedp
