#pragma once

#include <vector>

#include "rules/notation/scope.h"

namespace gamedp::rules {

/// Declares a function, and finds those errors in it that no type of argument could mend.
void declareFunction(Scope& scope, const Word& name, Template written);

/// A call of the template with this index, which is read for these arguments if it has not been.
Expression callFunction(Scope& scope, std::size_t index, std::vector<Expression> arguments,
                        std::string_view source);

/// Makes a function with no arguments of an expression, and gives the call that stands for it.
Expression nameExpression(Scope& scope, std::string name, Expression body);

}  // namespace gamedp::rules
