#include <algorithm>
#include <numbers>

#include "engines/wythoff/closed_form.h"
#include "engines/wythoff/wythoff.h"

namespace gamedp::wythoff {
namespace {

Answer nim(const Problem& problem) {
  return {outcome(problem.numbers()[0] != problem.numbers()[1])};
}

/// With the larger heap first the difference is negative, so no such position is found to lose.
Answer assumesOrder(const Problem& problem) {
  const Int first = problem.numbers()[0];
  const Int second = problem.numbers()[1];
  return {outcome(first > second || moverWins(first, second))};
}

/// The closed form, computed in the type of `ratio`.
template <class Real>
Program withRatio(Real ratio) {
  return [ratio](const Problem& problem) {
    const auto [smaller, larger] = std::minmax(problem.numbers()[0], problem.numbers()[1]);
    const Real product = static_cast<Real>(larger - smaller) * ratio;
    return Answer{outcome(static_cast<Int>(product) != smaller)};
  };
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"wythoff.nim", {nim}},
      {"wythoff.assumesOrder", {assumesOrder}},
      {"wythoff.fewDigits",
       {withRatio(1.618), withRatio(1.61803), withRatio(1.618034), withRatio(1.6180339887),
        withRatio(std::numbers::phi_v<float>)}},
      {.code = "wythoff.doubles", .variants = {withRatio(std::numbers::phi)}, .isRare = true},
  };
}

}  // namespace gamedp::wythoff
