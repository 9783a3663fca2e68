#pragma once

// What all the bindings share.

#include "core/check/table_check.h"
#include "core/study/practice.h"
#include "core/study/verdict.h"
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
inline constexpr Names<4> kNames<Layout>{"square", "triangular", "transposed", "list"};

/// Hands progress to the module's `onProgress`, if the host has set one.
inline void reportProgress(double share) {
  const val listener = val::module_property("onProgress");
  if (!listener.isUndefined()) listener(share);
}

}  // namespace gamedp::wasm
