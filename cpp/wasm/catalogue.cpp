// The games and formats as data, and the types that the other bindings share.

#include "core/text/number.h"
#include "games/list.h"
#include "wasm/boundary.h"

namespace gamedp::wasm {
namespace {

struct FormatInfo {
  std::string id;
  std::vector<std::string> aliases;
  std::string title;
  std::string sample;
  bool oneCasePerFile = false;
  bool statesValueRange = false;
};

struct GameInfo {
  std::string id;
  std::string board;
  bool scored = false;
  /// Its name in links; empty if the game has none.
  std::string parameter;
  std::string relative;
  std::vector<Problem> examples;
  Recipe random;
  std::vector<FormatInfo> formats;
};

std::vector<GameInfo> listGames() {
  std::vector<GameInfo> list;
  for (const Game& game : games()) {
    const Facts& facts = game.facts;
    list.push_back({facts.id, facts.board, facts.scored,
                    facts.parameter ? facts.parameter->name : "", facts.relative, facts.examples,
                    facts.random});
    for (const Format& format : facts.formats) {
      list.back().formats.push_back({format.id, format.aliases, format.title, format.sample,
                                     format.framing == Framing::single,
                                     format.limits.values.has_value()});
    }
  }
  return list;
}

Bytes mendText(Bytes text, Fix fix) {
  return {mend(std::move(text.data), fix)};
}

std::optional<Int> readInteger(const std::string& text) {
  const Number number = parseNumber(text);
  return number.kind == NumberKind::integer ? std::optional(number.value) : std::nullopt;
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
  using namespace emscripten;
  register_type<Bytes>("Uint8Array");
  register_type<std::vector<Int>>("BigInt64Array");
  register_type<std::vector<double>>("Float64Array");
  register_type<std::vector<std::string>>("string[]");
  registerNames<Fix>();

  value_object<Range>("Range").field("low", &Range::low).field("high", &Range::high);
  value_object<Place>("Place")
      .field("line", &Place::line)
      .field("column", &Place::column)
      .field("length", &Place::length);
  value_object<Argument>("Argument")
      .field("name", &Argument::name)
      .field("value", &Argument::value);
  value_object<Message>("Message")
      .field("code", &Message::code)
      .field("arguments", &Message::arguments)
      .field("place", &Message::place);
  value_object<Problem>("Problem")
      .field("numbers", &Problem::numbers)
      .field("parameter", &Problem::parameter);
  value_object<Recipe>("Recipe").field("count", &Recipe::count).field("values", &Recipe::values);
  value_object<FormatInfo>("FormatInfo")
      .field("id", &FormatInfo::id)
      .field("aliases", &FormatInfo::aliases)
      .field("title", &FormatInfo::title)
      .field("sample", &FormatInfo::sample)
      .field("oneCasePerFile", &FormatInfo::oneCasePerFile)
      .field("statesValueRange", &FormatInfo::statesValueRange);
  value_object<GameInfo>("GameInfo")
      .field("id", &GameInfo::id)
      .field("board", &GameInfo::board)
      .field("scored", &GameInfo::scored)
      .field("parameter", &GameInfo::parameter)
      .field("relative", &GameInfo::relative)
      .field("examples", &GameInfo::examples)
      .field("random", &GameInfo::random)
      .field("formats", &GameInfo::formats);
  register_type<std::vector<Argument>>("Argument[]");
  register_type<std::vector<Message>>("Message[]");
  register_type<std::vector<Problem>>("Problem[]");
  register_type<std::vector<FormatInfo>>("FormatInfo[]");
  register_type<std::vector<GameInfo>>("GameInfo[]");
  register_optional<Int>();
  register_optional<Place>();
  register_optional<Message>();
  register_optional<Problem>();

  function("games", &listGames);
  function("mend(text, fix)", &mendText);
  function("readInteger(text)", &readInteger);
}

}  // namespace gamedp::wasm
