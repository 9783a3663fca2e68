#pragma once

#include <memory>
#include <optional>

#include "rules/solver/evaluator.h"

namespace gamedp::rules {

/// What the rules say of a case beyond each input's own limits: limits that depend on other inputs,
/// graphs, and the `promise`. A case that cannot keep these loses its numbers, and so does not fit.
class Promises {
 public:
  Promises(std::shared_ptr<const Rules> rules, std::vector<Input> inputs, Recipe limits)
      : rules_(std::move(rules)), inputs_(std::move(inputs)), limits_(std::move(limits)) {}

  /// As `Format::tidy` and `Format::arrange`.
  void tidy(Problem& problem) const;
  void arrange(Problem& problem) const;

 private:
  void keepLimits(Problem& problem) const;
  void keepLimitsOf(const Definition& name, std::size_t input, Problem& problem) const;
  [[nodiscard]] Problem repaired(Problem problem, unsigned chosen) const;
  [[nodiscard]] bool isWhole(const Problem& problem) const;
  bool arrange(const Definition& name, std::size_t input, Problem& problem) const;

  std::shared_ptr<const Rules> rules_;
  std::vector<Input> inputs_;
  Recipe limits_;
};

/// A notice if a case breaks any of that. The evaluator has loaded the case.
std::optional<Message> checkPromises(Evaluator& evaluator, const Problem& problem);

}  // namespace gamedp::rules
