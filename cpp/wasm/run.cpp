// What the loop that tests a program asks about its inputs, which are whole legal files.

#include "core/judge/judge.h"
#include "core/run/shrink.h"
#include "problems/open.h"
#include "wasm/boundary.h"

namespace gamedp::wasm {
namespace {

struct SimplerInput {
  /// Empty when there are no more.
  std::string input;
  Int stepIfKept = 0;
  Int stepIfDropped = 0;
};

/// Gives an empty result for an unknown format.
template <class Work>
auto withCases(const std::string& format, Bytes input, Work work) {
  const Result<Judge> judge = openJudge(format);
  Cases cases;
  if (!judge) return decltype(work(*judge, cases)){};
  CaseReader reader(*judge, std::move(input.data));
  for (Problem problem; reader.next(problem);) cases.push_back(problem);
  return work(*judge, cases);
}

Int countCases(const std::string& format, Bytes input) {
  return withCases(format, std::move(input),
                   [](Judge /*judge*/, const Cases& cases) -> Int { return std::ssize(cases); });
}

/// From 1, with both ends included. Empty if the file has no such cases or may not hold so few.
std::string casesBetween(const std::string& format, Bytes input, Int first, Int last) {
  return withCases(format, std::move(input), [&](Judge judge, const Cases& cases) {
    const Int fewest = std::max<Int>(1, judge.format.cases.value_or(Range{}).low);
    if (first < 1 || last > std::ssize(cases) || last - first + 1 < fewest) return std::string();
    return writeInput(judge, Cases(cases.begin() + first - 1, cases.begin() + last));
  });
}

std::vector<std::string> partsOf(const std::string& format, Bytes input) {
  return withCases(format, std::move(input), [](Judge judge, const Cases& cases) {
    std::vector<std::string> parts;
    for (const Cases& part : cutIntoParts(cases)) parts.push_back(writeInput(judge, part));
    return parts;
  });
}

SimplerInput simplerInput(const std::string& format, Bytes input, Int step) {
  return withCases(format, std::move(input), [&](Judge judge, const Cases& cases) {
    const std::optional<Shrunk> next = shrink(judge, cases, step);
    if (!next) return SimplerInput{};
    return SimplerInput{writeInput(judge, next->cases), next->stepIfKept, next->stepIfDropped};
  });
}

bool isSlightInput(const std::string& format, Bytes input) {
  return withCases(format, std::move(input), isSlight);
}

bool allowsPack(const std::string& format) {
  const Result<Judge> judge = openJudge(format);
  return judge && allowsWholePack(judge->format);
}

}  // namespace

EMSCRIPTEN_BINDINGS(run) {
  using namespace emscripten;
  value_object<SimplerInput>("SimplerInput")
      .field("input", &SimplerInput::input)
      .field("stepIfKept", &SimplerInput::stepIfKept)
      .field("stepIfDropped", &SimplerInput::stepIfDropped);

  function("countCases(format, input)", &countCases);
  function("casesBetween(format, input, first, last)", &casesBetween);
  function("cutIntoParts(format, input)", &partsOf);
  function("shrink(format, input, step)", &simplerInput);
  function("allowsWholePack(format)", &allowsPack);
  function("isSlight(format, input)", &isSlightInput);
}

}  // namespace gamedp::wasm
