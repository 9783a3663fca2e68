#pragma once

#include <memory>

#include "rules/finder/evidence.h"
#include "rules/solver/evaluator.h"

namespace gamedp::finder {

/// A name of the rules with the features that it offers: itself if it is a number.
std::vector<Feature> featuresOfState(const rules::Rules& rules);
std::vector<Feature> featuresOfInput(const rules::Definition& input);
/// One item of an input's list, counted from 1.
Feature featureOfItem(const rules::Definition& input, Int place);

/// Works features out by the notation itself, so that a formula means there what it meant here.
class Reader {
 public:
  static Result<Reader> of(const rules::Rules& rules, std::vector<Feature> features);

  /// The same game, whose evaluators `read` takes.
  [[nodiscard]] const std::shared_ptr<const rules::Rules>& rules() const { return rules_; }

  /// Some of the features of the evaluator's case and state. Empty if one is too large. A list that
  /// is too short for a feature gives 0.
  std::optional<std::vector<Int>> read(rules::Evaluator& evaluator, Range columns);

  /// Those features, each guarded against short lists if any was met.
  [[nodiscard]] std::vector<Feature> features(Range columns) const;

 private:
  std::shared_ptr<const rules::Rules> rules_;
  std::vector<Feature> features_;
  std::vector<bool> needsGuard_;
};

}  // namespace gamedp::finder
