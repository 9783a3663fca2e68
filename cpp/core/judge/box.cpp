#include "core/judge/box.h"

#include <utility>

#include "core/judge/judge.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// The box as a format of one case, with no limits but the inputs' own.
Format boxFormat(const Facts& facts) {
  Format format{.limits = boundsOf(facts.boxed())};
  for (const Input& input : facts.boxed()) {
    format.fields.push_back({.input = format.fields.size(), .bracketed = input.open});
  }
  return format;
}

}  // namespace

// The box holds one case, so what would be a remark on a file is an error, in words of its own.
Reading readInputs(const Game& game, std::string bytes) {
  Reading reading;
  const Format format = boxFormat(game.facts);
  CaseReader reader({game, format}, std::move(bytes));
  if (reader.next(reading.problem)) {
    Problem none;
    reader.next(none);
  }
  reading.error = reader.error();
  for (const Message& notice : reader.notices()) {
    if (notice.code == "judge.trailingData") {
      reading.error = Message{"read.surplus", notice.arguments, notice.place};
    } else {
      reading.notices.push_back(notice);
    }
  }
  if (!reading.error) return reading;
  std::string& code = reading.error->code;
  if (code == "judge.cutShort") code = "read.cutShort";
  if (code == "judge.empty" || code == "judge.caseMissing" || code == "judge.listMissing" ||
      code == "judge.wordMissing") {
    code = "read.incomplete";
  }
  reading.error->arguments.emplace_back("inputs", signatureOf(game.facts.boxed()));
  return reading;
}

std::string writeInputs(const Game& game, const Problem& problem) {
  const Format format = boxFormat(game.facts);
  return std::string(trim(writeInput({game, format}, {&problem, 1})));
}

}  // namespace gamedp
