#pragma once

#include <string_view>
#include <vector>

#include "rules/notation/typing.h"

namespace gamedp::rules {

/// A call of one of the notation's own functions. `known` has the names of the rules' functions,
/// which an error may suggest.
Expression callBuiltin(Typing& typing, std::string_view name, std::string_view nameSource,
                       std::vector<Expression> arguments, std::string_view source,
                       std::vector<std::string_view> known);

}  // namespace gamedp::rules
