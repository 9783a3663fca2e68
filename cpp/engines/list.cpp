#include "engines/list.h"

#include "engines/alice_and_bob/alice_and_bob.h"
#include "engines/coins/coins.h"
#include "engines/game_of_sum/game_of_sum.h"
#include "engines/stones/stones.h"
#include "engines/wythoff/wythoff.h"

namespace gamedp {

std::span<const Game> engines() {
  static const std::vector<Game> list{
      sum::game(), blackboard::game(), coins::game(), stones::game(), wythoff::game(),
  };
  return list;
}

const Game* findEngine(std::string_view name) {
  for (const Game& engine : engines()) {
    if (engine.facts.id == name) return &engine;
  }
  return nullptr;
}

}  // namespace gamedp
