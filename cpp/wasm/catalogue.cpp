// A game as data, and the types that the other bindings share.

#include "core/text/number.h"
#include "problems/open.h"
#include "wasm/boundary.h"

namespace gamedp::wasm {
namespace {

struct GameFacts {
  /// What the codes of its board's and its table's texts start with.
  std::string texts;
  std::string board;
  Kind kind = Kind::wonOrLost;
  bool scored = false;
  bool mayDraw = false;
  /// What the form's box holds, such as "n, a[n]".
  std::string inputs;
  /// Its name in links; empty if the game has none.
  std::string parameter;
  std::string relative;
  bool hasMistakes = false;
  /// Whether the box can hold more numbers than anyone would type.
  bool takesFiles = false;
  std::vector<Posed> examples;
  GeneratorFields generator;
  std::string sample;
  bool oneCasePerFile = false;
  bool statesValueRange = false;
};

struct Described {
  std::optional<GameFacts> game;
  std::optional<Message> error;
};

GameFacts infoOf(const Game& game) {
  const Facts& facts = game.facts;
  GameFacts info{
      .texts = facts.id,
      .board = facts.board,
      .kind = facts.kind,
      .scored = facts.scored(),
      .mayDraw = facts.mayDraw,
      .inputs = signatureOf(facts.boxed()),
      .parameter = facts.hasParameter && !facts.fixesParameter() ? facts.inputs.back().name : "",
      .relative = facts.relative,
      .hasMistakes = !facts.mistakes.empty(),
      .generator = generatorPreset(facts),
      .sample = facts.format.sample,
      .oneCasePerFile = facts.format.framing == Framing::single,
      .statesValueRange = !facts.format.overflowing};
  constexpr Int kEasilyTyped = 4;
  for (const Input& input : facts.boxed())
    info.takesFiles |= input.isList() && input.bounds.count.high > kEasilyTyped;
  for (const Problem& example : facts.examples) info.examples.push_back(pose(game, example));
  return info;
}

Described describe(const std::string& key) {
  const Result<std::shared_ptr<const Game>> game = openGame(key);
  return {game ? std::optional(infoOf(**game)) : std::nullopt, game.error()};
}

Bytes mendText(Bytes text, Fix fix) {
  return {mend(std::move(text.data), fix)};
}

std::optional<Int> readInteger(const std::string& text) {
  Scanner scanner(text);
  const Number number = scanner.next().number;
  if (number.kind != NumberKind::integer || scanner.next()) return std::nullopt;
  return number.value;
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
  using namespace emscripten;
  register_type<Bytes>("Uint8Array");
  register_type<std::vector<Int>>("BigInt64Array");
  register_type<std::vector<double>>("Float64Array");
  register_type<std::vector<std::string>>("string[]");
  registerNames<Fix>();
  registerNames<Kind>();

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
  value_object<Posed>("Problem")
      .field("numbers", &Posed::numbers)
      .field("parameter", &Posed::parameter)
      .field("box", &Posed::box)
      .field("field", &Posed::field);
  value_object<GameFacts>("GameFacts")
      .field("texts", &GameFacts::texts)
      .field("board", &GameFacts::board)
      .field("kind", &GameFacts::kind)
      .field("inputs", &GameFacts::inputs)
      .field("takesFiles", &GameFacts::takesFiles)
      .field("hasMistakes", &GameFacts::hasMistakes)
      .field("scored", &GameFacts::scored)
      .field("mayDraw", &GameFacts::mayDraw)
      .field("parameter", &GameFacts::parameter)
      .field("relative", &GameFacts::relative)
      .field("examples", &GameFacts::examples)
      .field("generator", &GameFacts::generator)
      .field("sample", &GameFacts::sample)
      .field("oneCasePerFile", &GameFacts::oneCasePerFile)
      .field("statesValueRange", &GameFacts::statesValueRange);
  value_object<Described>("Described")
      .field("game", &Described::game)
      .field("error", &Described::error);
  register_type<std::vector<Argument>>("Argument[]");
  register_type<std::vector<Message>>("Message[]");
  register_type<std::vector<Posed>>("Problem[]");
  register_optional<Int>();
  register_optional<Place>();
  register_optional<Message>();
  register_optional<Posed>();
  register_optional<GameFacts>();
  register_optional<std::string>();

  function("describe(game)", &describe);
  function("mend(text, fix)", &mendText);
  function("readInteger(text)", &readInteger);
}

}  // namespace gamedp::wasm
