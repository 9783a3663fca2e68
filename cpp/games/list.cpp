#include "games/list.h"

#include <algorithm>

#include "games/alice_and_bob/alice_and_bob.h"
#include "games/coins/coins.h"
#include "games/game_of_sum/game_of_sum.h"
#include "games/stones/stones.h"
#include "games/wythoff/wythoff.h"

namespace gamedp {

std::span<const Game> games() {
  static const std::vector<Game> list{
      sum::game(), blackboard::game(), coins::game(), stones::game(), wythoff::game(),
  };
  return list;
}

const Game* findGame(std::string_view id) {
  for (const Game& game : games()) {
    if (game.facts.id == id) return &game;
  }
  return nullptr;
}

std::optional<Judge> findJudge(std::string_view id) {
  for (const Game& game : games()) {
    for (const Format& format : game.facts.formats) {
      if (format.id == id || std::count(format.aliases.begin(), format.aliases.end(), id) > 0) {
        return Judge{game, format};
      }
    }
  }
  return std::nullopt;
}

}  // namespace gamedp
