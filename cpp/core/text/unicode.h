#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/message.h"

namespace gamedp {

/// Turns a file's bytes into valid UTF-8 with "\n" line ends, no byte-order mark and no final
/// Ctrl-Z. UTF-16 needs its mark; a byte that is not UTF-8 is read as Latin-1.
std::string decode(std::string bytes);

/// The character at `offset` of decoded text, and its size in bytes.
struct Character {
  char32_t code = 0;
  std::size_t size = 1;
};
Character characterAt(std::string_view text, std::size_t offset);

/// Replaces full-width forms, the dashes used as a minus and unusual spaces by their ASCII twins.
char32_t plain(char32_t code);
std::string plain(std::string_view text);

bool startsWithTwoLetters(std::string_view word);
std::string lowerCase(std::string_view text);
std::string_view trim(std::string_view text);

/// Removes the first line from `text` and returns it, without its line end.
std::string_view takeLine(std::string_view& text);

/// Where `token`, a view into `text`, stands in it.
Place placeOf(std::string_view text, std::string_view token);

/// Users' text made fit for a message: shortened, with control characters made visible.
std::string excerpt(std::string_view text, std::size_t characters = 40);

}  // namespace gamedp
