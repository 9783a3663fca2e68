#pragma once

#include <memory>
#include <optional>

#include "core/study/line.h"

namespace gamedp::pattern {
class Sweep;
}

namespace gamedp::wasm {

struct Study {
  std::shared_ptr<const Game> game;
  Problem problem;
  std::unique_ptr<Solution> solution;
  std::optional<Message> whyNoTable;
  Line line;
  /// Only the full module makes one.
  std::shared_ptr<pattern::Sweep> sweep;
};

/// Null unless a study is open under this id.
Study* opened(int id);

/// Null unless that study has its solution too.
const Study* tabulated(int id);

}  // namespace gamedp::wasm
