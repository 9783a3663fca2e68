#pragma once

#include <string>

#include "rules/solver/evaluator.h"

namespace gamedp::rules {

/// Any expression as a judge prints it: a list has spaces between its items, unless they are
/// characters.
std::string textOf(Evaluator& evaluator, const Expression& expression);

/// The value of an expression that puts a text together: a list of its characters.
Int charactersOf(Evaluator& evaluator, const Expression& expression);

/// What the `answer` line prints, or else the `print` lines, each with its line break.
std::string outputOf(Evaluator& evaluator);

}  // namespace gamedp::rules
