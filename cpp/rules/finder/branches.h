#pragma once

#include "rules/finder/bank.h"

namespace gamedp::finder {

struct Fit {
  Term term;
  int cost = 0;
};

/// A part of a formula: where the test holds, the answer is right.
struct Case {
  Term test;
  Term answer;
  int cost = 0;
};

/// What is right on all of a bank's sample.
struct Branched {
  /// The cheapest formula of up to three branches.
  std::optional<Fit> whole;
  /// Cheap ways to begin one.
  std::vector<Case> firsts;
  /// As the bank counts it.
  Int work = 0;
};

/// Everything in the result costs less than `bound`.
Branched branchOut(const Bank& bank, bool isOutcome, int bound);

/// `test ? then : otherwise`, with "and" or "or" where a branch only wins or only loses.
Term chosen(bool isOutcome, Term test, Term then, Term otherwise);

}  // namespace gamedp::finder
