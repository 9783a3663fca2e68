#pragma once

// Finds, among a program's arrays, the one that is its DP table, and the first wrong entry in it.

#include <optional>
#include <string>
#include <vector>

#include "core/cause/placement.h"
#include "core/judge/case_reader.h"

namespace gamedp::cause {

/// One run of the program. Its arrays are those of its input's last case.
struct Specimen {
  std::string input;
  std::string output;
  bool isRight = false;
  std::vector<TheirArray> arrays;
};

struct WrongEntry {
  /// Its place among the array's entries, and what it should hold.
  Int entry = 0;
  Int right = 0;
  Cell cell;
  /// Whether it is a value for the player to move there.
  bool isMovers = true;
};

struct TableFit {
  std::string name;
  Layer layer = Layer::margin;
  Int compared = 0;
  std::vector<Int> wrongEntries;
  /// Row, column and the program's value for the mover, of each wrong cell on the sheet of `first`.
  std::vector<Int> differences;
  /// No entry that it rests on is known to be wrong.
  std::optional<WrongEntry> first;
  /// Whether the start has an entry, and it is right.
  bool startIsRight = false;
};

/// A few files of one case each, small enough to read whole and varied enough that no array
/// matches their tables by accident.
std::vector<std::string> specimenInputs(const Judge& judge);

/// How many entries along each index must be read after this input. 0 if it has no table to
/// compare.
Int reachOf(const Judge& judge, const std::string& input);

/// The arrays of the first specimen that are beyond doubt a table of the game, the most telling
/// first. The other specimens only help to tell how an array is to be read.
std::vector<TableFit> fitTables(const Judge& judge, const std::vector<Specimen>& specimens);

}  // namespace gamedp::cause
