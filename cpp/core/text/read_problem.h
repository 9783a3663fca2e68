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

/// Reads the one-game form: a list of numbers and, if the game has one, its parameter.
Reading readProblem(const Game& game, std::string bytes, std::string parameter);

/// The generator's form, as typed.
struct GeneratorFields {
  std::string seed;
  std::string count;
  std::string low;
  std::string high;
};

/// The numbers that the form asks for: the same for one seed on every machine and in every release.
Reading generate(const Facts& facts, GeneratorFields fields);

/// The one-click answers to the reader's doubts.
enum class Fix : std::uint8_t { commasSeparate, commasGroup, dropCount };

/// The same text with a doubt settled in the text itself, so that it cannot arise again.
std::string mend(std::string bytes, Fix fix);

}  // namespace gamedp
