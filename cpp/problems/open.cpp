#include "problems/open.h"

#include <algorithm>
#include <utility>

#include "core/text/unicode.h"
#include "engines/list.h"

namespace gamedp {
namespace {

std::string_view takePart(std::string_view& key) {
  const std::string_view part = key.substr(0, key.find('|'));
  key.remove_prefix(std::min(key.size(), part.size() + 1));
  return part;
}

Result<Game> makeGame(std::string_view key) {
  const std::string_view format = takePart(key);
  const std::string_view name = takePart(key);
  const Game* const engine = findEngine(name);
  if (engine == nullptr && !name.empty()) {
    return Message{"read.unknownGame", {{"id", excerpt(name)}}};
  }
  if (engine != nullptr && key.empty()) return *engine;
  return gameOfRules(format, engine, key);
}

}  // namespace

Result<std::shared_ptr<const Game>> openGame(std::string_view key) {
  static std::string lastKey;
  static std::shared_ptr<const Game> last;
  if (!last || key != lastKey) {
    Result<Game> made = makeGame(key);
    if (!made) return *made.error();
    last = std::make_shared<const Game>(*std::move(made));
    lastKey = key;
  }
  return last;
}

std::string_view rulesIn(std::string_view key) {
  takePart(key);
  takePart(key);
  return key;
}

Result<Judge> openJudge(std::string_view key) {
  const Result<std::shared_ptr<const Game>> game = openGame(key);
  if (!game) return *game.error();
  const Facts& facts = (*game)->facts;
  if (facts.format.id.empty()) return Message{"read.unknownFormat", {{"id", facts.id}}};
  return Judge{**game, facts.format, *game};
}

}  // namespace gamedp
