// The small module links this in place of the notation. Its worker catches what this throws, and
// the page then moves the work to the full module.

#include <emscripten/val.h>

#include "problems/open.h"

namespace gamedp {

Result<Game> gameOfRules(std::string_view /*format*/, const Game* /*engine*/,
                         std::string_view /*text*/) {
  emscripten::val("needsFullModule").throw_();
}

}  // namespace gamedp
