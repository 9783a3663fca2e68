#pragma once

#include "rules/solver/workspace.h"

namespace gamedp::rules {

/// Carries out an operation for which `isListOperation` holds, given the values of its operands.
/// It is the same for the plain evaluator and the fast path. After an error it gives 0.
Int operate(Workspace& work, const Expression& expression, const Int* operands);

/// The list of a state's variable, given the number that stands for it.
Int unpack(Workspace& work, const ListVariable& variable, Int id);

}  // namespace gamedp::rules
