#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"

namespace gamedp {

struct Reading {
  Problem problem;
  std::vector<Message> notices;
  std::optional<Message> error;
};

/// Reads the one-game form: its box and, if the game has one, its parameter. A box that holds one
/// open list takes every number in it; any other holds its inputs in order, as a judge's file does.
Reading readProblem(const Game& game, std::string bytes, std::string parameter);

/// What the form's box holds for a problem.
std::string writeBox(const Game& game, const Problem& problem);

/// The generator's form, as typed.
struct GeneratorFields {
  std::string seed;
  std::string count;
  std::string low;
  std::string high;
};

/// The boxed inputs that the form asks for: the same for one seed on every machine and in every
/// release. `count` sets every length, and `low` and `high` the numbers of every list or, in a game
/// with no list, every number. `Facts::random` decides the rest.
Reading generate(const Facts& facts, GeneratorFields fields);

/// What the generator's form holds at first. A field is empty if the game has no use for it.
GeneratorFields generatorPreset(const Facts& facts);

/// The one-click answers to the reader's doubts.
enum class Fix : std::uint8_t { commasSeparate, commasGroup, dropCount };

/// The same text with a doubt settled in the text itself, so that it cannot arise again.
std::string mend(std::string bytes, Fix fix);

}  // namespace gamedp
