#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/types.h"

namespace gamedp {

/// A number that sets a game up besides its list, such as a limit per turn.
struct Parameter {
  /// Its name in links.
  std::string name;
  Range range;
};

/// How to draw a random problem.
struct Recipe {
  Range count;
  Range values;
  Range parameter;
};

/// How a judge's file says where its cases end.
enum class Framing : std::uint8_t { untilZero, counted, untilEnd, single };

/// What stands before a case's numbers.
enum class Header : std::uint8_t { count, countThenParameter, parameterThenCount, none };

/// What a judge's statement promises.
struct Limits {
  std::optional<Int> cases;
  Range count;
  std::optional<Range> values;
  /// If the header has no parameter, this range holds the one value that it always has.
  Range parameter;
};

struct Format {
  std::string id;
  std::vector<std::string> aliases;
  std::string title;
  Framing framing = Framing::single;
  Header header = Header::count;
  Limits limits;
  /// Printed before the case's number and ": ", such as "Case #"; empty for no label.
  std::string label;
  /// The words for a win and a loss, if the answer is not numeric.
  std::vector<std::string> words;
  /// Writes an answer. If null, that is one of the words or else the value.
  std::string (*spell)(const Problem&, const Answer&) = nullptr;
  /// Enforces what the statement promises beyond `limits`, such as distinct numbers.
  void (*tidy)(Problem&) = nullptr;
  std::string sample;
};

/// A solver, as a student's program is one. A copy is a fresh run: it may keep state between cases.
using Program = std::function<Answer(const Problem&)>;

/// A mistake that people make, modelled by real wrong solvers.
struct Mistake {
  /// The code of its name; the fix is under the same code followed by ".fix".
  std::string code;
  /// The ways in which it is usually written, the most common first.
  std::vector<Program> variants;
  /// The formats in which it can show; empty for all.
  std::vector<std::string> formats;
};

/// All that is known about a game without solving it.
struct Facts {
  std::string id;
  /// Which drawing shows a position: a key of `web/src/board/boards.ts`.
  std::string board;
  /// Whether players collect points, rather than only win or lose.
  bool scored = false;
  Range count;
  Range values;
  std::optional<Parameter> parameter;
  /// The page opens on the first.
  std::vector<Problem> examples;
  Recipe random;
  Recipe practice;
  /// The id of a game that is played on the same numbers under another rule; empty if none.
  std::string relative;
  std::vector<Format> formats;
  /// The first is the tempting shortcut that "Find me an example" refutes.
  std::vector<Mistake> mistakes;
  /// Test packs include those that fit the judge's limits, in this order.
  std::vector<Problem> traps;
};

}  // namespace gamedp
