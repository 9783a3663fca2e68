#pragma once

#include "rules/notation/expression_parser.h"

namespace gamedp::rules {

/// Reads what follows the word `input`, and declares its names.
void readInputLine(Scope& scope, ExpressionParser& parser);

}  // namespace gamedp::rules
