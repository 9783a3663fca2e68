#pragma once

// What all the bindings share.

#include "core/check/table_check.h"
#include "core/study/practice.h"
#include "core/study/verdict.h"
#include "core/text/number.h"
#include "core/text/read_problem.h"
#include "wasm/marshal.h"

namespace gamedp::wasm {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

template <>
inline constexpr Names<4> kNames<Layer>{"margin", "total", "outcome", "grundy"};
template <>
inline constexpr Names<3> kNames<Summary>{"none", "mean", "minimum"};
template <>
inline constexpr Names<3> kNames<Player>{"alice", "bob", "nobody"};
template <>
inline constexpr Names<3> kNames<Fix>{"commasSeparate", "commasGroup", "dropCount"};
template <>
inline constexpr Names<3> kNames<Ask>{"whoWins", "bestMove", "cellValue"};
template <>
inline constexpr Names<3> kNames<Wish>{"shortcutFails", "uniqueBestMove", "aliceLoses"};
template <>
inline constexpr Names<5> kNames<Layout>{"square", "triangular", "transposed", "list", "byLength"};
template <>
inline constexpr Names<4> kNames<Pairing>{"none", "moverFirst", "moverSecond", "twice"};
template <>
inline constexpr Names<3> kNames<Kind>{"wonOrLost", "scored", "grundy"};

/// Most tables have one sheet, so a cell may leave its sheet out.
template <>
struct Plain<Cell> {
  static val write(Cell cell) {
    val object = val::object();
    object.set("row", cell.row);
    object.set("column", cell.column);
    if (cell.sheet != 0) object.set("sheet", cell.sheet);
    return object;
  }
  static Cell read(const val& object) {
    const val sheet = object["sheet"];
    return {object["row"].as<Int>(), object["column"].as<Int>(),
            sheet.isUndefined() ? 0 : sheet.as<Int>()};
  }
};

/// A problem as the page needs it: its first input and its parameter as numbers, and what to put in
/// the form's box and in the parameter's field.
struct Posed {
  std::vector<Int> numbers;
  Int parameter = 0;
  std::string box;
  std::string field;
};

inline Posed pose(const Game& game, const Problem& problem, bool withBox = true) {
  Posed posed{.parameter = problem.parameter(), .box = withBox ? writeBox(game, problem) : ""};
  if (!problem.inputs.empty()) posed.numbers = problem.numbers();
  if (game.facts.hasParameter && !game.facts.fixesParameter()) {
    posed.field = join(problem.inputs.back());
  }
  return posed;
}

/// Hands progress to the module's `onProgress`, if the host has set one.
inline void reportProgress(double share) {
  const val listener = val::module_property("onProgress");
  if (!listener.isUndefined()) listener(share);
}

}  // namespace gamedp::wasm

template <>
struct emscripten::internal::BindingType<gamedp::Cell> : gamedp::wasm::PlainBinding<gamedp::Cell> {
};
