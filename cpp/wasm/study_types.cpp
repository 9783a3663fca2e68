#include "wasm/study_types.h"

#include "core/study/match.h"
#include "core/study/tiles.h"

namespace gamedp::wasm {

/// Where a focus begins, as one value: a cell, the name of a state, or nothing for the start.
struct Origin {
  Focus focus;
};

template <>
struct Plain<Origin> {
  static val write(const Origin& origin) {
    const auto& [cell, moves, state] = origin.focus;
    return state ? val(*state) : cell ? Plain<Cell>::write(*cell) : val::undefined();
  }
  static Origin read(const val& value) {
    if (value.isString()) return {{.state = value.as<std::string>()}};
    return value.isUndefined() ? Origin{} : Origin{{Plain<Cell>::read(value)}};
  }
};

}  // namespace gamedp::wasm

template <>
struct emscripten::internal::BindingType<gamedp::wasm::Origin>
    : gamedp::wasm::PlainBinding<gamedp::wasm::Origin> {};

namespace gamedp::wasm {
namespace {

Origin originOf(const Focus& focus) {
  return {focus};
}

void setOrigin(Focus& focus, const Origin& origin) {
  focus.cell = origin.focus.cell;
  focus.state = origin.focus.state;
}

}  // namespace

EMSCRIPTEN_BINDINGS(study_types) {
  using namespace emscripten;
  registerNames<Layer>();
  registerNames<Summary>();
  registerNames<Player>();
  registerNames<Ask>();
  registerNames<Wish>();
  register_type<std::vector<Layer>>("Explanation['layer'][]");

  value_object<Opened>("Reading")
      .field("problem", &Opened::problem)
      .field("notices", &Opened::notices)
      .field("error", &Opened::error);
  value_object<GeneratorFields>("GeneratorFields")
      .field("seed", &GeneratorFields::seed)
      .field("count", &GeneratorFields::count)
      .field("low", &GeneratorFields::low)
      .field("high", &GeneratorFields::high);
  value_object<Generated>("Generated")
      .field("text", &Generated::text)
      .field("error", &Generated::error);
  value_object<Verdict>("Verdict")
      .field("winner", &Verdict::winner)
      .field("margin", &Verdict::margin)
      .field("totals", &Verdict::totals)
      .field("printed", &Verdict::printed)
      .field("isSpelled", &Verdict::isSpelled)
      .field("notices", &Verdict::notices)
      .field("error", &Verdict::error);
  value_object<Totals>("Totals")
      .field("aliceTotal", &Totals::aliceTotal)
      .field("bobTotal", &Totals::bobTotal);
  value_object<Axes>("Axes").field("rows", &Axes::rows).field("columns", &Axes::columns);
  value_object<ShownPart>("ShownPart")
      .field("index", &ShownPart::index)
      .field("cell", &ShownPart::cell)
      .field("grundy", &ShownPart::grundy);
  value_object<Cancelling>("Cancelling")
      .field("move", &Cancelling::move)
      .field("description", &Cancelling::description)
      .field("grundy", &Cancelling::grundy);
  value_object<SumWorking>("SumWorking")
      .field("parts", &SumWorking::parts)
      .field("hidden", &SumWorking::hidden)
      .field("hiddenXor", &SumWorking::hiddenXor)
      .field("total", &SumWorking::total)
      .field("cancelling", &SumWorking::cancelling);
  value_object<Block>("Block")
      .field("corner", &Block::corner)
      .field("rows", &Block::rows)
      .field("columns", &Block::columns);
  value_object<Axis>("Axis")
      .field("title", &Axis::title)
      .field("first", &Axis::first)
      .field("count", &Axis::count)
      .field("stride", &Axis::stride)
      .field("labels", &Axis::labels);
  value_object<Shape>("Shape")
      .field("rows", &Shape::rows)
      .field("columns", &Shape::columns)
      .field("layers", &Shape::layers)
      .field("summary", &Shape::summary)
      .field("steps", &Shape::steps)
      .field("aliasColumn", &Shape::aliasColumn)
      .field("note", &Shape::note)
      .field("opensOn", &Shape::opensOn)
      .field("variables", &Shape::variables)
      .field("axes", &Shape::axes)
      .field("listed", &Shape::listed)
      .field("rowStarts", &Shape::rowStarts)
      .field("spelled", &Shape::spelled)
      .field("choices", &Shape::choices)
      .field("hasLevels", &Shape::hasLevels)
      .field("mayDraw", &Shape::mayDraw)
      .field("hasLengths", &Shape::hasLengths)
      .field("isSummary", &Shape::isSummary)
      .field("mixed", &Shape::mixed)
      .field("sheets", &Shape::sheets)
      .field("sheetValues", &Shape::sheetValues)
      .field("hasUnreached", &Shape::hasUnreached);
  value_object<Tabulation>("Tabulation")
      .field("shape", &Tabulation::shape)
      .field("colourExtents", &Tabulation::colourExtents)
      .field("start", &Tabulation::start)
      .field("startsAsSum", &Tabulation::startsAsSum)
      .field("position", &Tabulation::position)
      .field("states", &Tabulation::states)
      .field("lineCircles", &Tabulation::lineCircles)
      .field("path", &Tabulation::path)
      .field("hauls", &Tabulation::hauls)
      .field("lineLength", &Tabulation::lineLength)
      .field("lineComplete", &Tabulation::lineComplete)
      .field("playable", &Tabulation::playable);
  value_object<Tile>("Tile")
      .field("width", &Tile::width)
      .field("height", &Tile::height)
      .field("shades", &Tile::shades)
      .field("exact", &Tile::exact)
      .field("lengths", &Tile::lengths)
      .field("steps", &Tile::steps);
  value_object<Move>("Move")
      .field("kind", &Move::kind)
      .field("first", &Move::first)
      .field("second", &Move::second)
      .field("times", &Move::times);
  value_object<Focus>("Focus").field("cell", &originOf, &setOrigin).field("moves", &Focus::moves);
  value_object<Turn>("Turn")
      .field("number", &Turn::number)
      .field("player", &Turn::player)
      .field("move", &Turn::move)
      .field("description", &Turn::description)
      .field("gain", &Turn::gain)
      .field("from", &Turn::from)
      .field("leaves", &Turn::leaves);
  value_object<Method>("Method")
      .field("code", &Method::code)
      .field("reads", &Method::reads)
      .field("working", &Method::working)
      .field("sources", &Method::sources);
  value_object<Term>("Term")
      .field("move", &Term::move)
      .field("description", &Term::description)
      .field("working", &Term::working)
      .field("worth", &Term::worth)
      .field("best", &Term::best)
      .field("count", &Term::count)
      .field("to", &Term::to)
      .field("splits", &Term::splits)
      .field("again", &Term::again);
  value_object<Explanation>("Explanation")
      .field("cell", &Explanation::cell)
      .field("layer", &Explanation::layer)
      .field("position", &Explanation::position)
      .field("value", &Explanation::value)
      .field("shown", &Explanation::shown)
      .field("length", &Explanation::length)
      .field("states", &Explanation::states)
      .field("recurrence", &Explanation::recurrence)
      .field("notes", &Explanation::notes)
      .field("closedForm", &Explanation::closedForm)
      .field("methods", &Explanation::methods)
      .field("termCount", &Explanation::termCount)
      .field("firstBest", &Explanation::firstBest)
      .field("revealing", &Explanation::revealing)
      .field("terms", &Explanation::terms)
      .field("sources", &Explanation::sources)
      .field("bestSources", &Explanation::bestSources)
      .field("sum", &Explanation::sum);
  value_object<Inspection>("Inspection")
      .field("explanation", &Inspection::explanation)
      .field("standsIn", &Inspection::standsIn);
  value_object<PlayedTurn>("PlayedTurn")
      .field("turn", &PlayedTurn::turn)
      .field("cost", &PlayedTurn::cost)
      .field("better", &PlayedTurn::better);
  value_object<Match>("Match")
      .field("turns", &Match::turns)
      .field("hauls", &Match::hauls)
      .field("position", &Match::position)
      .field("states", &Match::states)
      .field("cell", &Match::cell)
      .field("sum", &Match::sum)
      .field("mover", &Match::mover)
      .field("aliceTotal", &Match::aliceTotal)
      .field("bobTotal", &Match::bobTotal)
      .field("winner", &Match::winner)
      .field("margin", &Match::margin)
      .field("isOver", &Match::isOver)
      .field("best", &Match::best)
      .field("bestDescription", &Match::bestDescription);
  value_object<PosedQuestion>("Question")
      .field("ask", &PosedQuestion::ask)
      .field("problem", &PosedQuestion::problem)
      .field("cell", &PosedQuestion::cell);
  register_type<std::vector<Haul>>("BigInt64Array");
  register_type<std::vector<Block>>("BigInt64Array");
  register_type<Cell>("{ row: bigint; column: bigint; sheet?: bigint | undefined }");
  register_type<Origin>("Block['corner'] | string | undefined");
  register_type<std::vector<Cell>>("Block['corner'][]");
  register_type<std::vector<ShownPart>>("ShownPart[]");
  register_optional<Layer>();
  register_optional<Totals>();
  register_optional<Axes>();
  register_optional<Cancelling>();
  register_optional<SumWorking>();
  register_type<std::vector<Move>>("Move[]");
  register_type<std::vector<Turn>>("Turn[]");
  register_type<std::vector<Method>>("Method[]");
  register_type<std::vector<Term>>("Term[]");
  register_type<std::vector<PlayedTurn>>("PlayedTurn[]");
  register_optional<Cell>();
  register_optional<std::vector<Cell>>();
  register_optional<Move>();
  register_optional<Verdict>();
  register_optional<Tabulation>();
  register_optional<Inspection>();
  register_optional<Focus>();
  register_optional<Match>();
  register_optional<PosedQuestion>();
}

}  // namespace gamedp::wasm
