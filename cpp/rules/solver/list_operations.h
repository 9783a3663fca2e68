#pragma once

#include <array>
#include <numeric>

#include "rules/solver/workspace.h"

namespace gamedp::rules {

/// The values of an operation's operands: those in a row of slots, or in the slots that are listed.
struct Operands {
  static constexpr auto kInOrder = [] {
    std::array<int, kMaxArguments> places{};
    std::iota(places.begin(), places.end(), 0);
    return places;
  }();

  const Int* slots = nullptr;
  const int* places = kInOrder.data();

  Int operator[](std::size_t index) const { return slots[places[index]]; }
};

/// Carries out an operation for which `isListOperation` holds, given the values of its operands.
/// It is the same for the plain evaluator and the fast path. After an error it gives 0.
Int operate(Workspace& work, const Expression& expression, Operands operands);

/// The list of a state's variable, given the number that stands for it.
Int unpack(Workspace& work, const ListVariable& variable, Int id);

}  // namespace gamedp::rules
