// The small module links this in place of the notation and of the reader of files, which no
// engine's box needs. Its worker catches what this throws, and the page then moves the work to the
// full module.

#include <emscripten/val.h>

#include "core/judge/box.h"
#include "problems/open.h"

namespace gamedp {
namespace {

[[noreturn]] void needFullModule() {
  emscripten::val("needsFullModule").throw_();
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps its bytes.
Reading readInputs(const Game& /*game*/, std::string /*bytes*/) {
  needFullModule();
}

std::string writeInputs(const Game& /*game*/, const Problem& /*problem*/) {
  needFullModule();
}

Result<Game> gameOfRules(std::string_view /*format*/, const Game* /*engine*/,
                         std::string_view /*text*/) {
  needFullModule();
}

}  // namespace gamedp
